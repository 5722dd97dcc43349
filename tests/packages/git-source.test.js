import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkout, project } from "./support.js";

test("cargo finds one program to install from a git URL, and it is the command line", () => {
  const repository = project();
  const git = (...args) => repository.run("git", "--work-tree", checkout, ...args);
  repository.run("git", "init");
  git("add", "--all");
  git("-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--no-gpg-sign", "--message", "Test");

  // Cargo refuses to replace a file once it has chosen a package, and before it fetches or compiles anything.
  const user = project({ CARGO_HOME: project().folder });
  mkdirSync(join(user.folder, "bin"));
  user.write("bin/ringleader", "");
  assert.throws(
    () => user.run("cargo", "install", "--root", ".", "--git", pathToFileURL(repository.folder).href),
    /binary `ringleader` already exists/,
  );
});
