// Which card of a list comes next. A reload goes on where it left off.

import { PASTED } from "../../app/children.js";
import { recall, remember, rememberEntry } from "../../app/stored.js";

/** @import { List } from "./lists.js" */

export class Deck {
  #key;

  /**
   * @param {List} list With at least one card.
   * @param {string} owner Each owner has a place of their own, except in the pasted list.
   */
  constructor(list, owner) {
    this.list = list;
    this.#key = `${list.id} ${owner}`;
  }

  get card() {
    const { cards, id } = this.list;
    return cards[id === PASTED ? recall("wordsSaid") % cards.length : this.#left()[0]];
  }

  advance() {
    if (this.list.id === PASTED) return remember("wordsSaid", recall("wordsSaid") + 1);
    const [last, ...left] = this.#left();
    this.#keep(left.length ? left : this.#round(last));
  }

  /** What is left of a round only fits the list as it was then. */
  get #shape() {
    return `${this.list.cards.length} ${this.list.shuffled}`;
  }

  /** @returns {number[]} */
  #left() {
    const { shape, left = [] } = recall("decks")[this.#key] ?? {};
    const isValid = shape === this.#shape && this.list.cards[left[0]];
    return isValid ? left : this.#keep(this.#round());
  }

  /** @param {number[]} left */
  #keep(left) {
    rememberEntry("decks", this.#key, { shape: this.#shape, left });
    return left;
  }

  /** Every card once. @param {number} [last] It does not come twice in a row. */
  #round(last) {
    const order = [...this.list.cards.keys()];
    if (!this.list.shuffled) return order;
    for (let at = order.length - 1; at > 0; at--) {
      const other = Math.floor(Math.random() * (at + 1));
      [order[at], order[other]] = [order[other], order[at]];
    }
    return order[0] === last ? order.reverse() : order;
  }
}
