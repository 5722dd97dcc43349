// Bundles programs.js, the editor, and python.js, the text of the worker that holds Python and the engine.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildScript, sourceSettings, textFile } from "./bundle.js";

const pyodide = resolve("node_modules/pyodide");
const scratch = resolve("target/programs");

/** @type {(engine: import("./engine.js").Engine, options: { release: boolean }) => Promise<Record<string, string>>} */
export async function bundlePrograms(engine, { release }) {
  await mkdir(scratch, { recursive: true });
  const wasm = await readFile(`${pyodide}/pyodide.asm.wasm`);
  await writeFile(`${scratch}/python.wasm.gz`, gzipSync(wasm, { level: release ? 9 : 1 }));
  const shared = sourceSettings(engine, release);
  /** @type {import("esbuild").BuildOptions} */
  const settings = {
    ...shared,
    format: "iife",
    loader: { ...shared.loader, ".zip": "binary", ".py": "text" },
    alias: {
      ...shared.alias,
      "#python-module": `${pyodide}/pyodide.asm.mjs`,
      "#python-stdlib": `${pyodide}/python_stdlib.zip`,
      "#python-wasm": `${scratch}/python.wasm.gz`,
    },
  };
  const worker = await buildScript({
    ...settings,
    entryPoints: ["www/src/programs/worker/main.ts"],
    // Pyodide imports these only in Node.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///"' },
    // Pyodide tries this as it loads. The sandbox forbids it, which Firefox reports as an error of the worker.
    banner: { js: "globalThis.importScripts = undefined;" },
  });
  const page = { ...settings, entryPoints: ["www/src/programs/main.ts"], globalName: "programs" };
  // An export puts this in a script element, where the start of a comment would hide the element's end.
  const script = (await buildScript(page)).replaceAll("<!--", "\\x3C!--");
  return {
    "programs.js": `globalThis.ringleaderPrograms = function () {\n${script}\nreturn programs;\n};\n`,
    "python.js": textFile("ringleaderPython", worker),
  };
}
