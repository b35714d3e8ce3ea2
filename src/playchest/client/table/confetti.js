// Celebrating a win.

import { play } from "../app/audio.js";
import { SOUNDS } from "../app/sounds.js";
import { h, times } from "../lib/dom.js";
import { animate, prefersReducedMotion } from "../lib/motion.js";

const CONFETTI = ["#e23b32", "#2379dd", "#23a055", "#ffdc33", "#ff9125", "#9550cf"];

/** @param {HTMLElement} screen */
export function celebrate(screen) {
  play(SOUNDS.win);
  if (prefersReducedMotion()) return;
  const pieces = times(70, (index) => {
    const piece = h("i");
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = CONFETTI[index % CONFETTI.length];
    return piece;
  });
  const shower = h("div", { class: "confetti" }, ...pieces);
  screen.append(shower);
  const falls = pieces.map((piece) => {
    const drift = (Math.random() - 0.5) * 30;
    const landing = { translate: `${drift}vw 112vh`, rotate: `${drift * 70}deg` };
    const timing = { delay: Math.random() * 1500, easing: "ease-in" };
    return animate(piece, [{ translate: "0 0" }, landing], 1900 + Math.random() * 1200, timing);
  });
  Promise.all(falls).then(() => shower.remove());
}
