// Bundles TypeScript, its styles and the engine into one script.
import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";
import { OLD_SYNTAX, TARGET } from "./browsers.js";
import { noticesFor } from "./notices/site.js";
import { writeWords } from "./words.js";

/** @typedef {import("./engine.js").Engine} Engine */

/**
 * Imports a style sheet as its text, for a shadow root to adopt.
 * @type {(minify: boolean) => import("esbuild").Plugin}
 */
const styleText = (minify) => ({
  name: "style-text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, "utf8"), {
        loader: "css",
        minify,
        target: TARGET,
        sourcefile: path,
      });
      return { contents: code, loader: "text" };
    }),
});

/**
 * What esbuild needs to resolve everything that the page's source imports.
 * @type {(engine: Engine, release: boolean) => import("esbuild").BuildOptions}
 */
export function sourceSettings(engine, release) {
  writeWords();
  return {
    bundle: true,
    target: ["es2022", ...TARGET],
    minify: release,
    // The xz decoder asks for Node's streams, which it needs only where they are not global.
    alias: { ...engine, "stream/web": "data:text/javascript," },
    loader: { ".gz": "binary", ".xz": "binary", ".rs": "text", ".toml": "text", ".html": "text" },
    plugins: [styleText(release)],
  };
}

/**
 * A script that sets a global to `text`. The page may also read it, to show its progress: see www/src/site-files.ts.
 * @type {(global: string, text: string) => string}
 */
export function textFile(global, text) {
  const literal = JSON.stringify(text);
  return `/* ${literal.length} characters */ globalThis.${global} = ${literal}\n`;
}

/**
 * The text of one script, ending in the licences of what it holds. Every script that is published comes from here.
 * `engine` is one that the caller will put in beside it.
 * @type {(settings: import("esbuild").BuildOptions, engine?: "full") => Promise<string>}
 */
export async function buildScript(settings, engine) {
  const { outputFiles, metafile } = await build({ ...settings, write: false, metafile: true });
  // A script is read in its page's encoding, whatever that is, and esbuild escapes nothing in a tagged template.
  const text = outputFiles[0].text.replace(
    /[\u0080-\uffff]/g,
    (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return text + noticesFor(metafile, engine);
}

/**
 * Returns the text of the script that starts at `entry`.
 * @type {(entry: string, engine: Engine, options: { release: boolean, format?: "iife" | "esm", globalName?: string, beside?: "full" }) => Promise<string>}
 */
export function bundle(entry, engine, { release, format = "iife", globalName, beside }) {
  /** @type {import("esbuild").BuildOptions} */
  const settings = {
    ...sourceSettings(engine, release),
    ...OLD_SYNTAX,
    entryPoints: [entry],
    format,
    globalName,
    // The module must load where there is no DOM, which only Lit's build for Node does. It works in a page too.
    ...(format === "esm" && { platform: "neutral", conditions: ["node"], mainFields: ["module", "main"] }),
  };
  return buildScript(settings, beside);
}
