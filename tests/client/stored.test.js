import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { recall, remember, rememberEntry } from "../../src/playchest/client/app/stored.js";
import { failingSources, survivesReload } from "../../src/playchest/client/lib/unsaved.js";
import { useFakeStorage } from "./fake-storage.js";

const PROMISES = new URL("../promises/", import.meta.url);

for (const release of readdirSync(PROMISES).filter((name) => /^[0-9a-f]{7}$/.test(name)))
  test(`every key of ${release} is read whole`, () => {
    const { keys } = JSON.parse(
      readFileSync(new URL(`${release}/browser.json`, PROMISES), "utf-8"),
    );
    const { localStorage } = useFakeStorage();
    for (const [key, json] of Object.entries(keys)) {
      localStorage.setItem(key, json);
      const name = /** @type {any} */ (key.replace("playchest.", ""));
      assert.deepEqual(recall(name), JSON.parse(json), key);
    }
  });

test("what is missing or of another shape gets its default", () => {
  for (const junk of [null, 7.5, "fox"]) {
    useFakeStorage({ people: junk, tokens: junk, muted: junk, practice: junk, wordsSaid: junk });
    const keys = /** @type {const} */ (["people", "tokens", "muted", "practice", "wordsSaid"]);
    assert.deepEqual(keys.map(recall), [[], {}, false, null, 0]);
  }
});

test("one damaged entry costs no other", () => {
  const ada = { id: "a", name: "Ada", picture: "fox", list: "" };
  useFakeStorage({
    tokens: { good: "token", bad: 7 },
    practice: { marking: "yes", children: [null, { id: "b" }, ada] },
    "levels.throttle": { fox: { level: "steady", at: 5 }, owl: { level: 1 } },
  });
  assert.deepEqual(recall("tokens"), { good: "token" });
  assert.deepEqual(recall("practice"), { marking: false, others: "pasted", children: [ada] });
  assert.deepEqual(recall("levels.throttle"), { fox: { level: "steady", at: 5 } });
});

test("a value that does not fit is held, carried, and stored with the next that does", () => {
  const { localStorage, sessionStorage } = useFakeStorage();
  localStorage.isFull = true;
  rememberEntry("names", "fox", "Zoë");
  assert.deepEqual([recall("names"), failingSources()], [{ fox: "Zoë" }, ["keys"]]);
  assert.ok(survivesReload());
  sessionStorage.isFull = true;
  remember("muted", true);
  assert.ok(!survivesReload());

  localStorage.isFull = false;
  remember("wordsSaid", 1);
  assert.deepEqual(failingSources(), []);
  assert.equal(localStorage.getItem("playchest.names"), '{"fox":"Zoë"}');
});
