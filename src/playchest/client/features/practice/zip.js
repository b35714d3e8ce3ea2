// Reading single files from a ZIP archive, within limits.

import { Refused } from "../../app/error-text.js";
import { normalized } from "../../lib/normalized.js";
import { strFromU8, unzipSync } from "../../vendor/fflate.js";

/** @import { UnzipFileInfo } from "../../vendor/fflate.js" */

const LIMITS = { files: 5000, unpackedMb: 200, fileMb: 25 };

/** Cboard writes "images//symbols/sun.svg". @param {string} path */
export const tidyPath = (path) =>
  normalized(path)
    .split(/[\\/]/)
    .filter((part) => part && part !== ".")
    .join("/");

/**
 * @param {ArrayBuffer} buffer
 * @returns {Map<string, () => Blob>} For each path, the function that unpacks it.
 */
export function openZip(buffer) {
  /** @type {UnzipFileInfo[]} */
  const entries = [];
  unzip(buffer, (entry) => {
    if (entries.push(entry) > LIMITS.files)
      throw new Refused("practice.too_many_files", { limit: LIMITS.files });
    return false;
  });
  if (entries.reduce((sum, entry) => sum + entry.originalSize, 0) > LIMITS.unpackedMb * 1e6)
    throw new Refused("practice.unpacks_too_large", { limit: LIMITS.unpackedMb });
  return new Map(
    entries.map((entry, place) => [tidyPath(entry.name), () => unpack(buffer, entry, place)]),
  );
}

/**
 * No more is unpacked than the archive's directory claims.
 * @param {ArrayBuffer} buffer
 * @param {UnzipFileInfo} entry
 * @param {number} place In the directory, where a name may stand twice.
 */
function unpack(buffer, { name, originalSize }, place) {
  if (originalSize > LIMITS.fileMb * 1e6)
    throw new Refused("practice.part_too_large", {
      path: tidyPath(name),
      limit: LIMITS.fileMb,
    });
  let at = 0;
  return new Blob([unzip(buffer, () => at++ === place)[name]]);
}

/**
 * @param {ArrayBuffer} buffer
 * @param {(entry: UnzipFileInfo) => boolean} filter Which entries to unpack.
 */
function unzip(buffer, filter) {
  try {
    // macOS writes names in UTF-8 without saying so.
    return unzipSync(new Uint8Array(buffer), { filter, filenameDecoder: strFromU8 });
  } catch (error) {
    throw error instanceof Refused ? error : new Refused("practice.damaged_archive");
  }
}
