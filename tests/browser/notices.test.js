// The site and each of its scripts carry the licences of what they hold. The tests of each export check its own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dist } from "./support/harness.js";
import { assertNames, PYTHON, WIDGET } from "./support/notices.js";

const read = (path) => readFileSync(path, "utf8");
const built = (name) => read(join(dist, name));

test("NOTICES names every package that the page's source imports", () => {
  const sources = readdirSync("www/src", { recursive: true }).filter((it) => it.endsWith(".ts"));
  const imports = sources.flatMap((it) => [
    ...read(join("www/src", it)).matchAll(/^import (?!type )[^;]*?from "((@[\w-]+\/)?\w[\w.-]*)/gm),
  ]);
  // `lit` itself only passes on what its parts export.
  const packages = new Set(imports.map(([, name]) => (name === "lit" ? "lit-html" : name)));
  assert.ok(packages.size > 10);
  assertNames(built("NOTICES"), [...packages, ...WIDGET, ...PYTHON, "clap", "windows-sys"], "NOTICES");
});

test("a script names every crate whose source files its engine mentions", () => {
  for (const file of ["embed.html", "lab.js", "python.js"]) {
    const text = built(file);
    // Each xz stream begins so in base64.
    const modules = text
      .match(/\/Td6WFoA[\w+/]{9999}[\w+/]*/g)
      .map((it) => execFileSync("xz", ["--decompress"], { input: Buffer.from(it, "base64"), maxBuffer: Infinity }));
    const paths = modules.flatMap((it) => [
      ...it.toString("latin1").matchAll(/registry\/src\/[^/]+\/([\w-]+)-(\d[^/]*)/g),
    ]);
    const crates = new Set(paths.map(([, name, version]) => `${name} ${version}`));
    assert.ok(crates.size > 10, file);
    assertNames(text, crates, file);
  }
});

test("a script names what it holds, and not what it does not", () => {
  for (const file of ["ringleader.js", "embed.html", "npm/module.js"]) {
    assertNames(built(file), WIDGET, file);
    assert.doesNotMatch(built(file), /- (CPython|clap|@codemirror\/view) /, file);
  }
  assertNames(built("programs.js"), ["@codemirror/view", "@lezer/python"], "programs.js");
  assertNames(built("tools.js"), ["@observablehq/plot", "d3-scale", "fflate"], "tools.js");
  assertNames(built("manual/search.js"), ["minisearch"], "search.js");
  assertNames(built("python.js"), PYTHON, "python.js");
  assert.match(built("python.js"), /Its source code is at https:\/\/github.com\/pyodide\/pyodide/);
});

test("the course page links to NOTICES", () => assert.ok(built("index.html").includes('<a href="NOTICES"')));
