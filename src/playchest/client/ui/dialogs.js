// The dialogs that several screens use.

import { errorText } from "../app/error-text.js";
import { inWords, t } from "../app/language.js";
import { speak } from "../app/speaker.js";
import { icon } from "../art/icons.js";
import { ask } from "../lib/dialog.js";
import { assign, button, h } from "../lib/dom.js";

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export const textButton = (label, onclick, className = "") =>
  h("button", { type: "button", class: `text ${className}`, onclick }, label);

/**
 * @param {string} text
 * @param {Element} [picture]
 */
export async function tell(text, picture) {
  await ask(text, (close) => [picture, h("p", {}, text), textButton(t("close"), () => close())]);
}

/**
 * A question for a grown-up.
 * @param {string} question
 * @param {string} yes
 * @param {Element} [details] Shown below the question.
 */
export function confirmed(question, yes, details) {
  return ask(question, (close) => [
    h(details ? "h2" : "p", {}, question),
    details,
    h(
      "div",
      { class: "answers" },
      textButton(t("cancel"), () => close(false)),
      textButton(yes, () => close(true), "strong"),
    ),
  ]);
}

/**
 * A question for a child, spoken and in pictures. The kind answer is the lit one.
 * @param {import("../app/types.js").Prompt} question
 * @param {import("../app/types.js").Prompt} kind
 * @param {import("../app/types.js").Prompt} other
 * @param {AbortSignal} outdated It takes the question away.
 * @returns {Promise<"kind" | "other" | undefined>}
 */
export function askChild(question, kind, other, outdated) {
  speak(question.speech);
  const text = inWords(question.speech);
  return ask(
    text,
    (close) => [
      question.picture,
      h("p", {}, text),
      h(
        "div",
        { class: "answers" },
        assign(
          button("big yes lit", inWords(kind.speech), () => close("kind"), kind.picture),
          { autofocus: true },
        ),
        button("round", inWords(other.speech), () => close("other"), other.picture),
      ),
    ],
    { signal: outdated },
  );
}

/**
 * Do something that asks the tables, and say so if it fails.
 * @param {() => Promise<unknown>} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    await tell(errorText(error), icon("hmm"));
  }
}
