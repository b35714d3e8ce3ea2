// What the chest may hold.

import { CREAM, centred, cheek, eye, GOLD, INK, mirrored, rope, STAR } from "../../art/parts.js";

const [RED, BLUE, GREEN, PINK, PURPLE, ORANGE] = [
  "#e8493f",
  "#4aa8ee",
  "#6cc04a",
  "#ffa9c4",
  "#a374dc",
  "#ff9a3c",
];

/** @type {(x: number, y: number, apart?: number) => string} */
const face = (x, y, apart = 8) =>
  `${eye(x - apart, y, 3)}${eye(x + apart, y, 3)}<path d="M${x - 5} ${y + 7}q5 5 10 0"/>`;
/** @type {(fill: string, radius: number, ...centres: number[][]) => string} */
const discs = (fill, radius, ...centres) =>
  centres.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`).join("");
/** @type {typeof discs} */
const spots = (...given) => `<g stroke="none">${discs(...given)}</g>`;
/** @type {(path: string, fill: string) => string} */
const shape = (path, fill) => `<path d="${path}" fill="${fill}"/>`;

/** @type {(colour: string, band: number) => string} */
const arch = (colour, band) =>
  `<path d="M${8 + band * 7} 72a${42 - band * 7} ${50 - band * 7} 0 0 1 ${84 - band * 14} 0" stroke="${colour}"/>`;
/** @param {number} x */
const candle = (x) =>
  shape(`M${x - 3} 24h6v22h-6Z`, BLUE) + shape(`M${x} 6q10 14 0 15-10-1 0-15Z`, GOLD);

const WING = `${shape("M48 52C10 48 8 92 32 88c10-2 16-18 16-36Z", PINK)}${shape("M48 52C40 4-4 8 6 38c4 12 20 16 42 14Z", PURPLE)}
  ${discs(GOLD, 7, [23, 33])}${spots("#fff", 5, [31, 72])}<path d="M48 24q-2-12-10-16"/>`;
const WAND_TIP = `<path d="${STAR}" fill="${GOLD}" stroke-width="4"/>`;
const ARMS = ["M30 54C20 68 6 66 8 52", "M36 60C34 80 18 88 12 78", "M45 62c2 20-2 32-12 30"];

export const SURPRISES = {
  rocket: `${shape("M40 76q10 38 20 0Z", ORANGE)}${mirrored(shape("M36 52 18 74v12l20-10Z", RED))}
    ${shape("M50 3C72 22 70 56 62 78H38C30 56 28 22 50 3Z", "#fff")}${shape("M50 3q10 9 14 21H36q4-12 14-21Z", RED)}${discs(BLUE, 9, [50, 42])}`,
  teddy: `${discs("#c98a4e", 10, [29, 15], [71, 15], [22, 62], [78, 62])}${discs("#c98a4e", 23, [50, 68])}${spots("#f3d9b4", 13, [50, 73])}
    ${discs("#c98a4e", 11, [30, 87], [70, 87])}${discs("#c98a4e", 24, [50, 32])}${spots("#f3d9b4", 10, [50, 41])}${face(50, 30, 10)}${spots(INK, 3, [50, 35])}
    ${mirrored(shape("M50 57 37 50v14Z", RED))}`,
  crown: `${shape("M14 80 6 30l24 22 20-34 20 34 24-22-8 50Z", GOLD)}${shape("M13 76h74v14H13Z", "#f0a81c")}
    ${discs("#fff", 6, [7, 27], [50, 15], [93, 27])}${shape("M50 46l9 12-9 12-9-12Z", RED)}${discs(BLUE, 5, [28, 65], [72, 65])}`,
  rainbow: `<g stroke-linecap="butt" stroke-width="8">${[RED, ORANGE, GOLD, GREEN, BLUE].map(arch).join("")}</g>
    ${mirrored(shape("M8 88C-2 84 2 70 11 72c2-12 20-12 22-1 12 0 12 17 1 17Z", "#fff"))}`,
  ice_cream: `${shape("M30 54h40L50 98Z", "#e9b667")}<path d="M36 64l20 18M48 56l13 13M64 64 44 82M52 56 39 69" stroke="#b9803a" stroke-width="2"/>
    ${discs("#9fe3c0", 16, [36, 44])}${discs("#a9713d", 16, [64, 44])}${discs(PINK, 17, [50, 26])}${discs(RED, 5, [52, 7])}`,
  dinosaur: `${shape("M44 50l4-13 9 9 8-10 5 13 12-4-1 14Z", ORANGE)}
    ${shape("M6 22C6 4 38 2 38 24v24c18-6 38 0 44 16q8 4 15-8c0 20-10 24-19 24v13H65V82H47v11H34V78C22 70 22 52 23 34 12 35 6 31 6 22Z", GREEN)}
    ${eye(23, 17, 3)}<path d="M10 26q6 3 11 0"/>${spots("#4a9a35", 4, [52, 60], [66, 64], [56, 72])}`,
  kite: `<path d="M44 68C46 90 20 76 12 96"/>${shape("M62 3 88 36 44 70 34 22Z", GOLD)}${shape("M62 3 56 29 34 22ZM56 29l32 7-44 34Z", RED)}
    ${shape("M32 76l9 15 3-13-16 10Z", BLUE)}${shape("M14 83l9 14 2-12-15 8Z", PURPLE)}`,
  drum: `${rope("M12 10 44 36M88 10 56 36", "#e9b667", 2)}${shape("M12 48v32c0 18 76 18 76 0V48Z", RED)}
    <path d="M13 54l12 34 12-28 13 32 13-32 12 28 12-34" stroke="${GOLD}"/><ellipse cx="50" cy="48" rx="38" ry="12" fill="${CREAM}"/>${discs("#fff", 6, [12, 10], [88, 10])}`,
  duck: `${shape("M22 32 4 38l18 8Z", ORANGE)}${shape("M28 52C6 68 18 92 52 92c32 0 44-20 42-46-10 12-24 12-38 8Z", "#ffdc33")}${discs("#ffdc33", 21, [40, 34])}
    ${eye(33, 30, 3.5)}${cheek(43, 42)}${shape("M44 68q14 20 30-2-14 6-30 2Z", "#f5bd1f")}`,
  whale: `<path d="M38 34V18m0 0c-4-12-16-10-16-2m16 2c4-12 16-10 16-2" stroke="${BLUE}" stroke-width="5"/>
    ${shape("M4 66C4 26 66 26 72 62q8 2 8-10-10-6-8-18 10 2 13 9 4-7 12-7 2 12-7 17C90 82 66 90 42 90S4 82 4 66Z", BLUE)}
    ${shape("M5 72q26 10 52 16C30 94 10 86 5 72Z", "#e4f5ff")}${eye(26, 58, 3.5)}${cheek(38, 67)}`,
  butterfly: `${mirrored(WING)}
    <rect x="45" y="32" width="10" height="48" rx="5" fill="#8a5a36"/>${discs("#8a5a36", 7, [50, 29])}`,
  cake: `${[32, 50, 68].map(candle).join("")}
    <ellipse cx="50" cy="88" rx="46" ry="7" fill="#fff"/>${shape("M14 50h72v36H14Z", "#c98a4e")}<path d="M16 75h68" stroke="${CREAM}" stroke-width="5"/>
    ${shape("M14 50q0-7 8-7h56q8 0 8 7v8q-9 14-18 0-9 14-18 0-9 14-18 0-9 14-18 0Z", PINK)}`,
  train: `${spots("#fff", 7, [72, 14])}${spots("#fff", 5, [60, 7])}${shape("M68 48 64 26h18l-4 22Z", GOLD)}${shape("M40 46h42q12 14 0 30H40Z", GREEN)}
    ${shape("M10 28h34v48H10Z", RED)}${shape("M5 20h44v9H5Z", BLUE)}${shape("M18 36h18v16H18Z", "#e4f5ff")}${shape("M82 70l15 14H78Z", RED)}
    ${discs(GOLD, 14, [27, 79])}${discs(GOLD, 9, [54, 84], [73, 84])}${spots(INK, 3, [27, 79], [54, 84], [73, 84])}`,
  ladybird: `${mirrored('<path d="M44 16q-2-9-10-11M20 46 7 40M17 64H4M24 80l-12 10"/>')}${discs("#6b606a", 18, [50, 28])}${spots("#fff", 5, [43, 22], [57, 22])}${eye(43, 22, 2.5)}${eye(57, 22, 2.5)}
    <ellipse cx="50" cy="63" rx="34" ry="32" fill="${RED}"/><path d="M50 31v64"/>${spots(INK, 6, [35, 49], [65, 49], [28, 67], [72, 67], [40, 80], [60, 80])}`,
  snowman: `${mirrored('<path d="M28 64 8 50m8 6-9 3"/>')}${discs("#fff", 25, [50, 73])}${discs("#fff", 18, [50, 36])}${shape("M30 22h40v-5h-8V3H38v14h-8Z", PURPLE)}
    ${shape("M33 48q17 9 34 0v8l-3 16h-8l1-13q-12 2-24-3Z", RED)}${face(50, 32, 7)}${shape("M49 34l14 3-14 3Z", ORANGE)}${spots(INK, 2.5, [47, 70], [47, 81])}`,
  toadstool: `${shape("M30 50h40l6 44H24Z", CREAM)}${shape("M42 94V76q8-14 16 0v18Z", BLUE)}${shape("M4 54C4-10 96-10 96 54 70 62 30 62 4 54Z", RED)}
    ${spots("#fff", 8, [28, 32], [54, 20], [76, 40])}${spots("#fff", 5, [48, 45], [16, 47])}`,
  diamond: `${shape("M24 16h52l20 24-46 52L4 40Z", "#8fe0f5")}${shape("M32 40h36L50 92Z", "#c9f3fd")}${shape("M24 16l8 24 18-24 18 24 8-24Z", "#5cc4ea")}<path d="M4 40h92"/>`,
  watermelon: `${shape("M3 34c0 72 94 72 94 0Z", GREEN)}${shape("M12 34c0 58 76 58 76 0Z", "#ff6b73")}${face(50, 48, 9)}
    <path d="M24 44l1 4M33 58l2 4M50 67v4M67 58l-2 4M76 44l-1 4" stroke-width="4"/>`,
  wand: `${rope("M16 92 54 44", PURPLE, 5)}${centred(WAND_TIP, 62, 36, 68, 14)}${face(62, 36, 6)}
    ${spots(PINK, 4, [18, 28], [88, 76], [12, 54])}${spots(BLUE, 3, [30, 12], [68, 84])}`,
  trumpet: `${rope("M30 52c-14 0-14 22 0 22h24c14 0 14-22 0-22", GOLD, 4)}${rope("M33 32v30M43 32v30M53 32v30", GOLD, 3)}
    ${shape("M8 45h54c14 0 22-8 30-22v52C84 62 76 54 62 54H8Z", GOLD)}<ellipse cx="92" cy="49" rx="5" ry="27" fill="#f0a81c"/>${shape("M3 40h7v19H3Z", "#f0a81c")}`,
  octopus: `${mirrored(ARMS.map((arm) => rope(arm, PURPLE, 7)).join(""))}
    ${shape("M24 50C10-10 90-10 76 50 70 70 30 70 24 50Z", PURPLE)}${face(50, 40, 11)}${cheek(32, 48)}${cheek(68, 48)}`,
  balloon: `<path d="M38 66l4 16M62 66l-4 16"/>${shape("M38 68C-14 20 30 3 50 3s64 17 12 65Z", RED)}${shape("M45 68C22 26 38 3 50 3s28 23 5 65Z", GOLD)}${shape("M38 81h24l-3 16H41Z", "#c98a4e")}`,
  tortoise: `${shape("M26 66h14v20H26ZM58 66h14v20H58ZM14 64l-11 8h14Z", "#b5dc7a")}${discs("#b5dc7a", 14, [84, 54])}${eye(87, 50, 3)}<path d="M85 59q5 3 9-1"/>
    ${shape("M12 70C10 10 78 10 78 70Z", "#3f9c55")}${shape("M36 38h18l7 14-7 12H36l-7-12Z", "#7cc673")}<path d="M36 38l-5-9M54 38l5-9M29 52H16M61 52h13"/>`,
  chick: `${discs("#ffdc33", 27, [50, 42])}<path d="M50 15q-6-8-2-12m2 12q2-9 9-9"/>${eye(39, 36, 3.5)}${eye(61, 36, 3.5)}${shape("M44 42h12l-6 9Z", ORANGE)}${cheek(32, 46)}${cheek(68, 46)}
    ${shape("M17 54l11 10 11-9 11 10 11-10 11 9 11-10c4 56-70 56-66 0Z", "#fff")}`,
};

/**
 * Every device at a table finds the same one, after a reload too.
 * @param {string[]} log
 */
export function surpriseAfter(log) {
  const all = Object.entries(SURPRISES);
  const hash = [...log.join()].reduce(
    (sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 1_000_003,
    0,
  );
  const [name, art] = all[hash % all.length];
  return { name, art };
}
