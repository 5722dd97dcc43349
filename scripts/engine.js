// Compiles the Rust engine to wasm, with its JavaScript bindings and TypeScript types.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** @typedef {keyof typeof EDITIONS} Edition */
/** @typedef {{ "#engine": string, "#engine-wasm": string }} Engine The aliases by which a bundle imports it. */

const WASM = "wasm32-unknown-unknown";
const EDITIONS = {
  // Cargo skips link-time optimisation if it also has an rlib to make.
  student: ["--no-default-features", "--crate-type", "cdylib"],
  // The lab's bulk runs are worth a larger file. Only the simulator needs speed.
  full: ["--config", "profile.wasm.package.ringleader.opt-level=2"],
};
const SHRINK = ["-Oz", "--strip-debug", "--strip-producers"];
// xz makes the engine a quarter smaller than gzip does. The page's decoder knows only this check, and holds the whole dictionary.
/** @type {(release: boolean) => string[]} */
const packing = (release) => [
  "--keep",
  "--force",
  "--check=crc32",
  `--lzma2=preset=${release ? "6e" : 0},dict=4MiB,pb=0`,
];
// `make serve` starts sooner if only the simulator is optimised.
const QUICK_LIBRARIES = 'profile.dev.package."*".opt-level=0';
// Panic messages name source files, which must not give away the builder's home folder.
const HIDE_HOME = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`;

/** @type {(command: string, args: string[]) => string} */
const run = (command, args) =>
  execFileSync(command, args, { stdio: ["ignore", "pipe", "inherit"], encoding: "utf8", maxBuffer: Infinity });

/** @type {(edition: Edition, profile: string) => string} */
function compile(edition, profile) {
  const flags = ["--target", WASM, "--profile", profile, "--message-format=json-render-diagnostics"];
  const config = [`target.${WASM}.rustflags=${JSON.stringify([HIDE_HOME])}`, QUICK_LIBRARIES].flatMap((it) => [
    "--config",
    it,
  ]);
  return run("cargo", ["rustc", "--lib", ...flags, ...config, ...EDITIONS[edition]])
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).filenames ?? [])
    .findLast((file) => file.endsWith(".wasm"));
}

/** @type {(edition: Edition, name?: string) => string} */
const output = (edition, name = "") => resolve("target/engine", edition, name);

/**
 * An edition as it was last built.
 * @type {(edition: Edition) => Engine}
 */
export function builtEngine(edition) {
  const packed = output(edition, "ringleader_bg.wasm.xz");
  if (!existsSync(packed)) throw new Error("The engine has not been built yet: run `make dev`.");
  return { "#engine": output(edition, "ringleader.js"), "#engine-wasm": packed };
}

/**
 * Brings target/engine/EDITION up to date.
 * @type {(edition: Edition, options: { release: boolean }) => Promise<Engine>}
 */
export async function buildEngine(edition, { release }) {
  console.log(`==> Compiling the ${edition} engine to WebAssembly${release ? ", optimised" : ""}.`);
  const compiled = compile(edition, release ? "wasm" : "dev");
  const module = output(edition, "ringleader_bg.wasm");
  const stampFile = output(edition, "made-from");
  const stamp = `${compiled} ${statSync(compiled).mtimeMs}`;

  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
    run("ringleader-bindgen", [compiled, output(edition)]);
    if (release) {
      console.log("==> Shrinking it with Binaryen.");
      run("node_modules/.bin/wasm-opt", [...SHRINK, module, "-o", module]);
    }
    // Compressed before it is inlined, because base64 text compresses a quarter worse.
    run("xz", [...packing(release), module]);
    writeFileSync(stampFile, stamp);
  }
  return builtEngine(edition);
}
