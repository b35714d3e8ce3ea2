import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const ENTRY_POINTS = [
  "main.js",
  "old-browser.js",
  "standalone/worker/main.js",
  "standalone/worker/service-worker.js",
];

test("every module but the entry points loads with no page", async (context) => {
  // As `make site` lays them out.
  const site = mkdtempSync(join(tmpdir(), "playchest-"));
  context.after(() => rmSync(site, { recursive: true }));
  const root = new URL("../../", import.meta.url);
  cpSync(new URL("src/playchest/client", root), site, { recursive: true });
  cpSync(new URL("static_client", root), join(site, "standalone"), { recursive: true });
  writeFileSync(join(site, "package.json"), '{ "type": "module" }');

  const paths = readdirSync(site, { recursive: true, encoding: "utf-8" });
  const scripts = paths
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => /\.js$/.test(path));
  const modules = scripts.filter((path) => !ENTRY_POINTS.includes(path));
  for (const path of modules) await import(pathToFileURL(join(site, path)).href);
  assert.equal(modules.length, scripts.length - ENTRY_POINTS.length);
});
