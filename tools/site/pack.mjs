// Runs pack.py under Pyodide, since only that Python can compile the modules for itself.
// node pack.mjs SOURCE_FOLDER ZIP_FILE

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, zip] = process.argv.slice(2);
const env = { PLAYCHEST_JIT: "off", PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/source", source);
try {
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
  writeFileSync(zip, pyodide.FS.readFile("/modules.zip"));
} catch (error) {
  console.error(error.message); // left uncaught, it would come with a megabyte of Pyodide's code
  process.exitCode = 1;
}
