// The shape of a circuit like the real board's: rows of straight squares, joined by hairpins of one square each.

export const ROAD = 140;
const GAP = 62;
const RADIUS = (ROAD + GAP) / 2;
const HAIRPIN = RADIUS + ROAD / 2;
/** Of the straight squares. */
const SHORTEST = 180;
const MARGIN = 18;
/** Beside the first row, for the sign with the arrow. */
const VERGE = 40;

/** @typedef {{ x: number, y: number, angle: number }} Pose */

/**
 * @typedef {object} Square
 * @property {(along: number) => Pose} centreLine `along` runs from 0 to 1.
 * @property {number} spacing How far before and after its middle the two ranks of cars stand.
 */

export class Circuit {
  /** @type {Square[]} */
  squares = [];
  /** The length of the shortest square. */
  shortest = Math.PI * RADIUS;
  /** Whether the rows run up and down, which suits a tall screen. */
  #isUpright;

  /**
   * @param {number} count Squares, the arrow and the target included.
   * @param {number} shape The ratio of width to height to fill.
   */
  constructor(count, shape) {
    const plans = [2, 3, 4, 5, 6]
      .filter((rows) => count >= 2 * rows - 1)
      .flatMap((rows) => [plan(count, rows, shape, false), plan(count, rows, 1 / shape, true)]);
    const { counts, middle, box, isUpright } = plans.reduce((a, b) => (b.merit > a.merit ? b : a));
    this.#isUpright = isUpright;
    this.box = isUpright ? { x: box.y, y: box.x, width: box.height, height: box.width } : box;
    counts.forEach((straights, row) => {
      this.#addRow(row, straights, middle, row === counts.length - 1);
    });
  }

  /**
   * @param {number} distance In squares from the start of the road.
   * @param {number} aside How far to one side of the centre line.
   * @returns {Pose}
   */
  poseAt(distance, aside = 0) {
    const index = Math.max(0, Math.min(this.squares.length - 1, Math.floor(distance)));
    const { x, y, angle } = this.squares[index].centreLine(distance - index);
    const radians = (angle * Math.PI) / 180;
    const pose = { x: x - Math.sin(radians) * aside, y: y + Math.cos(radians) * aside, angle };
    return this.#isUpright ? { x: pose.y, y: pose.x, angle: 90 - angle } : pose;
  }

  /**
   * Where a car stands. Each has a place of its own on every square: three abreast, in two ranks.
   * @param {number} square
   * @param {number} car
   */
  placeOf(square, car) {
    const distance = square + 0.5 + this.squares[square].spacing * (car < 3 ? 1 : -1);
    return { distance, aside: ((car % 3) - 1) * 46 };
  }

  /**
   * The centre line as SVG path data.
   * @param {number} from
   * @param {number} to
   */
  trace(from, to) {
    const points = Array.from({ length: (to - from) * 32 + 1 }, (_, step) =>
      this.poseAt(from + step / 32),
    );
    const corners = points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
    return `M${corners.join("L")}`;
  }

  /**
   * @param {number} row
   * @param {number} straights
   * @param {number} middle The length of a row between two hairpins.
   * @param {boolean} isLast
   */
  #addRow(row, straights, middle, isLast) {
    const heading = row % 2 ? -1 : 1;
    const y = row * 2 * RADIUS;
    const start = (heading > 0 ? 0 : middle) - (row ? 0 : HAIRPIN);
    const end = (heading > 0 ? middle : 0) + (isLast ? heading * HAIRPIN : 0);
    const length = (end - start) / straights;
    this.shortest = Math.min(this.shortest, Math.abs(length));
    for (let index = 0; index < straights; index++) {
      this.squares.push({
        centreLine: (along) => ({
          x: start + (index + along) * length,
          y,
          angle: row % 2 ? 180 : 0,
        }),
        spacing: 40 / Math.abs(length),
      });
    }
    if (isLast) return;
    this.squares.push({
      centreLine: (along) => ({
        x: end + heading * RADIUS * Math.sin(along * Math.PI),
        y: y + RADIUS - RADIUS * Math.cos(along * Math.PI),
        angle: heading > 0 ? along * 180 : 180 - along * 180,
      }),
      spacing: 0.25,
    });
  }
}

/**
 * Share the straight squares among the rows. The merit is the size on screen, less for unevenness.
 * @param {number} count
 * @param {number} rows
 * @param {number} shape Along the rows to across them.
 * @param {boolean} isUpright
 */
function plan(count, rows, shape, isUpright) {
  const counts = Array(rows).fill(1);
  const extra = counts.map((_, row) => (row === 0 || row === rows - 1 ? HAIRPIN : 0));
  /** @param {number} more */
  const needs = (more) =>
    counts.map((straights, row) => (straights + more) * SHORTEST - extra[row]);
  for (let left = count - (2 * rows - 1); left > 0; left--) {
    counts[needs(1).indexOf(Math.min(...needs(1)))]++;
  }
  const height = rows * ROAD + (rows - 1) * GAP + 2 * MARGIN + VERGE;
  const least = Math.max(...needs(0));
  const around = 2 * (HAIRPIN + MARGIN);
  const middle = Math.max(least, Math.min(height * shape - around - 60, least * 1.3 + 40));
  const width = middle + around;
  const lengths = counts.map((straights, row) => (middle + extra[row]) / straights);
  const evenness = Math.min(...lengths) / Math.max(...lengths);
  const [w, h] = [Math.max(width, height * shape), Math.max(height, width / shape)];
  const box = {
    x: (middle - w) / 2,
    y: (rows - 1) * RADIUS - (h + VERGE) / 2,
    width: w,
    height: h,
  };
  // Left to right is how children expect a race to run, so it wins a near tie.
  const merit = (evenness ** 0.2 / Math.sqrt(w * h)) * (isUpright ? 0.95 : 1);
  return { counts, middle, box, isUpright, merit };
}
