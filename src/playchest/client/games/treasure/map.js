// Where things lie on the map, from the geometry that the server gives. A square is 100 wide.

import { at } from "../../art/parts.js";

/**
 * @typedef {object} Geometry
 * @property {Record<string, [number, number]>} squares Each one's column and row.
 * @property {string} start
 * @property {string} end The rival's path runs down its column.
 * @property {string[]} hiding_places
 */

export class TreasureMap {
  #places;

  /** @param {Geometry} geometry */
  constructor({ squares, start, end, hiding_places }) {
    this.#places = squares;
    /** In reading order. */
    this.squares = Object.keys(squares);
    this.start = start;
    this.end = end;
    this.hidingPlaces = hiding_places;
    const [lastColumn, lastRow] = squares[end];
    this.rows = lastRow + 1;
    this.width = (lastColumn + 1) * 100;
    this.height = this.rows * 100;
    this.viewBox = `-54 -62 ${this.width + 66} ${this.height + 156}`;
  }

  /** @param {string} square */
  cornerOf(square) {
    const [column, row] = this.#places[square];
    return { x: column * 100, y: row * 100 };
  }

  /**
   * @param {string} markup
   * @param {string} square
   */
  onSquare(markup, square) {
    const { x, y } = this.cornerOf(square);
    return at(markup, x, y);
  }

  /** @param {number} index Of the places below the map, from the left. */
  keySlot(index) {
    return { x: 44 + index * 92, y: this.height + 48 };
  }

  /** @param {number} index Of the same places, from the right. */
  snackSlot(index) {
    return { x: this.width - 44 - index * 88, y: this.height + 48 };
  }
}
