// The pictures that go with the hunt's cues.

import { icon } from "../../art/icons.js";
import { picture } from "../../lib/dom.js";
import { BASKET, CARD_BACK, DEAD_END, FOOTPRINTS, START_SIGN } from "./art.js";
import { rivalArt } from "./rivals.js";

/** @typedef {keyof typeof SIGNS} Sign */

const SIGNS = {
  basket: () => picture(BASKET),
  "dead end": () => picture(DEAD_END),
  footprints: () => picture(FOOTPRINTS),
  hand: () => icon("hand"),
  hmm: () => icon("hmm"),
  pile: () => picture(CARD_BACK),
  rival: () => picture(rivalArt()),
  speech: () => icon("speech"),
  start: () => picture(START_SIGN),
  turn: () => icon("turn"),
  wait: () => icon("wait"),
  yes: () => icon("yes"),
};

/** @param {{ sign: Sign }} cue */
export const drawSign = ({ sign }) => SIGNS[sign]();
