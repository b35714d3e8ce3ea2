import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** @param {string} path */
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf-8");

test("the client's copy of idb is the version that package.json names", () => {
  assert.equal(read("src/playchest/client/vendor/idb.js"), read("node_modules/idb/build/index.js"));
  assert.equal(
    read("src/playchest/client/vendor/idb-LICENSE.txt"),
    read("node_modules/idb/LICENSE"),
  );
});
