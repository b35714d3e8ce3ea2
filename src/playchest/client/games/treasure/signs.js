// The pictures that go with the hunt's cues.

import { icon } from "../../art/icons.js";
import { picture } from "../../lib/dom.js";
import { BASKET, CARD_BACK, DEAD_END, FOOTPRINTS, START_SIGN } from "./art.js";
import { goalPicture, rivalPicture, snackPicture } from "./pictures.js";
import { rivalArt } from "./rivals.js";

/** @import { View } from "./index.js" */
/** @typedef {keyof typeof SIGNS} Sign */

const SIGNS = {
  basket: () => picture(BASKET),
  "dead end": () => picture(DEAD_END),
  feeding: snackPicture,
  footprints: () => picture(FOOTPRINTS),
  goal: (/** @type {View} */ view) => goalPicture(view.keys_needed),
  hand: () => icon("hand"),
  hmm: () => icon("hmm"),
  pile: () => picture(CARD_BACK),
  rival: () => picture(rivalArt()),
  "rival's way": rivalPicture,
  speech: () => icon("speech"),
  start: () => picture(START_SIGN),
  turn: () => icon("turn"),
  wait: () => icon("wait"),
  yes: () => icon("yes"),
};

/** @type {(view: View) => (cue: { sign: Sign }) => SVGElement} */
export const signsFor = (view) => (cue) => SIGNS[cue.sign](view);
