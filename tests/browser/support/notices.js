// What the notices of a script, a page or the site must name.
import assert from "node:assert/strict";

export const WIDGET = ["Ringleader", "lit-html", "@fluent/bundle", "fluent-bundle", "Rust's standard library,"];
export const PYTHON = ["pyodide", "CPython", "Emscripten", "zlib", "bzip2", "libffi", "mpdecimal", "Expat", "SQLite,"];

export function assertNames(text, names, file) {
  for (const name of names) assert.ok(text.includes(`- ${name} `), `${file} does not name ${name}`);
  assert.ok(text.includes("Permission is hereby granted"), `${file} has no terms`);
}
