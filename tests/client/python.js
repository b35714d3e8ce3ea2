// Asking the Python side, so that no test keeps a copy of what it gives.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const PYTHON = `${ROOT}.venv/${process.platform === "win32" ? "Scripts" : "bin"}/python`;

/**
 * What a function of tests/support/for_node.py gives.
 * @param {string} name
 * @param {...unknown} given
 * @returns {any}
 */
export function fromPython(name, ...given) {
  const options = { cwd: ROOT, input: JSON.stringify(given), maxBuffer: 2 ** 28 };
  return JSON.parse(String(execFileSync(PYTHON, ["-m", "tests.support.for_node", name], options)));
}
