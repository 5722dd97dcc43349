// Bundles lab.js, tools.js and recordings.js. All run the full engine, which only the first of them holds.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { bundle, textFile } from "./bundle.js";

/** @type {(engine: import("./engine.js").Engine, options: { release: boolean }) => Promise<Record<string, string>>} */
export async function bundleLab(engine, options) {
  const shared = { ...engine, "#engine-wasm": resolve("www/src/lab/packed-engine.ts") };
  const packed = await readFile(engine["#engine-wasm"], "base64");
  const worker = await bundle("www/src/lab/worker.ts", shared, { ...options, beside: "full" });
  const tools = await bundle("www/src/course/tools.ts", shared, { ...options, globalName: "tools" });
  const recordings = await bundle("www/src/recordings/main.ts", shared, { ...options, globalName: "recordings" });
  // An export puts this in a script element, where the start of a comment would hide the element's end.
  const viewer = recordings.replaceAll("<!--", "\\x3C!--");
  return {
    // A page opened from disk can start no worker from a file, so this hands over the worker's text.
    "lab.js": textFile("ringleaderLab", `globalThis.ringleaderEngine = "${packed}";\n${worker}`),
    // As a function, it can arrive before the engine does.
    "tools.js": `globalThis.ringleaderTools = function () {\n${tools}\nreturn tools;\n};\n`,
    "recordings.js": `globalThis.ringleaderRecordings = function () {\n${viewer}\nreturn recordings;\n};\n`,
  };
}
