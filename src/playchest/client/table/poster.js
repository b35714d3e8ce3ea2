// A card laid over the board. It never blocks the tray, so play can always go on.

import { play } from "../app/audio.js";
import { t } from "../app/language.js";
import { SOUNDS } from "../app/sounds.js";
import { icon } from "../art/icons.js";
import { button, h, times } from "../lib/dom.js";
import { animate, isStill } from "../lib/motion.js";

/**
 * @param {{ picture?: Element, text: string, kind?: string, onClose?: () => void }} content
 * @param {...import("../lib/dom.js").Child} more
 */
export function poster({ picture, text, kind = "", onClose }, ...more) {
  const close = () => {
    element.remove();
    onClose?.();
  };
  const element = h(
    "div",
    { class: `poster ${kind}` },
    picture,
    h("p", {}, text),
    ...more,
    button("round close", t("close"), close, icon("no")),
  );
  return element;
}

const CONFETTI = ["#e23b32", "#2379dd", "#23a055", "#ffdc33", "#ff9125", "#9550cf"];

/** @param {HTMLElement} stage */
export function celebrate(stage) {
  play(SOUNDS.win);
  if (isStill()) return;
  const pieces = times(70, (index) => {
    const piece = h("i");
    piece.style.left = `${Math.random() * 100}%`;
    piece.style.background = CONFETTI[index % CONFETTI.length];
    return piece;
  });
  const shower = h("div", { class: "confetti" }, ...pieces);
  stage.append(shower);
  const falls = pieces.map((piece) => {
    const drift = (Math.random() - 0.5) * 30;
    const landing = { translate: `${drift}vw 112vh`, rotate: `${drift * 70}deg` };
    const timing = { delay: Math.random() * 1500, easing: "ease-in" };
    return animate(piece, [{ translate: "0 0" }, landing], 1900 + Math.random() * 1200, timing);
  });
  Promise.all(falls).then(() => shower.remove());
}
