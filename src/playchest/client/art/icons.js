// Small signs for buttons and prompts.

import { picture } from "../lib/dom.js";
import { CREAM, centred, eye, GOLD, INK, rope, STAR } from "./parts.js";

/** @param {string} path */
const line = (path) => `<path d="${path}" stroke="currentColor" stroke-width="10"/>`;
/** @param {string} path */
const solid = (path) =>
  `<path d="${path}" fill="currentColor" stroke="currentColor" stroke-width="8"/>`;

const SPEAKER = solid("M14 40h14l20-17v54L28 60H14Z");

const WHITE_STAR = `<path d="${STAR}" fill="#fff" stroke="none"/>`;
export const ICONS = {
  home: solid("M50 16 86 48H75v34H60V60H40v22H25V48H14Z"),
  soundOn: SPEAKER + line("M65 37q9 13 0 26M78 25q19 25 0 50"),
  soundOff: SPEAKER + line("M66 39l22 22M88 39 66 61"),
  ear: `<path d="M24 40C24 2 82 2 82 40c0 22-18 24-20 38-3 18-30 18-34 0Z" fill="#ffd9b3" stroke-width="7"/><path d="M42 40c0-16 23-16 23 0M42 50c12 2 10 16 0 17" stroke-width="7"/>`,
  yes: `<path d="M18 54 41 76 83 26" stroke="currentColor" stroke-width="17"/>`,
  no: line("M27 27 73 73M73 27 27 73"),
  undo: line("M30 40h30c30 0 30 42 0 42H42") + solid("M36 20v40L13 40Z"),
  again: line("M78 40A31 31 0 1 0 78 66") + solid("M88 16v30H58Z"),
  turn: `<rect x="37" y="37" width="26" height="26" rx="4" fill="#5fae45" stroke-width="5"/><path d="M12 44A38 38 0 0 1 70 18M88 56A38 38 0 0 1 30 82" stroke="currentColor" stroke-width="9"/><path d="M84 30 62 30 76 8ZM16 70h22L24 92Z" fill="currentColor" stroke="currentColor" stroke-width="6"/>`,
  play: solid("M32 18 82 50 32 82Z"),
  pause: solid("M28 22h12v56H28ZM60 22h12v56H60Z"),
  skip: solid("M16 27 46 50 16 73ZM54 27 84 50 54 73Z"),
  next: line("M38 22 66 50 38 78"),
  back: line("M62 22 34 50 62 78"),
  first: line("M74 24 48 50 74 76M28 24v52"),
  last: line("M26 24 52 50 26 76M72 24v52"),
  pencil: `<path d="M16 84l6-24 44-44 18 18-44 44ZM56 26l18 18" stroke="currentColor" stroke-width="8"/>`,
  link: `<g stroke="currentColor" stroke-width="9"><circle cx="35" cy="50" r="23"/><circle cx="65" cy="50" r="23"/></g>`,
  plus: line("M50 24v52M24 50h52"),
  minus: line("M24 50h52"),
  sliders: `${line("M16 30h68M16 70h68")}<g fill="${CREAM}" stroke="currentColor" stroke-width="9"><circle cx="38" cy="30" r="11"/><circle cx="64" cy="70" r="11"/></g>`,
  eyes: [27, 73]
    .map(
      (x) =>
        `<ellipse cx="${x}" cy="50" rx="22" ry="29" fill="#fff" stroke-width="5"/>${eye(x + 3, 42, 12)}`,
    )
    .join(""),
  hand: `<path d="M36 56V13c0-11 15-11 15 0v25c2-7 13-6 13 3 3-6 12-4 12 4 4-5 12-2 12 5v18c0 18-10 28-26 28H52C40 96 34 88 28 78L15 58c-5-9 7-15 12-8Z" fill="#fff" stroke-width="5"/><path d="M51 38v14M64 41v12M76 45v10" stroke-width="4"/>`,
  flag: `<path d="M24 14h62v48H24Z" fill="#fff" stroke-width="5"/><path d="M24 14h16v16H24zM55 14h16v16H55zM40 30h15v16H40zM71 30h15v16H71zM24 46h16v16H24zM55 46h16v16H55z" fill="${INK}" stroke="none"/>${rope("M21 10v82", "#e9a94f", 5)}`,
  one: `<circle cx="50" cy="50" r="44" fill="${GOLD}" stroke-width="6"/><path d="M37 37 54 25v50" stroke-width="12"/>`,
  cup: `<path d="M26 22H10c0 22 8 28 22 30M74 22h16c0 22-8 28-22 30" stroke-width="6"/><path d="M25 10h50v24c0 18-9 27-20 30v12h14v15H31V76h14V64c-11-3-20-12-20-30Z" fill="${GOLD}" stroke-width="5"/>${centred(WHITE_STAR, 50, 34, 30)}`,
  heart: `<path d="M50 88C-14 44 22-8 50 28 78-8 114 44 50 88Z" fill="#f77f8e" stroke-width="5"/>`,
  wait: `<path d="M27 12h46c0 22-12 30-18 38 6 8 18 16 18 38H27c0-22 12-30 18-38-6-8-18-16-18-38Z" fill="#e4f5ff" stroke-width="5"/><path d="M37 30h26L50 46ZM33 85q17-28 34 0Z" fill="#e9a94f" stroke="none"/><path d="M20 11h60M20 89h60" stroke-width="8"/>`,
  hmm: `<circle cx="50" cy="50" r="44" fill="#ffe08a" stroke-width="5"/><path d="M35 37c2-20 32-18 31 1-1 12-16 11-16 23M50 76v.1" stroke-width="10"/>`,
  speech: `<path d="M28 12h44c28 0 28 58 0 58H48L26 90V70C0 68 2 12 28 12Z" fill="#fff" stroke-width="5"/><path d="M32 41v.1M50 41v.1M68 41v.1" stroke-width="11"/>`,
  bulb: `<path d="M36 68C36 56 22 52 22 35a28 28 0 0 1 56 0c0 17-14 21-14 33Z" fill="#ffe566" stroke-width="6"/><path d="M36 68h28v14q0 10-14 10T36 82Z" fill="#cfd8dc" stroke-width="6"/><path d="M35 34q1-12 12-14" stroke="#fff" stroke-width="6"/>`,
  percent: `<g stroke="currentColor" stroke-width="9"><circle cx="29" cy="30" r="13"/><circle cx="71" cy="70" r="13"/><path d="M76 16 24 84"/></g>`,
  graph: `${line("M14 16v68h74")}<path d="M28 62 46 40 60 56 84 24" stroke="#2379dd" stroke-width="10"/>`,
  devices: `<g stroke="currentColor" stroke-width="8"><rect x="8" y="14" width="56" height="72" rx="9" fill="#bfe3ff"/><rect x="56" y="40" width="36" height="52" rx="8" fill="#ffe28a"/><path d="M36 75v.1M74 82v.1"/></g>`,
  unplugged: `<path d="M2 50h12M86 50h12M38 42h10M38 58h10" stroke-width="7"/><path d="M38 28v44C4 74 4 26 38 28ZM62 28v44c34 2 34-46 0-44Z" fill="#f7b267" stroke-width="5"/><path d="M50 8v12M50 80v12" stroke="#e5483b" stroke-width="6"/>`,
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) => picture(ICONS[name]);
