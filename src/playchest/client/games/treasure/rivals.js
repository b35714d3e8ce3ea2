// Who races the players to the treasure: the Ogre, or somebody less alarming.

import { t } from "../../app/language.js";
import { settings } from "../../app/settings.js";
import { eyes, mouth } from "../../art/expressions.js";
import { at, CREAM, cheek, INK, mirrored } from "../../art/parts.js";

/** @typedef {import("../../art/expressions.js").Mood} Mood */
/** @typedef {(mood: Mood) => string} Drawing */

const ogreEarAndHorn = `<path d="M24 28 8 24q0 18 16 20Z" fill="#9ccb5a"/><path d="M31 18Q24 10 29 3q4 7 12 9Z" fill="${CREAM}"/>`;
/** @type {Drawing} */
const ogre = (
  mood,
) => `${mirrored('<path d="M30 86h14v9H24q-1-8 6-9Z" fill="#9ccb5a"/><path d="M28 60C14 62 10 72 12 80q8 6 12-2l6-6Z" fill="#9ccb5a"/>')}
  <path d="M28 58h44l6 28-9-3-6 6-7-5-6 6-6-6-7 5-6-6-9 3Z" fill="#b5713a"/><path d="M25 75h50" stroke-width="5"/><rect x="45" y="71" width="10" height="8" rx="2" fill="#ffc933" stroke-width="2"/>
  ${mirrored(ogreEarAndHorn)}
  <path d="M50 9C68 9 76 20 77 34 86 56 70 66 50 66S14 56 23 34C24 20 32 9 50 9Z" fill="#9ccb5a"/>
  ${mirrored('<circle cx="39" cy="31" r="7" fill="#fff" stroke-width="2"/>')}${eyes(mood, 39, 32, 3.6, 13)}
  ${cheek(29, 44)}${cheek(71, 44)}${mouth(mood, 49, '<path d="M33 50q17 14 34 0"/>', 13)}${mirrored('<path d="M36 53l2-9 6 11Z" fill="#fff" stroke-width="2"/>')}
  <ellipse cx="50" cy="41" rx="8" ry="6" fill="#7fb244" stroke-width="2.5"/>`;

/** @type {Drawing} */
const dragon = (
  mood,
) => `${mirrored('<path d="M32 62C22 44 10 46 3 52q6 4 5 12 7-1 9 7 6-4 13 0Z" fill="#ffc2d4"/>')}
  <path d="M66 84q18 4 24-10 6 22-24 19Z" fill="#58c4c0"/><ellipse cx="50" cy="74" rx="22" ry="19" fill="#58c4c0"/><ellipse cx="50" cy="77" rx="12" ry="13" fill="#fff0b8" stroke="none"/>
  ${mirrored('<ellipse cx="36" cy="91" rx="10" ry="5.5" fill="#58c4c0"/><path d="M30 20Q22 12 26 3q10 2 14 11Z" fill="#ffc933"/>')}<path d="M43 13l7-9 7 9Z" fill="#ffc2d4"/>
  <ellipse cx="50" cy="36" rx="29" ry="25" fill="#58c4c0"/><ellipse cx="50" cy="47" rx="19" ry="12" fill="#a4e5dc" stroke="none"/>
  ${eyes(mood, 38, 31)}${cheek(28, 42)}${cheek(72, 42)}<path d="M45 42v.5M55 42v.5"/>${mouth(mood, 47, '<path d="M41 49q9 8 18 0"/>', 9)}`;

/** @type {Drawing} */
const snail = (
  mood,
) => `<path d="M18 36 12 16M32 35l5-19"/><circle cx="11" cy="14" r="4.5" fill="#ffd98a"/><circle cx="38" cy="14" r="4.5" fill="#ffd98a"/>
  <path d="M7 50C6 26 44 26 43 50v22h38q10 8 15 18H28C10 90 8 72 7 50Z" fill="#ffd98a"/>
  <circle cx="66" cy="55" r="27" fill="#f28b66"/><path d="M66 56c-6-2-4-10 3-9 12 2 11 21-3 22-20 0-22-30 0-33" stroke="#b9502f" stroke-width="4"/>
  ${at(eyes(mood, 43, 48, 3.8, 8) + mouth(mood, 56, '<path d="M44 58q6 6 12 0" stroke-width="2.5"/>', 7), -25, 0)}${cheek(16, 67)}`;

const TONGUE = `<path d="M45 51v4q5 8 10 0v-4Z" fill="#f77f8e" stroke-width="2"/><path d="M50 44v4m-10 0q5 6 10 0 5 6 10 0" stroke-width="2.5"/>`;
const puppyPaw = `<ellipse cx="38" cy="90" rx="10" ry="6" fill="${CREAM}"/>`;
/** @type {Drawing} */
const puppy = (
  mood,
) => `<path d="M68 80q18-2 20-20 10 22-18 30Z" fill="#a9713d"/><path d="M32 58h36q8 18 4 32H28q-4-14 4-32Z" fill="#f6dfb8"/>
  ${mirrored(puppyPaw)}<path d="M34 65q16 9 32 0" stroke="#e23b32" stroke-width="6"/>
  <ellipse cx="50" cy="36" rx="28" ry="27" fill="#f6dfb8"/><circle cx="62" cy="31" r="10" fill="#d9a768" stroke="none"/>
  ${mirrored('<path d="M32 13C16 10 6 30 9 46q12 10 17-8Z" fill="#a9713d"/>')}${eyes(mood, 39, 32)}
  ${mouth(mood, 48, TONGUE, 9)}<ellipse cx="50" cy="42" rx="5" ry="3" fill="${INK}"/>`;

export const MAX_NAME_LENGTH = 40;

export const RIVALS = new Map(Object.entries({ ogre, dragon, snail, puppy }));

/** This game's own settings, as the grown-ups chose them. */
export function extras() {
  const { rival, rivalName, findSquares } = settings().extras.treasure ?? {};
  return {
    rival: typeof rival === "string" && RIVALS.has(rival) ? rival : "ogre",
    rivalName: typeof rivalName === "string" ? rivalName.slice(0, MAX_NAME_LENGTH) : "",
    findSquares: typeof findSquares === "boolean" ? findSquares : settings().byHand,
  };
}

/** @param {Mood} [mood] */
export const rivalArt = (mood = "calm") => String(RIVALS.get(extras().rival)?.(mood));

/** Every sentence has the rival as its subject, so that one form of the name fits them all. */
export const rivalName = () => extras().rivalName.trim() || t(`treasure.rival.${extras().rival}`);
