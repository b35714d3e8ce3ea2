// Reading single files from a ZIP archive, within limits. The browser does the inflating.

import { PracticeError } from "./errors.js";

const LIMITS = { files: 5000, unpackedMb: 200, fileMb: 25 };
const [END_MARK, ENTRY_MARK] = [0x06054b50, 0x02014b50];
const [STORED, DEFLATED] = [0, 8];

/** Cboard writes "images//symbols/sun.svg". @param {string} path */
export const tidyPath = (path) =>
  path
    .normalize()
    .split(/[\\/]/)
    .filter((part) => part && part !== ".")
    .join("/");

/**
 * @param {ArrayBuffer} buffer
 * @returns {Map<string, () => Promise<Blob>>} For each path, the function that unpacks it.
 */
export function openZip(buffer) {
  const entries = readDirectory(new DataView(buffer));
  if (entries.reduce((sum, { size }) => sum + size, 0) > LIMITS.unpackedMb * 1e6)
    throw new PracticeError("practice.unpacks_too_large", { limit: LIMITS.unpackedMb });
  return new Map(entries.map((entry) => [entry.path, () => unpack(entry)]));
}

const damaged = () => new PracticeError("practice.damaged_archive");

/** @param {DataView<ArrayBuffer>} view */
function readDirectory(view) {
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  try {
    let end = view.byteLength - 22;
    while (long(end) !== END_MARK) if (--end < view.byteLength - 66_000) throw damaged();
    if (short(end + 10) > LIMITS.files)
      throw new PracticeError("practice.too_many_files", { limit: LIMITS.files });
    let at = long(end + 16);
    return Array.from({ length: short(end + 10) }, () => {
      const isEncrypted = short(at + 8) & 1;
      if (long(at) !== ENTRY_MARK || isEncrypted) throw damaged();
      const header = long(at + 42);
      const start = header + 30 + short(header + 26) + short(header + 28);
      const name = new Uint8Array(view.buffer, at + 46, short(at + 28));
      const entry = {
        path: tidyPath(new TextDecoder().decode(name)),
        method: short(at + 10),
        size: long(at + 24),
        packed: new Uint8Array(view.buffer, start, long(at + 20)),
      };
      at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
      return entry;
    });
  } catch (error) {
    throw error instanceof RangeError ? damaged() : error;
  }
}

/** @param {ReturnType<typeof readDirectory>[0]} entry */
async function unpack({ path, method, size, packed }) {
  if (size > LIMITS.fileMb * 1e6)
    throw new PracticeError("practice.part_too_large", { path, limit: LIMITS.fileMb });
  if (method === STORED && packed.length === size) return new Blob([packed]);
  if (method !== DEFLATED) throw damaged();
  const reader = inSmallPieces(packed).pipeThrough(inflater()).getReader();
  const pieces = [];
  // The size in the directory is only a claim, so unpacking stops as soon as it proves false.
  for (let length = 0; length <= size; ) {
    const { value } = await reader.read().catch(() => Promise.reject(damaged()));
    if (!value && length === size) return new Blob(pieces);
    if (!value) break;
    pieces.push(value);
    length += value.length;
  }
  reader.cancel().catch(() => {});
  throw damaged();
}

/** A browser inflates each piece whole, and one may grow a thousand times. @param {Uint8Array} bytes */
function inSmallPieces(bytes) {
  let at = 0;
  return new ReadableStream({
    pull(stream) {
      if (at >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(at, at + 16_384));
      at += 16_384;
    },
  });
}

function inflater() {
  try {
    // eslint-disable-next-line compat/compat -- an older browser is told so
    return new DecompressionStream("deflate-raw");
  } catch {
    throw new PracticeError("practice.cannot_unpack");
  }
}
