import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** @param {string} path */
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf-8");

for (const [name, file] of Object.entries({ idb: "build/index.js", fflate: "esm/browser.js" }))
  test(`the client's copy of ${name} is the version that package.json names`, () => {
    const [ours, theirs] = [`src/playchest/client/vendor/${name}`, `node_modules/${name}`];
    assert.equal(read(`${ours}.js`), read(`${theirs}/${file}`));
    assert.equal(read(`${ours}-LICENSE.txt`), read(`${theirs}/LICENSE`));
  });
