// node precompile.mjs PYODIDE_FOLDER ZIP...  Only Pyodide's own Python can make its bytecode.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, ...archives] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
for (const archive of archives) {
  python.FS.writeFile("/source.zip", readFileSync(archive));
  python.runPython('precompile("/source.zip", "/compiled.zip")');
  writeFileSync(archive, python.FS.readFile("/compiled.zip"));
}
