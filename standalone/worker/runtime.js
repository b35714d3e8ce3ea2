// Fetching Python and starting it.

import { readBuild } from "../build.js";

const VENDOR = new URL("../vendor/", import.meta.url).href;
/** Pyodide only logs it when WebAssembly cannot be instantiated, and then waits for ever. */
const PATIENCE_MS = 90_000;

export class TooOld extends Error {}

/**
 * Gives the module `playchest.standalone.errand`.
 * @param {(share: number) => void} showProgress
 */
export async function startPython(showProgress) {
  if (!self.WebAssembly || !self.DecompressionStream) throw new TooOld("a feature is missing");
  const { bytes, pyodide: info } = await readBuild();
  let received = 0;
  /** @param {number} more */
  const count = (more) => {
    received += more;
    showProgress(Math.min(received / bytes, 1));
  };
  const [wasm, modules, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    download("../vendor/pyodide.asm.wasm.bin", count),
    download("../modules.zip.bin", count),
    import("../vendor/pyodide.js"),
    import("../vendor/pyodide.asm.js"),
  ]).catch((error) => {
    throw error instanceof SyntaxError ? new TooOld(error.message) : error;
  });
  if (!WebAssembly.validate(wasm)) throw new TooOld("its WebAssembly lacks a feature");

  // Pyodide takes these two files only by fetching them.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) =>
    new Response(`${url}`.endsWith(".wasm") ? wasm : modules, { headers });
  const starting = loadPyodide({
    indexURL: VENDOR,
    packageBaseUrl: VENDOR,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
    env: { PLAYCHEST_JIT: "off" },
  });
  /** @type {Promise<never>} */
  const tooLate = new Promise((_, reject) => {
    setTimeout(reject, PATIENCE_MS, new Error("Python did not start"));
  });
  return (await Promise.race([starting, tooLate])).pyimport("playchest.standalone.errand");
}

/**
 * A file that `make site` has compressed.
 * @param {string} path
 * @param {(bytes: number) => void} count
 */
async function download(path, count) {
  const { ok, status, body } = await fetch(new URL(path, import.meta.url), { cache: "no-cache" });
  if (!ok || !body) throw new Error(`the host answered ${status} for ${path}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}
