// On iOS 18, WebAssembly's garbage collection hangs or crashes the page (WebKit bug 293113).
// Pyodide uses it in two small modules, and falls back on JavaScript if they do not compile.

const MODULES = /trampoline_call|Jsv_GetError_import/;
const MAX_BYTES = 1000;

/** All versions count, since an iPad calls itself a Mac and gives no true version. */
export const isWebKit = () =>
  navigator.userAgent.includes("AppleWebKit") && !navigator.userAgent.includes("Chrome/");

/** Before Pyodide is imported, which compiles the first of them. */
export function refuseWasmGc() {
  const compile = WebAssembly.compile;
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => new Module(checked(bytes)),
  });
}

/**
 * @template {AllowSharedBufferSource} Bytes
 * @param {Bytes} bytes
 */
function checked(bytes) {
  const name = bytes.byteLength < MAX_BYTES && new TextDecoder().decode(bytes).match(MODULES)?.[0];
  if (!name) return bytes;
  console.info(`JavaScript stands in for ${name}`);
  throw new WebAssembly.CompileError("garbage collection is not safe in this browser");
}
