import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addThoseToBeMarked,
  nameAt,
  practice,
  removeChild,
  withoutChildsName,
} from "../../src/playchest/client/app/children.js";
import { useFakeStorage } from "./fake-storage.js";

const ZOE = { id: "z1", name: "Zoë", picture: "fox", list: "" };

/** @param {string} name */
const seat = (name) => ({ name, picture: "owl", bot: null });

test("a child's name gives way to her id, however it is typed", () => {
  useFakeStorage({ practice: { children: [ZOE] } });
  for (const typed of ["Zoë", "ZOË ", "Zoe\u0308"])
    assert.deepEqual(withoutChildsName(seat(typed)), { ...seat(""), alias: "z1" });
  assert.deepEqual(withoutChildsName(seat("Mum")), seat("Mum"));
});

test("an alias has a name only while this device knows the child", () => {
  useFakeStorage({ practice: { children: [ZOE] } });
  const seated = withoutChildsName(seat("Zoë"));
  assert.equal(nameAt(seated), "Zoë");
  removeChild("z1");
  assert.equal(nameAt(seated), "");
});

test("a player becomes a child only if there is something to mark", () => {
  /** @type {(marking: boolean, others: string, words?: string) => string[]} */
  function added(marking, others, words = "") {
    useFakeStorage({ practice: { marking, others }, settings: { words } });
    addThoseToBeMarked([seat("Ben"), seat(""), { ...seat("Grandpa"), remote: true }]);
    return practice().children.map(({ name }) => name);
  }
  assert.deepEqual([added(true, "list"), added(true, "pasted", "sun")], [["Ben"], ["Ben"]]);
  assert.deepEqual(
    [added(false, "list"), added(true, "none"), added(true, "pasted")],
    [[], [], []],
  );
});
