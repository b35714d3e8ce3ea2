// Runs pack.py under Pyodide, since only that Python can compile the modules for itself.
// node pack.mjs SOURCE_FOLDER TARGET_FOLDER

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { loadPyodide } from "pyodide";

/** Pyodide imports these as it starts, and with them some 50 modules that play never needs. */
const STAND_INS = ["asyncio/__init__.py", "pyodide/webloop.py", "pyodide/_package_loader.py"];

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url));

const [source, target] = process.argv.slice(2);
const library = unzipSync(read("../../node_modules/pyodide/python_stdlib.zip"));
for (const name of STAND_INS) library[name] = read(`stand_ins/${name}`);
const stdLibURL = join(target, "library.zip");
writeFileSync(stdLibURL, zipSync(library, { level: 0 }));

const env = { PLAYCHEST_JIT: "off", PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
try {
  const pyodide = await loadPyodide({ env, stdLibURL });
  pyodide.mountNodeFS("/source", source);
  pyodide.runPython(read("pack.py").toString());
  for (const name of ["modules.zip", "weights.zip"])
    writeFileSync(join(target, name), pyodide.FS.readFile(`/${name}`));
} catch (error) {
  console.error(error.message); // left uncaught, it would come with a megabyte of Pyodide's code
  process.exitCode = 1;
}
rmSync(stdLibURL);
