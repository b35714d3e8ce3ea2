import assert from "node:assert/strict";
import { test } from "node:test";
import { inWords } from "../../src/playchest/client/app/language.js";
import {
  advisedColour,
  cardInSight,
  cardsInSight,
  meaningOfTap,
  moodsAfter,
  mustHideAdvice,
  planFor,
} from "../../src/playchest/client/games/throttle/decisions.js";
import { client } from "../../src/playchest/client/games/throttle/index.js";
import { helpOnOffer, startingTurn } from "../../src/playchest/client/table/decisions.js";
import { newsOf } from "../../src/playchest/client/table/lines.js";
import { useBrowserLanguage } from "./fake-language.js";
import { useFakeStorage } from "./fake-storage.js";
import { fromPython } from "./python.js";

useFakeStorage();
await useBrowserLanguage("en");

const THROWN = "roll, dice red red green";
const TURN = `${THROWN}, move red, roll, dice red red, move red, roll, dice red, move red`;
const WITH_ROBOT = [{}, { bot: "gentle" }];
const game = "throttle";
const AT = fromPython("snapshots", {
  start: { game },
  alone: { game, seats: WITH_ROBOT },
  open: { game, open_cards: true },
  choice: { game, moves: THROWN },
  ownChoice: { game, moves: THROWN, seats: WITH_ROBOT },
  chosen: { game, moves: `${THROWN}, move green` },
  oneColour: { game, moves: "roll, dice red red red" },
  second: { game, moves: TURN, track: 3 },
  robots: { game, moves: TURN, seats: WITH_ROBOT },
});
const players = [
  { name: "Ada", isBot: false },
  { name: "Ben", isBot: false },
];

/** @type {(snapshot: any, more?: object) => string} */
function asked(snapshot, more) {
  const { task, cue } = planFor(snapshot, { players, ...more });
  return `${task}: ${inWords(cue.speech)}`;
}

test("a child looks at a secret card before the first roll, once", () => {
  assert.match(asked(AT.start), /^look: Ada, look at your secret card/);
  assert.match(asked(AT.second, { haveLooked: new Set([0]) }), /^look: Ben/);
  assert.equal(asked(AT.start, { haveLooked: new Set([0]) }), "roll: Ada, roll the dice!");
  for (const inSight of [AT.alone, AT.open]) assert.match(asked(inSight), /^roll/);
});

test("a card is in sight only if there is nobody to hide it from", () => {
  const own = ["red", "blue"];
  assert.deepEqual([AT.start, AT.alone, AT.open].map(cardInSight), [undefined, own, own]);
  assert.deepEqual([AT.start, AT.alone, AT.open].map(mustHideAdvice), [true, false, false]);
});

test("no face tells of a secret card", () => {
  /** @type {(snapshot: any, colour: string, finished?: string[]) => unknown} */
  const moods = (snapshot, colour, finished = []) =>
    moodsAfter(colour, { ...snapshot.view, finished }, cardsInSight(snapshot));
  assert.deepEqual([moods(AT.start, "red"), moods(AT.alone, "green")], [[], []]);
  assert.deepEqual(
    [moods(AT.alone, "red"), moods(AT.open, "green")],
    [[[0, "glad"]], [[1, "glad"]]],
  );
  assert.deepEqual(moods(AT.start, "red", ["red"]), moods(AT.start, "purple", ["purple"]));
  assert.deepEqual(moods(AT.alone, "purple", ["purple"]), [
    [0, "sorry"],
    [1, "glad"],
  ]);
});

test("a step with no choice happens by itself, unless every step is by hand", () => {
  const tasks = (/** @type {boolean} */ byHand) =>
    [AT.chosen, AT.oneColour, AT.choice].map((each) => planFor(each, { players, byHand }).task);
  assert.deepEqual(tasks(false), ["forced", "forced", "choose"]);
  assert.deepEqual(tasks(true), ["roll", "choose", "choose"]);
});

test("a tap on the board earns at most a reminder", () => {
  /** @type {(snapshot: any, colour?: string) => string} */
  const tap = (snapshot, colour) =>
    inWords(meaningOfTap(snapshot, colour, { players }).reminder?.speech ?? []);
  assert.equal(meaningOfTap(AT.choice, "green", { players }).die, "green");
  assert.match(tap(AT.choice, "green"), /tap its die/);
  assert.match(tap(AT.choice, "blue"), /No die shows that colour/);
  assert.match(tap(AT.open), /roll/i);
  assert.match(tap(AT.start), /look at your secret card/);
  assert.equal(tap(AT.robots), "Ben is playing.");
  assert.deepEqual([tap(AT.oneColour, "red"), tap(AT.open, "red")], ["", ""]);
});

test("the hand points at a die only if it is known to be good", () => {
  assert.equal(advisedColour(AT.choice), undefined);
  assert.equal(advisedColour(AT.choice, ["move green"]), "green");
  assert.equal(advisedColour(AT.oneColour), "red");
});

test("hints and take-backs are offered where they help, unless they are switched off", () => {
  /** @type {(snapshot: any, isOn: boolean) => object} */
  const help = (snapshot, isOn) => helpOnOffer(snapshot, client, { hints: isOn, takeBacks: isOn });
  const none = { hint: false, takeBack: false };
  assert.deepEqual(help(AT.choice, true), { ...none, hint: true });
  assert.deepEqual(help(AT.chosen, true), { ...none, takeBack: true });
  const without = [
    help(AT.choice, false),
    help(AT.chosen, false),
    help({ ...AT.chosen, may_take_choice_back: false }, true),
    help(AT.oneColour, true),
  ];
  assert.deepEqual(without, Array(4).fill(none));
});

test("only a person's first throw begins a turn here", () => {
  const turns = [AT.start, AT.chosen, AT.second, AT.robots].map((each) =>
    startingTurn(each, client),
  );
  assert.deepEqual(turns, [0, null, 3, null]);
});

test("each step is told once, with how far a car has to go", () => {
  /** @type {any[]} */
  const steps = AT.second.steps;
  const news = steps.map((step, at) =>
    inWords(newsOf(client, step, ["Ada", "Ben"], steps[at - 1]?.view)),
  );
  assert.equal(news.filter((text) => text.includes("gets a card")).length, 1);
  assert.deepEqual(
    news.filter((text) => text.includes("drives")),
    [
      "Ada drives the red heart car. 2 squares to go.",
      "Ada drives the red heart car. 1 square to go.",
      "Ada drives the red heart car over the line!",
    ],
  );
});

test("a lesson speaks of the die that the hand points at", () => {
  const lesson = (/** @type {string} */ colour) => {
    const { lessons = [] } = planFor(AT.ownChoice, { players, suggested: [`move ${colour}`] });
    return inWords(lessons[lessons.length - 1].speech);
  };
  assert.match(lesson("red"), /one of your cars/);
  assert.match(lesson("green"), /any car, not only yours/);
});
