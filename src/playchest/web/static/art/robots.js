// The bots' pictures. A stronger level is a bigger robot with more stars.

import { centred, eye, GOLD, mirrored, STAR } from "./parts.js";

export const ROBOT_COLOUR = "#d5e3ea";

const PAINTS = ["#7cc7e0", "#f7b267", "#a3d977", "#f497b6", "#b9a4ee"];
const star = `<path d="${STAR}" fill="${GOLD}" stroke-width="9"/>`;

/**
 * @param {number} level 0 for the weakest.
 * @param {number} copy Tells several robots at one table apart.
 */
export function robot(level, copy = 0) {
  const paint = PAINTS[copy % PAINTS.length];
  const stars = Array.from({ length: level + 1 }, (_, index) => 50 + (index - level / 2) * 28);
  const aerials = stars.map((x) => `<path d="M${x} 22v14"/>${centred(star, x, 14, 25)}`).join("");
  const [left, radius] = level ? [13, 12] : [19, 29];
  return `${aerials}${mirrored(`<rect x="${left - 8}" y="52" width="12" height="20" rx="4" fill="#f25c4d"/>`)}
    <rect x="${left}" y="33" width="${100 - 2 * left}" height="60" rx="${radius}" fill="${paint}"/>
    <rect x="27" y="46" width="46" height="23" rx="11" fill="#fff" stroke-width="2.5"/>
    ${eye(39, 57)}${eye(61, 57)}<path d="M41 77q9 8 18 0"/>`;
}
