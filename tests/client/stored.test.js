import assert from "node:assert/strict";
import { test } from "node:test";
import { recall, remember, rememberEntry } from "../../src/playchest/client/app/stored.js";
import { failingSources, survivesReload } from "../../src/playchest/client/lib/unsaved.js";
import { useFakeStorage } from "./fake-storage.js";

test("what is missing or of another shape gets its default", () => {
  for (const junk of [null, 7.5, "fox"]) {
    useFakeStorage({ people: junk, tokens: junk, muted: junk, practice: junk, wordsSaid: junk });
    const keys = /** @type {const} */ (["people", "tokens", "muted", "practice", "wordsSaid"]);
    assert.deepEqual(keys.map(recall), [[], {}, false, null, 0]);
  }
});

test("one damaged entry costs no other", () => {
  const levels = { throttle: { level: "steady", at: 5 } };
  useFakeStorage({
    tokens: { good: "token", bad: 7 },
    practice: { marking: "yes" },
    children: [
      null,
      { name: "no id" },
      { id: "a", name: 7, levels: { ...levels, other: { level: 1 } } },
    ],
  });
  assert.deepEqual(recall("tokens"), { good: "token" });
  assert.deepEqual(recall("practice"), { marking: false, others: "pasted" });
  assert.deepEqual(
    recall("children").map(({ id, name, levels }) => [id, name, levels]),
    [["a", "", levels]],
  );
});

test("a value that does not fit is held, carried, and stored with the next that does", () => {
  const { localStorage, sessionStorage } = useFakeStorage();
  localStorage.isFull = true;
  rememberEntry("voices", "de", "Zoë");
  assert.deepEqual([recall("voices"), failingSources()], [{ de: "Zoë" }, ["keys"]]);
  assert.ok(survivesReload());
  sessionStorage.isFull = true;
  remember("muted", true);
  assert.ok(!survivesReload());

  localStorage.isFull = false;
  remember("wordsSaid", 1);
  assert.deepEqual(failingSources(), []);
  assert.equal(localStorage.getItem("playchest.voices"), '{"de":"Zoë"}');
});
