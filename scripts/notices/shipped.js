// What a script or a program holds of others' work, as esbuild and Cargo tell it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { KEPT, keptNotice, noticeOf } from "./licences.js";

/** @typedef {import("./licences.js").Notice} Notice */

const WASM = ["--target", "wasm32-unknown-unknown"];
const SYSTEMS = ["unknown-linux-gnu", "unknown-linux-musl", "apple-darwin", "pc-windows-msvc"];
/** What selects the dependencies of each thing that Cargo builds. */
const BUILDS = {
  student: [...WASM, "--no-default-features"],
  full: WASM,
  "command-line": SYSTEMS.flatMap((it) => ["--target", `x86_64-${it}`, "--target", `aarch64-${it}`]),
};

/** @type {(path: string) => any} */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
/** @type {(...args: string[]) => string} */
const cargo = (...args) => execFileSync("cargo", [...args, "--quiet"], { encoding: "utf8", maxBuffer: Infinity });

/** @type {Map<string, unknown>} */
const known = new Map();
/** @type {<T>(key: string, find: () => T) => T} */
function once(key, find) {
  if (!known.has(key)) known.set(key, find());
  return /** @type {any} */ (known.get(key));
}

/** @type {(build: keyof typeof BUILDS) => Notice[]} */
export function cratesIn(build) {
  return once(build, () => {
    /** @type {Record<string, string>[]} */
    const packages = once("metadata", () => JSON.parse(cargo("metadata", "--format-version", "1")).packages);
    // Macros and build scripts run in the compiler, and are not shipped.
    const tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none", ...BUILDS[build]);
    const linked = new Set(tree.match(/^\S+ v\S+/gm));
    const crates = packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
    const notices = crates.map(({ name, version, license, repository, manifest_path }) =>
      noticeOf({ name, version, repository, licence: license ?? undefined, folder: dirname(manifest_path) }),
    );
    return [...notices, ...KEPT.rust.map(keptNotice)];
  });
}

/** @type {(folder: string) => Notice[]} */
function insidePyodide(folder) {
  const { python, platform } = readJson(join(folder, "pyodide-lock.json")).info;
  const versions = { CPython: python, Emscripten: platform.replace("emscripten_", "").replaceAll("_", ".") };
  for (const [name, version] of Object.entries(versions)) {
    if (KEPT.pyodide.some((it) => it.name === name && it.version === version)) continue;
    throw new Error(`Pyodide now holds ${name} ${version}: check its parts against scripts/notices/kept.toml.`);
  }
  return KEPT.pyodide.map(keptNotice);
}

/** @type {(folder: string) => Notice[]} */
function npmPackage(folder) {
  return once(folder, () => {
    const { name, version, license, repository } = readJson(join(folder, "package.json"));
    const notice = noticeOf({ name, version, licence: license, repository: repository?.url ?? repository, folder });
    return name === "pyodide" ? [notice, ...insidePyodide(folder)] : [notice];
  });
}

/**
 * The packages and the engine of which a bundle holds any bytes.
 * @type {(metafile: import("esbuild").Metafile) => Notice[]}
 */
export function bundledIn({ outputs }) {
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  const notices = inputs.flatMap(([path, { bytesInOutput }]) => {
    if (bytesInOutput === 0) return [];
    const edition = /engine\/(student|full)\/ringleader_bg/.exec(path)?.[1];
    if (edition) return cratesIn(/** @type {"student" | "full"} */ (edition));
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
    return folder ? npmPackage(folder) : [];
  });
  // esbuild adds helpers of its own, such as those for decorators.
  return notices.length > 0 ? [...new Set(notices), ...npmPackage("node_modules/esbuild")] : [];
}
