import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertCommandLineInstalls, checkout, rustProject } from "./support.js";

test("the packaged crate installs a command line that runs an election", () => {
  const user = rustProject();
  const manifest = join(checkout, "Cargo.toml");
  user.run("cargo", "package", "--manifest-path", manifest, "--target-dir", ".", "--no-verify", "--allow-dirty");
  const crate = readdirSync(join(user.folder, "package")).find((name) => name.endsWith(".crate"));
  user.run("tar", "-xzf", join("package", crate));
  assertCommandLineInstalls(user, "--path", crate.replace(/\.crate$/, ""));
});

test("the tests change no library's features, so the crate is not compiled again for them", () => {
  const { run } = rustProject();
  const tree = ["tree", "--manifest-path", join(checkout, "Cargo.toml"), "--prefix=none", "--no-dedupe"];
  const libraries = (edges) => new Set(run("cargo", ...tree, "--format={p} {f}", "--edges", edges).split("\n"));
  const tested = libraries("normal,build,dev");
  const changed = [...libraries("normal,build")].filter((it) => !tested.has(it));
  assert.deepEqual(changed, []);
});
