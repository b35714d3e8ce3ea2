// Fetching Python and starting it.

import { readBuild } from "../build-info.js";
import { isWebKit, refuseWasmGc } from "./wasm-gc.js";

const VENDOR = new URL("../vendor", import.meta.url).href;
const TIMEOUT_MS = 45_000;
const realFetch = fetch;

export class TooOld extends Error {}

/**
 * `backend` is the module `playchest.pyodide_backend.dispatch`.
 * @param {(share: number) => void} showProgress
 * @returns {Promise<{ backend: any, loadWeights: () => Promise<void> }>}
 */
export function startPython(showProgress) {
  // A download may stall. And Pyodide, if it cannot instantiate, logs that and waits for ever.
  let watchdog = 0;
  return new Promise((resolve, reject) => {
    /** @param {number} share */
    const advance = (share) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(reject, TIMEOUT_MS, new Error("Python did not start in time"));
      showProgress(share);
    };
    advance(0);
    load(advance).then(resolve, reject);
  });
}

/** @param {(share: number) => void} showProgress */
async function load(showProgress) {
  if (isWebKit()) refuseWasmGc();
  const { bytes, pyodide: info } = await readBuild();
  let received = 0;
  /** @param {number} more */
  const count = (more) => {
    received += more;
    showProgress(Math.min(received / bytes, 1));
  };
  const [wasm, modules, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    WebAssembly.compileStreaming(download("../vendor/pyodide.asm.wasm.bin", count)),
    download("../modules.zip.bin", count).then((file) => file.arrayBuffer()),
    import("../vendor/pyodide.js"),
    import("../vendor/pyodide.asm.js"),
  ]).catch((error) => {
    const isUnknown = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
    throw isUnknown ? new TooOld(error.message) : error;
  });

  // Pyodide cannot be handed these two, so the calls by which it would get them are answered.
  self.fetch = async (url) => new Response(`${url}`.endsWith(".zip") ? modules : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  const pyodide = await loadPyodide({
    indexURL: VENDOR,
    packageBaseUrl: VENDOR,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
    env: { PLAYCHEST_JIT: "off" },
  });
  const backend = pyodide.pyimport("playchest.pyodide_backend.dispatch");

  async function addWeights() {
    const file = await download("../weights.zip.bin", () => {});
    pyodide.FS.writeFile("/weights.zip", new Uint8Array(await file.arrayBuffer()));
    backend.add_weights("/weights.zip");
  }
  /** @type {Promise<void> | null} */
  let weights = null;
  const loadWeights = () =>
    (weights ??= addWeights().finally(() => {
      weights = null;
    }));
  return { backend, loadWeights };
}

/**
 * A file that `make site` has compressed, with the type that compiling insists on.
 * @param {string} path
 * @param {(bytes: number) => void} count
 */
async function download(path, count) {
  const { ok, status, body } = await realFetch(new URL(path, import.meta.url), {
    cache: "no-cache",
  });
  if (!ok || !body) throw new Error(`the host answered ${status} for ${path}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}
