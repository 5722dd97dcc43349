// The site, and each file that leaves it, carries the licences of what it holds.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { browserTest, dist, distUrl } from "./support/harness.js";
import { choose, saveBy } from "./support/publish.js";

const read = (path) => readFileSync(path, "utf8");
const built = (name) => read(join(dist, name));
const WIDGET = ["Ringleader", "lit-html", "@fluent/bundle", "fluent-bundle", "Rust's standard library,"];
const PYTHON = ["pyodide", "CPython", "Emscripten", "zlib", "bzip2", "libffi", "mpdecimal", "Expat", "SQLite,"];

function assertNames(text, names, file) {
  for (const name of names) assert.ok(text.includes(`- ${name} `), `${file} does not name ${name}`);
  assert.ok(text.includes("Permission is hereby granted"), `${file} has no terms`);
}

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
  for (const file of ["ringleader.js", "embed.html", "course.js", "npm/module.js", "lab.js", "python.js"]) {
    const text = built(file);
    // Each gzip stream begins so in base64.
    const modules = text.match(/H4sI[\w+/]{9999}[\w+/]*/g).map((it) => gunzipSync(Buffer.from(it, "base64")));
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

browserTest("the course page links to NOTICES, and its exports carry theirs", async (page) => {
  const texts = ['title = "Python"\nalgorithm = "program"\nprogram.example = "bully"'];
  const tools = await choose(page, { texts, address: `${distUrl}index.html#instructors` });
  assert.equal(await page.getByRole("link", { name: "their licences" }).getAttribute("href"), "NOTICES");

  const held = [...WIDGET, ...PYTHON, "@codemirror/view", "calamine"];
  assertNames(read(await saveBy(tools, "Download offline page")), held, "the offline page");
  const scorm = unzipSync(readFileSync(await saveBy(tools, "Download SCORM package")));
  assertNames(strFromU8(scorm["index.html"]), held, "the SCORM package");
});
