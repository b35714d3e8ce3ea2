// The pictures that go with the race's cues.

import { icon } from "../../art/icons.js";
import { picture } from "../../lib/dom.js";
import { die, token, unrolledDie } from "./art.js";
import { cardBack } from "./peek.js";

/** @param {import("./decisions.js").Cue} cue */
export function drawSign({ sign, colours }) {
  if (sign === "its die") return picture(die(String(colours?.[0])));
  if (sign === "car") return picture(token(String(colours?.[0])));
  if (sign === "die") return picture(unrolledDie());
  return sign === "card" ? cardBack() : icon(sign);
}
