// What a game decides to offer, as plain data, and turning that into pictures.

/** @import { Speech } from "../app/language.js" */
/** @import { Offer, Prompt } from "../app/types.js" */

/**
 * Words, and the name of the picture that says the same.
 * @template Sign
 * @typedef {{ speech: Speech, sign: Sign, colours?: string[] }} Cue
 */

/**
 * The fields mean what they do in an `Offer`.
 * @template Sign
 * @typedef {object} Plan
 * @property {Cue<Sign>} cue
 * @property {import("../app/types.js").Lesson[]} [lessons]
 * @property {boolean} [aloud]
 * @property {boolean} [goesOn]
 */

/**
 * @template Sign
 * @param {Cue<Sign>} cue
 * @param {(cue: Cue<Sign>) => SVGElement} draw
 * @returns {Prompt}
 */
export const promptOf = (cue, draw) => ({ speech: cue.speech, picture: draw(cue) });

/**
 * @template Sign
 * @param {Plan<Sign>} plan
 * @param {(cue: Cue<Sign>) => SVGElement} draw
 * @returns {Offer}
 */
export const offerOf = ({ cue, lessons, aloud, goesOn }, draw) => ({
  prompt: promptOf(cue, draw),
  lessons,
  aloud,
  goesOn,
});
