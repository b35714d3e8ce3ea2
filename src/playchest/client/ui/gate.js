// Asking the grown-ups' question.

import { setGateOpen } from "../app/gate.js";
import { DIGITS, GateQuestion } from "../app/gate-question.js";
import { t } from "../app/language.js";
import { go, refresh } from "../app/router.js";
import { ask } from "../lib/dialog.js";
import { fill, h, times } from "../lib/dom.js";
import { wobble } from "../lib/motion.js";
import { textButton } from "./dialogs.js";

/** A grown-up may slip once. After that, a child who taps on is let out. */
const TRIES = 2;

/** Lets through those who can read, and opens the gate for them. It is no lock. */
export async function isGrownUp() {
  const closed = new AbortController();
  const passed = await ask(t("grown_ups"), (close) => [
    ...keypad(close, closed.signal),
    textButton(t("cancel"), () => close(false)),
  ]);
  closed.abort();
  if (passed) setGateOpen(true);
  return passed;
}

/**
 * @param {(passed: boolean) => void} close
 * @param {AbortSignal} signal
 */
function keypad(close, signal) {
  let [question, triesLeft] = [new GateQuestion(), TRIES];
  const text = h("p", { "aria-live": "polite" });
  const entered = h("div", { class: "entered", "aria-hidden": "true" });
  const keys = times(9, (at) => textButton(String(at + 1), () => tap(at + 1)));

  /** @param {number} digit */
  function tap(digit) {
    const outcome = question.tap(digit);
    if (outcome === "right") return close(true);
    if (outcome === "wrong") {
      if (--triesLeft === 0) return close(false);
      question = new GateQuestion();
      wobble(entered);
    }
    show();
  }

  function show() {
    const words = question.digits.map((digit) => t("gate.numbers").split(" ")[digit - 1]);
    const [before, after] = t("gate.question", { number: "|" }).split("|");
    if (!question.tapped.length) fill(text, before, h("b", {}, words.join(" "), after));
    fill(entered, ...times(DIGITS, (at) => h("span", {}, String(question.tapped[at] ?? ""))));
    // Only the last tap needs guarding, since the next screen appears beneath it.
    for (const key of keys)
      key.toggleAttribute("data-repeats", question.tapped.length < DIGITS - 1);
  }

  /** @param {KeyboardEvent} event */
  const type = ({ key, repeat }) => !repeat && /^[1-9]$/.test(key) && tap(Number(key));
  addEventListener("keydown", type, { signal });
  show();
  return [text, entered, h("div", { class: "keypad", "data-grown-up": true }, ...keys)];
}

/**
 * In place of a screen behind the gate, when a link or the browser's history has led there.
 * @type {import("../app/router.js").ScreenMaker}
 */
export function gateScreen(_, signal) {
  async function shown() {
    const passed = await isGrownUp();
    if (signal.aborted) return;
    if (passed) refresh();
    else go("", { replace: true });
  }
  const logo = h("img", { src: "icons/chest.svg", alt: "playchest", width: 160, height: 160 });
  return {
    element: h("main", { class: "waiting", "data-scan-screen": true }, h("h1", {}, logo)),
    title: "playchest",
    shown,
  };
}
