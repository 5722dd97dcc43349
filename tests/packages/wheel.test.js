// The wheel, installed in a virtual environment outside the checkout. It is built around the program of `cargo build`
// and dist/ as they are, unless RINGLEADER_WHEELS names a folder that holds one. A release runs this on every system.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { assertElected, assertHoldsSite, checkout, filesIn, project, version } from "./support.js";

const isWindows = process.platform === "win32";
const user = project({ RINGLEADER_SITE: "", PYTHONPATH: "" });
const at = (...parts) => join(user.folder, ...parts);

const wheels = resolve(process.env.RINGLEADER_WHEELS ?? at("wheels"));
if (!process.env.RINGLEADER_WHEELS) {
  user.run("make", "-C", checkout, "--old-file=dist", "wheel", "WHEEL_PROFILE=dev", `WHEELS=${wheels}`);
}

// This is how pipx and uv lay out their environments.
const installed = (name) => at("my tools", "ringleader", isWindows ? "Scripts" : "bin", name);
user.run(isWindows ? "python" : "python3", "-m", "venv", at("my tools", "ringleader"));
const python = (...args) => user.run(installed("python"), ...args);
python("-m", "pip", "install", "--no-index", "--disable-pip-version-check", "--find-links", wheels, "ringleader");
const ringleader = (...args) => user.run(installed("ringleader"), ...args);

const SOLUTION = join(checkout, "python/examples/chang_roberts.py");
const CHECK = ["check", "assignment/ring", "--only", "One node starts"];
const scoreOf = (report) => JSON.parse(report).score;

test("it has the version of the other packages, and runs an election", () => {
  assert.match(readdirSync(wheels).join(), new RegExp(`^ringleader-${version}-py3-none-[^,]*\\.whl$`));
  assert.equal(ringleader("--version").trim(), `ringleader ${version}`);
  assertElected(JSON.parse(ringleader("run", "leader-dies", "--json")));
});

test("`site` writes the whole site", () => {
  ringleader("site", "public");
  assertHoldsSite(at("public"));
});

test("`serve` serves the whole site", async (t) => {
  const env = { ...process.env, RINGLEADER_SITE: "" };
  const server = spawn(installed("ringleader"), ["serve", "--port", "0"], { cwd: user.folder, env });
  const ended = once(server, "exit");
  t.after(() => server.kill() && ended);
  const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const [address] = greeting.match(/http:\/\/127\.0\.0\.1:\d+\//);
  for (const [name, bytes] of filesIn(join(checkout, "dist"))) {
    const reply = await fetch(new URL(name, address));
    assert.ok(bytes.equals(Buffer.from(await reply.arrayBuffer())), name);
  }
});

test("`view --html` finds the viewer", () => {
  user.write("run.jsonl", '{"time": 1, "node": 1, "event": "state", "role": "leader", "term": 1}');
  ringleader("view", "run.jsonl", "--html", "run.html");
  assert.ok(readFileSync(at("run.html"), "utf8").includes("ringleaderRecordings"));
});

test("`check` marks a program, even with no Python on the PATH", () => {
  const check = [installed("ringleader"), ...CHECK, "--program", SOLUTION, "--json"];
  assert.equal(scoreOf(user.run(...check)), 1);
  assert.equal(scoreOf(project({ PATH: "" }).run(...check)), 1);
});

test("`--command` takes this system's own paths", () => {
  const command = `"${installed("python")}" "${join(checkout, "starters/python/node.py")}"`;
  const report = JSON.parse(ringleader("run", "leader-dies", "--command", command, "--json"));
  assert.deepEqual(report.nodes[1].state, { heard: 1 });
});

test("a student is marked for Gradescope, and so by the autograder where that can be made", () => {
  mkdirSync(at("submission"));
  copyFileSync(SOLUTION, at("submission", "ring.py"));
  // The program is our own, and only Linux could confine it.
  const check = [...CHECK, "--unconfined"];
  ringleader(...check, "--submissions", "submission", "--gradescope", "results.json");
  assert.equal(scoreOf(readFileSync(at("results.json"))), 100);

  const autograder = () => ringleader(...check, "--autograder", "grader.zip");
  if (process.platform !== "linux" || process.arch !== "x64") return assert.throws(autograder, /Linux/);
  autograder();
  python("-m", "zipfile", "--extract", "grader.zip", "source");
  copyFileSync(at("source", "run_autograder"), at("run_autograder"));
  user.run("bash", "run_autograder");
  assert.equal(scoreOf(readFileSync(at("results", "results.json"))), 100);
});

test("an editor finds the students' library, with its types, and nothing else", () => {
  const folder = python("-c", "import ringleader; ringleader.Node.send; print(ringleader.__path__[0])").trim();
  assert.ok(readdirSync(folder).includes("py.typed"));
  const listed = python("-c", "import importlib.metadata as it; print(*it.files('ringleader'), sep='\\n')");
  const strays = listed.split(/\r?\n/).filter((path) => !/^(ringleader[/-]|\.\.|$)/.test(path));
  assert.deepEqual(strays, []);
});

test("a copy of the program, as installers make on Windows, finds the site of its original", {
  skip: isWindows,
}, () => {
  const elsewhere = project();
  const copy = join(elsewhere.folder, "bin", "ringleader");
  mkdirSync(join(elsewhere.folder, "bin"));
  copyFileSync(installed("ringleader"), copy);
  elsewhere.write("pipx", `#!/bin/sh\necho '${at("my tools")}'`);
  chmodSync(join(elsewhere.folder, "pipx"), 0o755);
  const other = project({ RINGLEADER_SITE: "", PATH: [elsewhere.folder, process.env.PATH].join(delimiter) });
  other.run(copy, "site", "public");
  assertHoldsSite(join(other.folder, "public"));

  // Any other build must not take that site for its own.
  elsewhere.write("pipx", `#!/bin/sh\necho '${elsewhere.folder}'`);
  mkdirSync(join(elsewhere.folder, "ringleader/bin"), { recursive: true });
  mkdirSync(join(elsewhere.folder, "ringleader/share/ringleader/site"), { recursive: true });
  elsewhere.write("ringleader/bin/ringleader", "another build");
  elsewhere.write("ringleader/share/ringleader/site/embed.html", "another site");
  assert.throws(() => other.run(copy, "site", "public"), /needs the built site/);
});
