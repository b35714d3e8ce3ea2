// Fetching Python and starting it.

import { readBuild } from "../build.js";

const VENDOR = new URL("../vendor/", import.meta.url).href;
const PATIENCE_MS = 45_000;

export class TooOld extends Error {}

/**
 * Gives the module `playchest.standalone.errand`.
 * @param {(share: number) => void} showProgress
 */
export function startPython(showProgress) {
  // A download may stall. And Pyodide, if it cannot instantiate, logs that and waits for ever.
  let watchdog = 0;
  return new Promise((resolve, reject) => {
    /** @param {number} share */
    const advance = (share) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(reject, PATIENCE_MS, new Error("Python did not start in time"));
      showProgress(share);
    };
    advance(0);
    load(advance).then(resolve, reject);
  });
}

/** @param {(share: number) => void} showProgress */
async function load(showProgress) {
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
  const pyodide = await loadPyodide({
    indexURL: VENDOR,
    packageBaseUrl: VENDOR,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
    env: { PLAYCHEST_JIT: "off" },
  });
  return pyodide.pyimport("playchest.standalone.errand");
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
