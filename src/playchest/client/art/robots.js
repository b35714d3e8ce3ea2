// The bots' pictures. The gentlest is half asleep, and each stronger one is bigger with more stars.
// The one that keeps races close carries a pair of scales, and a user's own wears a student's cap.

import { eyes, mouth } from "./expressions.js";
import { centred, GOLD, mirrored, STAR } from "./parts.js";

export const ROBOT_COLOUR = "#d5e3ea";
export const OWN_LOOK = "a user's own";

const PAINTS = ["#7cc7e0", "#f7b267", "#a3d977", "#f497b6", "#b9a4ee"];
const star = `<path d="${STAR}" fill="${GOLD}" stroke-width="9"/>`;
const ASLEEP = `<path d="M33 57q6 6 12 0m10 0q6 6 12 0"/>`;
const NIGHTCAP = `<path d="M27 46C30 18 62 8 86 30 76 27 70 30 73 46Z" fill="#b9a4ee"/><circle cx="87" cy="32" r="7" fill="#fff"/><path d="M8 12h11L8 25h11" stroke-width="3.5"/>`;
const CAP = `<path d="M32 22v13h36V22" fill="#5b4a8a"/><path d="M50 4 90 17 50 30 10 17Z" fill="#7a66b3"/><path d="M82 20v12" stroke="${GOLD}" stroke-width="5"/>`;
const PAN = `<path d="M20 9 10 22M20 9l10 13" stroke-width="2"/><path d="M7 22h26a13 9 0 0 1-26 0Z" fill="${GOLD}"/>`;
const SCALES = `<path d="M50 8v25M20 9h60"/>${mirrored(PAN)}<circle cx="50" cy="8" r="5" fill="#f25c4d"/>`;

/** @type {Record<string, { stars: number, left: number, radius: number, glasses?: string, hat?: string }>} */
const LOOKS = {
  gentle: {
    stars: 0,
    left: 22,
    radius: 28,
    hat: NIGHTCAP,
  },
  random: { stars: 1, left: 19, radius: 29 },
  steady: { stars: 2, left: 13, radius: 12 },
  matching: { stars: 0, left: 15, radius: 20, hat: SCALES },
  [OWN_LOOK]: { stars: 0, left: 15, radius: 14, hat: CAP },
  expert: {
    stars: 3,
    left: 9,
    radius: 7,
    glasses: `<g fill="#fff" stroke-width="4"><circle cx="36" cy="57" r="13"/><circle cx="64" cy="57" r="13"/><path d="M23 55 10 51M77 55l13-4"/></g>`,
  },
};

/**
 * @param {string} level
 * @param {number} copy Tells several robots at one table apart.
 * @param {import("./expressions.js").Mood} [mood]
 */
export function robot(level, copy, mood = "calm") {
  const dozes = level === "gentle" && (mood === "calm" || mood === "waiting");
  const { stars, left, radius, glasses = "", hat = "" } = LOOKS[level] ?? LOOKS.steady;
  const places = Array.from({ length: stars }, (_, index) => 50 + (index - (stars - 1) / 2) * 28);
  const aerials = places.map((x) => `<path d="M${x} 22v14"/>${centred(star, x, 14, 25)}`).join("");
  const ear = `<rect x="${left - 7}" y="52" width="12" height="20" rx="4" fill="#f25c4d"/>`;
  return `${aerials}${mirrored(ear)}
    <rect x="${left}" y="33" width="${100 - 2 * left}" height="60" rx="${radius}" fill="${PAINTS[copy % PAINTS.length]}"/>
    <rect x="27" y="46" width="46" height="23" rx="11" fill="#fff" stroke-width="2.5"/>
    ${glasses}${dozes ? ASLEEP : eyes(mood, 38, 57, 4.5, 16)}${hat}${mouth(mood, 75, '<path d="M41 77q9 8 18 0"/>', 9)}`;
}
