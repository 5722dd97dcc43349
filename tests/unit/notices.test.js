// How a package's notice is found, and when the build stops.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { runInNewContext } from "node:vm";
import { noticeOf } from "../../scripts/notices/licences.js";
import { cratesIn } from "../../scripts/notices/shipped.js";
import { noticesComment, noticesText } from "../../scripts/notices/text.js";

const read = (path) => readFileSync(path, "utf8");
const terms = (name) => read(`scripts/notices/texts/${name}.txt`);
const mit = (holder) => `MIT License\n\nCopyright ${holder}\n\n${terms("MIT")}`;
const scratch = mkdtempSync(join(tmpdir(), "notices-"));
after(() => rmSync(scratch, { recursive: true }));

function notice(licence, files, more = {}) {
  const folder = mkdtempSync(join(scratch, "package-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return noticeOf({ name: "sample", version: "1.0", licence, folder, ...more });
}

test("a licence that is not allowed stops the build", () => {
  for (const licence of [undefined, "GPL-3.0-only", "MIT AND GPL-2.0-only", "SEE LICENSE IN LICENSE"]) {
    assert.throws(() => notice(licence, { LICENSE: mit("A") }), /sample is under .* not allowed/);
  }
  assert.equal(notice("GPL-2.0-only OR MIT", { LICENSE: mit("A") }).licence, "MIT");
});

test("so does a text that is missing, or is of another licence", () => {
  assert.throws(() => notice("MIT", {}), /sample ships no text of MIT/);
  assert.throws(() => notice("ISC", { LICENSE: mit("A") }), /no text of ISC/);
  assert.throws(() => notice("MIT AND BSD-3-Clause", { LICENSE: mit("A") }), /no text/);
});

test("a package under the MPL says where its source is", () => {
  const files = { LICENSE: terms("MPL-2.0") };
  assert.throws(() => notice("MPL-2.0", files), /where its source is/);
  const text = noticesText([notice("MPL-2.0", files, { repository: "git+https://example.org/sample.git" })]);
  assert.match(text, /source code is at https:\/\/example.org\/sample$/m);
});

test("the same terms stand once, with every holder and any NOTICE file", () => {
  const text = noticesText([
    notice("MIT", { LICENSE: mit("A") }, { name: "a" }),
    notice("MIT/Apache-2.0", { "license-mit": mit("B").replaceAll("\n", "\r\n  ") }, { name: "b" }),
    notice("Apache-2.0", { NOTICE: "Made by C." }, { name: "c" }),
  ]);
  assert.equal(text.match(/Permission is hereby granted/g).length, 1);
  for (const part of ["- a 1.0 (MIT)\n  Copyright A", "- b 1.0 (MIT)\n  Copyright B", "Made by C.", "Apache License"]) {
    assert.ok(text.includes(part), part);
  }
});

test("no text can end its comment, or the script element around it", () => {
  const comment = noticesComment([notice("MIT", { LICENSE: mit("**/ ran = true /* <!-- <script> </SCRIPT>") })]);
  assert.equal(runInNewContext(`var ran = false; ${comment} ran`), false);
  assert.doesNotMatch(comment, /<!--|<\/?script/i);
});

test("the command line's own notices are current, and name every dependency of every system", () => {
  const kept = read("src/cli/NOTICES").replaceAll("\r\n", "\n");
  assert.ok(kept === noticesText(cratesIn("command-line")), "Run `node scripts/notices/command-line.js`.");
  for (const name of ["clap", "zip", "landlock", "windows-sys", "objc2"]) assert.ok(kept.includes(`- ${name} `), name);
});
