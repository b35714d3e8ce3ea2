// Pieces that many pictures share. Art is SVG markup on a 100 × 100 square unless it says
// otherwise, and takes its brown outline from the class `art`.

export const INK = "#4a2c1a";
export const CREAM = "#fffaf0";
export const GOLD = "#ffc933";

/**
 * Markup moved to (x, y), then scaled and turned.
 * @param {string} markup
 * @param {number} x
 * @param {number} y
 */
export const at = (markup, x, y, scale = 1, angle = 0) =>
  `<g transform="translate(${x} ${y}) scale(${scale}) rotate(${angle})">${markup}</g>`;

/**
 * A square picture of this size, centred on (x, y).
 * @param {string} markup
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export const centred = (markup, x, y, size, angle = 0) =>
  at(at(markup, -50, -50), x, y, size / 100, angle);

/**
 * A left half, and its mirror image.
 * @param {string} markup
 */
export const mirrored = (markup) => `${markup}<g transform="matrix(-1 0 0 1 100 0)">${markup}</g>`;

/**
 * @param {number} x
 * @param {number} y
 */
export const eye = (x, y, size = 4.5) =>
  `<g stroke="none"><circle cx="${x}" cy="${y}" r="${size}" fill="${INK}"/>
  <circle cx="${x + size / 3}" cy="${y - size / 3}" r="${size / 3}" fill="#fff"/></g>`;

/**
 * @param {number} x
 * @param {number} y
 */
export const cheek = (x, y) =>
  `<ellipse cx="${x}" cy="${y}" rx="6" ry="4" fill="#ff7b7b" opacity=".5" stroke="none"/>`;

/**
 * A thick line with an outline.
 * @param {string} path
 * @param {string} colour
 * @param {number} width
 */
export const rope = (path, colour, width) =>
  `<path d="${path}" stroke-width="${width + 6}"/>
  <path d="${path}" stroke="${colour}" stroke-width="${width}"/>`;

/** @type {(x: number, y: number, angle?: number) => string} */
export const arrow = (x, y, angle = 0) =>
  at(`<path d="M-20-7H2v-12L24 0 2 19V7h-22Z" fill="${GOLD}"/>`, x, y, 1, angle);

export const STAR = "M50 5 63 34 95 38 71 59 78 91 50 75 22 91 29 59 5 38 37 34Z";

export const SPARKLE = `<path d="M50 0Q56 44 100 50 56 56 50 100 44 56 0 50 44 44 50 0Z" fill="#fff3b0" stroke="none"/>`;

export const TREE = `<ellipse cx="50" cy="93" rx="28" ry="6" fill="#0002" stroke="none"/>
  <path d="M43 62h14l2 31H41Z" fill="#a9713d"/>
  <path d="M26 68C6 66 4 38 23 33 22 8 58-2 68 21 94 18 102 58 76 66 66 76 38 77 26 68Z" fill="#4fa846"/>
  <path d="M32 34q4-14 19-14" stroke="#86cf6b" stroke-width="5"/>
  <g fill="#f25c4d" stroke="none"><circle cx="34" cy="54" r="4.5"/><circle cx="68" cy="42" r="4.5"/><circle cx="55" cy="59" r="4.5"/></g>`;

export const FLOWER = `<g stroke="none" fill="#fffdf5"><circle cx="50" cy="24" r="20"/><circle cx="76" cy="44" r="20"/>
  <circle cx="66" cy="74" r="20"/><circle cx="34" cy="74" r="20"/><circle cx="24" cy="44" r="20"/>
  <circle cx="50" cy="52" r="16" fill="${GOLD}"/></g>`;

export const TUFT = `<path d="M28 80 18 42M50 80V26M72 80 84 44" stroke="#5c9e3c" stroke-width="11" opacity=".55"/>`;

export const CLOUD = `<path d="M18 66C0 64 2 42 20 44 22 22 52 18 60 36 76 28 88 40 84 48 102 50 98 66 84 66Z" fill="#fff" stroke="none"/>`;
