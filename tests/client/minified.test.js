import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "acorn";
import { fromPython } from "./python.js";

/** @param {string} script */
const syntaxTree = (script) =>
  JSON.stringify(parse(script, { ecmaVersion: "latest", sourceType: "module" }), (key, value) =>
    key === "start" || key === "end" ? undefined : value,
  );

test("minifying changes no script's meaning", () => {
  /** @type {{ path: string, source: string, sent: string }[]} */
  const scripts = fromPython("scripts");
  const changed = scripts.filter(({ source, sent }) => syntaxTree(source) !== syntaxTree(sent));
  const advice = "Give a name to any template string within another, and to any regex after =>.";
  assert.deepEqual(
    changed.map(({ path }) => path),
    [],
    advice,
  );
  assert.ok(scripts.length > 100 && !scripts.some(({ sent }) => sent.includes("@param {")));
});
