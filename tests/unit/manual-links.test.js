import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const read = (path) => readFileSync(path, "utf8");
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
const anchorsIn = (path) => [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));

test("every link within the manual leads to a file and a heading that exist", () => {
  const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));
  let links = 0;
  for (const page of ["README.md", "CHANGELOG.md", ...pages.map((name) => `docs/${name}`)]) {
    for (const [link, file, anchor] of read(page).matchAll(/\]\((?!http)([^)#\s]*)(?:#([^)]*))?\)/g)) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (anchor && target.endsWith(".md")) assert.ok(anchorsIn(target).includes(anchor), `${page}: ${link}`);
      links += 1;
    }
  }
  assert.ok(links > 50);
});
