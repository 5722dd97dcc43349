// Runs tests/unit/*.test.js, or those that are named. Node 20 cannot import TypeScript, so each
// test is first bundled as the page is: it may import any of www/src, its words and the engine.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { sourceSettings } from "./bundle.js";
import { builtEngine } from "./engine.js";

// As deep as tests/unit, so that a path from `import.meta.url` to the repository's root still holds.
const BUNDLES = "target/unit";
const names = process.argv.length > 2 ? process.argv.slice(2) : ["*"];

rmSync(BUNDLES, { recursive: true, force: true });
const { metafile } = await build({
  ...sourceSettings(builtEngine("full"), false),
  entryPoints: names.map((name) => `tests/unit/${name}.test.js`),
  outdir: BUNDLES,
  platform: "node",
  // With the browsers as its target, esbuild would turn `node:test` into `test`.
  target: "node20",
  format: "esm",
  sourcemap: "inline",
  metafile: true,
});

const flags = ["--enable-source-maps", "--test", "--test-reporter=spec"];
const { status } = spawnSync(process.execPath, [...flags, ...Object.keys(metafile.outputs)], { stdio: "inherit" });
process.exit(status ?? 1);
