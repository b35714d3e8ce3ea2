import assert from "node:assert/strict";
import { test } from "node:test";
import { hasWords, inWords, useWordsOf } from "../../src/playchest/client/app/language.js";
import {
  mayAskToStop,
  meaningOfTap,
  planFor,
} from "../../src/playchest/client/games/treasure/decisions.js";
import { TreasureMap } from "../../src/playchest/client/games/treasure/map.js";
import {
  advisedTap,
  glowing,
  onlyPlace,
  placementPlan,
  tapOnSquare,
  tapOnWay,
} from "../../src/playchest/client/games/treasure/placement.js";
import { routeToEnd } from "../../src/playchest/client/games/treasure/route.js";
import { surpriseAfter } from "../../src/playchest/client/games/treasure/surprises.js";
import { useBrowserLanguage } from "./fake-language.js";
import { useFakeStorage } from "./fake-storage.js";
import { fromPython } from "./python.js";

/** @import { Placement } from "../../src/playchest/client/games/treasure/placement.js" */

useFakeStorage();
await useBrowserLanguage("en");

const TO_SNACK = "A0 EW, B0 SW, B1 NS, B2 NE, C2 EW";
const TO_F6 = `${TO_SNACK}, D2 SW, D3 NS, D4 NE, E4 EW, F4 SW, F5 NS, F6 NS`;
const TWO_KEYS_SHORT = "A0 EW, B0 EW, C0 EW, D0 EW, E0 EW, F0 SW, F1 NS, F2 NS, F3 NS, F4 NS";
const game = "treasure";
const AT = fromPython("snapshots", {
  start: { game },
  first: { game, moves: "draw, card bend" },
  fork: { game, laid: "A0 ES", moves: "draw, card fork" },
  straight: { game, laid: "A0 ES", moves: "draw, card straight" },
  risky: { game, laid: "A0 EW", moves: "draw, card bend" },
  besideEnd: {
    game,
    straights: 20,
    laid: `${TWO_KEYS_SHORT}, F5 NSW, F6 NSW, F7 NE`,
    moves: "draw, card bend",
  },
  doomed: { game, laid: TO_F6, moves: "draw, card straight" },
  bestAside: { game, free_discard: true, laid: TO_F6, moves: "draw, card straight" },
  ogre: { game, laid: TO_SNACK, moves: "draw, card ogre" },
  lastChance: { game, laid: TO_SNACK + ", ogre".repeat(7), moves: "draw, card ogre" },
  cut: { game, laid: "A0 NW", moves: "draw, card bend" },
  robots: { game, laid: "A0 NW", seats: [{}, { bot: "steady" }] },
});
const players = [
  { name: "Ada", isBot: false },
  { name: "Ben", isBot: false },
];

/**
 * @param {any} snapshot
 * @param {string[]} taps
 * @param {string[]} suggested
 */
function after({ view, moves }, taps, suggested = [], together = true) {
  /** @type {Placement} */
  const placement = { view, moves, suggested, chosen: null, together };
  for (const square of taps) placement.chosen = tapOnSquare(placement, square).preview ?? null;
  return placement;
}

test("each moment has its task, and the last chance for the snack is no forced step", () => {
  const moments = [AT.start, AT.fork, AT.ogre, AT.lastChance, AT.cut, AT.robots];
  const tasks = moments.map((each) => planFor(each, { players }).task);
  assert.deepEqual(tasks, ["draw", "place", "ogre", "last chance", "discard", "watch"]);
});

test("a wrong tap gets a reason", () => {
  /** @type {[any, string, RegExp][]} */
  const taps = [
    [AT.fork, "A0", /That square is taken/],
    [AT.fork, "D4", /No path leads there yet/],
    [AT.first, "D4", /flag|start/i],
    [AT.start, "A0", /card/],
    [AT.lastChance, "D2", /snack/],
    [AT.robots, "A0", /Ben is playing/],
  ];
  for (const [snapshot, square, reason] of taps)
    assert.match(
      inWords(meaningOfTap(snapshot, square, { players }).refusal?.speech ?? []),
      reason,
    );
  assert.deepEqual(meaningOfTap(AT.fork, "B0", { players }), { picks: true });
});

test("across devices a tap also points, and off one's turn it only points", () => {
  const tap = (/** @type {number[]} */ held) =>
    meaningOfTap({ ...AT.fork, shared: true, held }, "B0", { players });
  assert.deepEqual([tap([1]), tap([0])], [{ pointingSeat: 1, picks: true }, { pointingSeat: 0 }]);
  assert.deepEqual(Object.keys(tap([])), ["refusal"]);
});

test("a lost game asks to stop, but not on a robot's turn", () => {
  const withRobot = [players[0], { name: "Robot", isBot: true }];
  assert.equal(mayAskToStop(AT.cut, { players }), true);
  assert.equal(mayAskToStop(AT.fork, { players }), false);
  assert.equal(mayAskToStop(AT.robots, { players: withRobot }), false);
});

test("a square offers a sensible turning first, and taps go round the others", () => {
  const ways = [1, 2, 3, 4].map((taps) => after(AT.fork, Array(taps).fill("B0")).chosen?.sides);
  assert.deepEqual([ways[0], ways[3], new Set(ways).size], ["ESW", "ESW", 3]);
  assert.equal(after(AT.fork, ["B0"], ["place B0 NSW"]).chosen?.sides, "NSW");
});

test("a square where the card could only lose does not glow", () => {
  const { squares } = glowing(after(AT.besideEnd, []));
  assert.ok(AT.besideEnd.view.fits.some((/** @type {any} */ fit) => fit.square === "END"));
  assert.deepEqual([squares.includes("E5"), squares.includes("END")], [true, false]);
});

test("the hand leads back from a ruinous turning, which does not glow", () => {
  const ruinous = after(AT.risky, ["B0", "B0"], ["place B0 SW"]);
  assert.match(inWords(placementPlan(ruinous).cue.speech), /could not win any more/);
  const lit = glowing(ruinous).ways;
  assert.deepEqual([lit.map((fit) => fit.sides), advisedTap(ruinous)], [["SW"], lit[0]]);
});

test("whoever has to tap the tick is told so aloud the first time", () => {
  for (const placement of [after(AT.straight, ["B0"]), after(AT.risky, ["B0"], ["place B0 SW"])]) {
    const [{ speech }] = placementPlan(placement).lessons ?? [];
    assert.match(inWords(speech), /green tick/);
  }
});

test("alone, every tap of a placement is a choice", () => {
  const alone = (/** @type {any} */ at, /** @type {string[]} */ ...taps) =>
    after(at, taps, [], false);
  assert.equal(tapOnSquare(alone(AT.straight), "B0").lay?.move, "place B0 EW");
  assert.deepEqual(
    [onlyPlace(alone(AT.risky))?.sides, onlyPlace(alone(AT.fork))],
    ["SW", undefined],
  );
  const turning = alone(AT.fork, "B0");
  const laid = glowing(turning).ways.map((fit) => tapOnWay(turning, fit).lay?.sides);
  assert.deepEqual(laid.sort(), ["ESW", "NEW", "NSW"]);
});

test("together, a way is seen on the map before it can be laid", () => {
  assert.equal(tapOnSquare(after(AT.straight, []), "B0").lay, undefined);
  const turning = after(AT.fork, ["B0"]);
  const laid = turning.view.fits.filter((fit) => tapOnWay(turning, fit).lay);
  assert.deepEqual([laid, glowing(turning).ways], [[turning.chosen], [turning.chosen]]);
});

test("the hand points at no choice that is not known to be good, nor away from a sound one", () => {
  assert.equal(advisedTap(after(AT.fork, [])), null);
  assert.equal(advisedTap(after(AT.fork, ["A1"], ["place B0 ESW"])), null);
});

test("a ruinous card that must be laid is no blunder, but one that may go aside is", () => {
  assert.equal(glowing(after(AT.doomed, ["F7"], [], false)).ways.length, 1);
  const aside = after(AT.bestAside, []);
  assert.deepEqual(glowing(aside), { ways: [], squares: [], basket: true });
  assert.equal(placementPlan(aside).cue.sign, "basket");
});

test("the animals walk the shortest way along the cards, past any branch", () => {
  const [{ geometry }] = fromPython("catalogue").games.filter(
    (/** @type {any} */ each) => each.name === game,
  );
  const map = new TreasureMap(geometry);
  const paths = { A0: "EW", B0: "ESW", B1: "NS", C0: "EW", D0: "EW", E0: "EW", F0: "SW" };
  const column = ["F1", "F2", "F3", "F4", "F5", "F6"];
  for (const square of column) Object.assign(paths, { [square]: "NS" });
  const route = ["A0", "B0", "C0", "D0", "E0", "F0", ...column, "F7", "END"];
  assert.deepEqual(routeToEnd(map, { ...paths, F7: "NE", END: "EW" }), route);
  assert.deepEqual(routeToEnd(map, { ...paths, F7: "NS", END: "EW" }), []);
});

test("the chest holds any of two dozen surprises, each with its words", async () => {
  await useWordsOf("surprises");
  const logs = Array.from({ length: 400 }, (_, number) => [`place ${number}`]);
  const found = new Set(logs.map((log) => surpriseAfter(log).name));
  assert.equal([...found].filter((name) => hasWords(`surprise.${name}`)).length, 24);
});
