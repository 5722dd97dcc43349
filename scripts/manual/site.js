// Writes the manual as static pages. It is built in Node, like the rest of the site, so a build needs no Python.
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { TARGET } from "../browsers.js";
import { buildScript } from "../bundle.js";
import { escapeHtml } from "./markdown.js";
import { CONTENTS, manualSources, navigation, renderPages } from "./pages.js";

/**
 * @typedef {import("./pages.js").Page} Page
 * @typedef {import("./pages.js").Group} Group
 */

const SEARCH = {
  address: "search.html",
  title: "Search",
  html: `<h1>Search</h1>
<p id="found" role="status"></p>
<ol id="results"></ol>
<noscript><p>Search needs JavaScript.</p></noscript>
<script src="search.js"></script>`,
  sections: [],
};

/** @type {(groups: Group[], here: string) => string} */
function menu(groups, here) {
  const folds = groups.map(({ heading, links }, index) => {
    const items = links.map(({ label, address }) => {
      const current = address === here ? ' aria-current="page"' : "";
      return `<li><a href="${address}"${current}>${escapeHtml(label)}</a></li>`;
    });
    const open = index === 0 || links.some(({ address }) => address === here) ? " open" : "";
    return `<details${open}><summary>${escapeHtml(heading)}</summary><ul>${items.join("")}</ul></details>`;
  });
  return folds.join("\n");
}

/** @type {(sections: Page["sections"]) => string} */
function outline(sections) {
  const items = sections
    .filter(({ depth }) => depth === 2 || depth === 3)
    .map(({ depth, id, heading }) => `<li class="depth-${depth}"><a href="#${id}">${escapeHtml(heading)}</a></li>`);
  if (items.length < 2) return "";
  return `<nav id="outline" aria-label="On this page"><b>On this page</b><ul>${items.join("")}</ul></nav>`;
}

/** @type {(pages: Page[]) => import("../../www/src/manual/passage.js").Passage[]} */
const passages = (pages) =>
  pages.flatMap(({ address, title, sections }) =>
    sections.map(({ depth, id, heading, text }) => ({
      address: depth === 1 ? address : `${address}#${id}`,
      page: title,
      heading,
      text,
    })),
  );

/** @type {(folder: string) => Promise<void>} */
export async function writeManual(folder) {
  const sources = manualSources();
  const { pages, pictures } = renderPages(sources);
  const groups = navigation(sources.get(CONTENTS) ?? "");
  const template = await readFile("www/manual.html", "utf8");

  await mkdir(folder, { recursive: true });
  for (const { address, title, html, sections } of [...pages, SEARCH]) {
    /** @type {Record<string, string>} */
    const parts = { title: escapeHtml(title), page: html, menu: menu(groups, address), outline: outline(sections) };
    await writeFile(
      join(folder, address),
      template.replace(/<!-- (\w+) -->/g, (_, name) => parts[name]),
    );
  }
  for (const picture of pictures) await cp(picture, join(folder, relative("docs", picture)));

  // The text goes inside the script, since a page that is opened from a folder cannot fetch it.
  const searched = passages(pages.filter(({ source }) => source !== CONTENTS && source.endsWith(".md")));
  const settings = { bundle: true, minify: true, target: TARGET };
  const search = { entryPoints: ["www/src/manual/search.ts"], define: { PASSAGES: JSON.stringify(searched) } };
  await writeFile(join(folder, "search.js"), await buildScript({ ...settings, ...search }));
  await build({ ...settings, entryPoints: ["www/src/manual/manual.css"], outdir: folder });
}
