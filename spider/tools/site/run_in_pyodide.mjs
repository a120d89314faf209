// node run_in_pyodide.mjs PYODIDE_FOLDER SCRIPT
// Runs a Python script in Pyodide, in the current folder, and exits with its status.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [indexURL, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
// Bytecode without the columns that tracebacks underline is much smaller.
const python = await loadPyodide({ indexURL, env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/host", process.cwd());
python.FS.chdir("/host");
try {
  python.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
