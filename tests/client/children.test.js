import assert from "node:assert/strict";
import { test } from "node:test";
import {
  access,
  beginSession,
  changeChild,
  childWith,
  isForThoseHere,
  listedChildren,
  nameAt,
  session,
  withoutChildsName,
} from "../../src/playchest/client/app/children.js";
import {
  changeAnimal,
  freeAnimal,
  lastLineUp,
  personSeat,
  rememberLineUp,
} from "../../src/playchest/client/app/line-up.js";
import { useFakeStorage } from "./fake-storage.js";

/** @type {any} */
const GAME = {
  name: "throttle",
  options: [{ name: "players", low: 2, high: 6 }],
  bots: ["gentle", "expert"],
  ladder: [],
  own_bots: [],
  client: { firstBot: "gentle" },
};
const ADA = { id: "ada", name: "Ada", picture: "fox", isListed: true, isOnBench: false };
const BEN = { ...ADA, id: "ben", name: "Ben", picture: "owl" };
const EXPERT = { name: "", picture: "", bot: "expert" };

const lineUp = () => lastLineUp(GAME).map(({ alias, bot }) => bot ?? alias);

test("a listed child's name gives way to her id, and shows only while she is known", () => {
  useFakeStorage({
    children: [
      { ...ADA, isOnBench: true },
      { id: "mum", name: "Mum", picture: "cat" },
    ],
  });
  const [ada, mum] = ["fox", "cat"].map((animal) => withoutChildsName(personSeat(animal)));
  assert.deepEqual([ada.name, ada.alias, mum.name], ["", "ada", "Mum"]);
  changeChild("ada", { name: "Eve" });
  assert.equal(nameAt(ada), "Eve");
  useFakeStorage();
  assert.equal(nameAt(ada), "");
});

test("a session seats its child, and a tap on another animal never means another listed one", () => {
  useFakeStorage({ children: [ADA, { ...BEN, isOnBench: true }], people: ["owl"] });
  assert.deepEqual(lineUp(), ["ben", "gentle"]);
  beginSession("ada");
  assert.deepEqual([lineUp(), personSeat("owl").alias], [["ada", "gentle"], undefined]);
  beginSession(null);
  assert.deepEqual([lineUp(), personSeat("fox").alias], [["ben", "gentle"], undefined]);
});

test("a session that was forgotten has ended by the afternoon", ({ mock }) => {
  mock.timers.enable({ apis: ["Date"] });
  useFakeStorage({ children: [ADA] });
  beginSession("ada");
  mock.timers.tick(3600_000);
  assert.ok(session());
  mock.timers.tick(3600_000);
  assert.deepEqual([session(), personSeat("fox").alias], [null, undefined]);
});

test("robots and switches belong to the child, whatever animal she is", () => {
  const switches = { switches: 2, scanning: { step: 900 } };
  useFakeStorage({ children: [{ ...ADA, access: switches }, BEN] });
  beginSession("ada");
  rememberLineUp(GAME, [personSeat("fox"), EXPERT, EXPERT]);
  const ada = /** @type {any} */ (childWith("ada"));
  changeAnimal(ada, freeAnimal(ada, "fox", ["fox"]));
  assert.deepEqual(
    [lineUp(), access(), childWith("ada")?.picture],
    [["ada", "expert", "expert"], switches, "rabbit"],
  );
  beginSession("ben");
  assert.deepEqual([lineUp(), access().switches], [["ben", "gentle"], 0]);
});

test("the game of the child before is not offered to the next", () => {
  useFakeStorage({ children: [ADA, BEN] });
  const offered = () =>
    ["ada", "~ada", "ben", undefined].map((alias) =>
      isForThoseHere([{ name: "", picture: "", bot: null, alias }]),
    );
  assert.deepEqual(offered(), [false, false, false, true]);
  beginSession("ada");
  assert.deepEqual(offered(), [true, true, false, false]);
});

test("a guest keeps her animal on the bench, and is no child of this device", () => {
  useFakeStorage({ people: ["fox", "owl"] });
  const oma = { name: "Oma", picture: "owl", alias: "o" };
  const seats = lastLineUp(GAME, [{ ...oma, id: "m", joined: true }]);
  rememberLineUp(GAME, seats);
  assert.deepEqual(seats[1], { ...oma, bot: null, remote: true, member: "m" });
});

test("a named player is listed before the first game only if there is something to mark", () => {
  /** @type {(marking: boolean, others: string, entries?: string[]) => string[]} */
  function listed(marking, others, entries = []) {
    const children = [{ id: "b", name: "Ben", picture: "owl" }];
    useFakeStorage({ children, practice: { marking, others }, settings: { entries } });
    rememberLineUp(GAME, [personSeat("owl"), personSeat("fox")]);
    return listedChildren().map(({ name }) => name);
  }
  assert.deepEqual([listed(true, "list"), listed(true, "pasted", ["sun"])], [["Ben"], ["Ben"]]);
  assert.deepEqual(
    [listed(false, "list"), listed(true, "none"), listed(true, "pasted")],
    [[], [], []],
  );
});

test("a listed child's own device comes with her, and with no other child of her animal", () => {
  useFakeStorage({ children: [ADA, { ...BEN, picture: "fox" }] });
  const guests = [{ id: "tablet", name: "", picture: "fox", alias: "ada", joined: true }];
  const members = ["ada", "ben", null].map((child) => {
    beginSession(child);
    return personSeat("fox", guests).member;
  });
  assert.deepEqual(members, ["tablet", undefined, undefined]);
});
