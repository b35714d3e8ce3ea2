// What is said at a table, and to whom.

import { inWords, message } from "../app/language.js";

/** @import { Speech } from "../app/language.js" */
/** @import { Line } from "../app/speaker.js" */

/**
 * A lesson takes the prompt's place.
 * @param {{ speech: Speech, aloud?: boolean }} prompt
 * @param {{ speech: Speech } | null} lesson
 * @param {Speech} shown The caption so far. A prompt that is offered again is not said again.
 * @returns {Line}
 */
export function lineOfOffer({ speech, aloud }, lesson, shown) {
  const isNew = inWords(speech) !== inWords(shown);
  const caption = { speech, captioned: true, announced: isNew };
  if (lesson) return { ...caption, speech: lesson.speech, announced: true, voice: "next" };
  return aloud && isNew ? { ...caption, voice: "next" } : caption;
}

/**
 * What a step did. It may be nothing worth telling.
 * @param {import("../app/types.js").GameClient} client
 * @param {import("../app/types.js").Step} step
 * @param {string[]} names
 * @param {unknown} before The view, if it is known.
 */
export function newsOf(client, step, names, before) {
  const name = names[step.by ?? step.view.turn];
  if (step.verb === "take_back") return [message("table.taken_back", { name })];
  return step.verb === "resign" ? [] : client.narrate(step, name, before ?? null);
}
