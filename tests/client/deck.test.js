import assert from "node:assert/strict";
import { test } from "node:test";
import { Deck } from "../../src/playchest/client/features/practice/deck.js";
import { newList, wordOf } from "../../src/playchest/client/features/practice/lists.js";
import { useFakeStorage } from "./fake-storage.js";
import { seeded } from "./seeded.js";

/** @param {string} letters */
const listOf = (letters) =>
  newList(
    "Ours",
    [...letters].map((letter) => [wordOf(letter)]),
  );

/**
 * Each card comes from a new deck, as after a reload.
 * @param {ReturnType<typeof listOf>} list
 * @param {string} child
 * @param {number} count
 */
const deal = (list, child, count) =>
  Array.from({ length: count }, () => {
    const deck = new Deck(list, child);
    const [{ text }] = deck.card;
    deck.advance();
    return text;
  }).join("");

test("a shuffled list gives every card once a round, and none twice running", (context) => {
  useFakeStorage();
  context.mock.method(Math, "random", seeded());
  const dealt = deal({ ...listOf("abc"), shuffled: true }, "ada", 60);
  const rounds = dealt.match(/.../g) ?? [];
  assert.deepEqual(new Set(rounds.map((round) => [...round].sort().join(""))), new Set(["abc"]));
  assert.ok(new Set(rounds).size > 3);
  assert.doesNotMatch(dealt, /(.)\1/);
});

test("each child has a place of her own, and starts again when the list changes", () => {
  useFakeStorage();
  const list = listOf("abc");
  assert.deepEqual(
    [deal(list, "ada", 2), deal(list, "ben", 1), deal(list, "ada", 2)],
    ["ab", "a", "ca"],
  );
  assert.equal(deal({ ...listOf("wxyz"), id: list.id }, "ada", 2), "wx");
});
