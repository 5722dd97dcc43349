// Assembles the course page from its sections, its styles and the engine's own source.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import hljs from "highlight.js";
import { TARGET } from "./browsers.js";

/** @type {(path: string) => string} */
const read = (path) => readFileSync(join("www", path), "utf8");

/**
 * What `<!-- NAME: PATH -->` becomes. Paths start from www/.
 * @type {Record<string, (path: string) => string>}
 */
const directives = {
  include: (path) => expand(read(path)),

  style(path) {
    const { outputFiles } = buildSync({
      entryPoints: [join("www", path)],
      bundle: true,
      minify: true,
      target: TARGET,
      write: false,
    });
    return `<style>${outputFiles[0].text}</style>`;
  },

  listing(path) {
    const anchored = read(path).match(/^( *)\/\/ ANCHOR: rules\r?\n(.*?)\s*\/\/ ANCHOR_END: rules/ms);
    if (!anchored) throw new Error(`${path} has no lines between "// ANCHOR: rules" and "// ANCHOR_END: rules".`);
    const [, indent, code] = anchored;
    return hljs.highlight(code.replace(new RegExp(`^${indent}`, "gm"), ""), { language: "rust" }).value;
  },
};

/** @type {(html: string) => string} */
function expand(html) {
  return html.replace(/<!-- (include|style|listing): (\S+) -->/g, (_, name, path) => directives[name](path));
}

/**
 * `opening` is what stands for the simulator until its script has come.
 * @type {(page: string, opening: string) => string}
 */
export const assemble = (page, opening) => expand(page).replace("<!-- opening -->", () => opening);
