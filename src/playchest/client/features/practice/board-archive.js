// Finding an export in an archive. People zip one again: as it is, or unpacked and in a folder.

import { Refused } from "../../app/error-text.js";
import { openZip } from "./zip.js";

/** @typedef {ReturnType<typeof openZip>} Files */

/** @type {(files: Files, kind: RegExp) => string[]} */
const pathsOf = (files, kind) =>
  [...files.keys()].filter((path) => kind.test(path) && !path.startsWith("__MACOSX"));

/** @type {(buffer: ArrayBuffer) => Promise<Files>} By the paths that the boards use. */
export async function boardFilesIn(buffer) {
  let files = openZip(buffer);
  const [inner, ...more] = pathsOf(files, /\.obf$/i).length ? [] : pathsOf(files, /\.obz$/i);
  if (more.length) throw new Refused("practice.several_archives");
  const unpacked = files.get(inner)?.();
  if (unpacked) files = openZip(await unpacked.arrayBuffer());
  const [manifest] = pathsOf(files, /(^|\/)manifest\.json$/);
  const [board = ""] = pathsOf(files, /\.obf$/i);
  const folder = manifest?.replace(/[^/]*$/, "") ?? board.replace(/(boards\/)?[^/]*$/, "");
  const fromFolder = (/** @type {string} */ path) =>
    path.startsWith(folder) ? path.slice(folder.length) : path;
  return new Map([...files].map(([path, unpack]) => [fromFolder(path), unpack]));
}
