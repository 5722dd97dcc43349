// Installs the packages as their users do, in a folder outside the checkout, and runs an election.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const checkout = fileURLToPath(new URL("../../", import.meta.url));
export const { version } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));

/** An empty folder, removed after the tests, with ways to write and run in it. */
export function project(env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ringleader-"));
  after(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    write: (name, text) => writeFileSync(join(folder, name), text),
    run: (command, ...args) =>
      execFileSync(command, args, { cwd: folder, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" }),
  };
}

/** Its dependencies stay compiled from one run to the next, without optimisation. */
export const rustProject = () =>
  project({ CARGO_TARGET_DIR: join(checkout, "target/installed"), CARGO_PROFILE_DEV_OPT_LEVEL: "0" });

export function npmInstall(user, specifier) {
  user.write("package.json", JSON.stringify({ private: true, type: "module" }));
  user.run("npm", "install", "--no-audit", "--no-fund", specifier);
}

export const ELECTION = `
  import { ready, Simulation } from "ringleader";
  await ready;
  const sim = new Simulation({ algorithm: "chang-roberts", leader: 5 });
  sim.crash(5);
  sim.start(1);
  sim.run();
  const report = sim.snapshot();
`;

export function assertElected(report) {
  assert.deepEqual(report.leaders, [4]);
  assert.equal(report.messages.total, 11);
}

/** The name and the bytes of each file that is not hidden, in order. */
export function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).map((name) => name.replaceAll("\\", "/"));
  const shown = names.filter((name) => !/(^|\/)\./.test(name) && statSync(join(folder, name)).isFile());
  return new Map(shown.sort().map((name) => [name, readFileSync(join(folder, name))]));
}

export function assertHoldsSite(folder) {
  const [copy, site] = [folder, join(checkout, "dist")].map(filesIn);
  assert.deepEqual([...copy.keys()], [...site.keys()]);
  for (const [name, bytes] of site) assert.ok(bytes.equals(copy.get(name)), name);
}

export function assertRunsInNode(user) {
  user.write("elect.js", `${ELECTION} console.log(JSON.stringify(report));`);
  assertElected(JSON.parse(user.run("node", "elect.js")));
}

/** `source` is how `cargo install` is told where the crate is. */
export function assertCommandLineInstalls(user, ...source) {
  user.run("cargo", "install", "--debug", "--locked", "--root", ".", ...source);
  assertElected(JSON.parse(user.run("bin/ringleader", "run", "leader-dies", "--json")));
}
