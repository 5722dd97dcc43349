import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { CONTENTS, manualSources, navigation, renderPages } from "../../scripts/manual/pages.js";

const sources = manualSources();
const { pages, pictures } = renderPages(sources);
const renderOne = (markdown) => renderPages(new Map([["docs/a.md", `# A\n\n## It's \`on\`\n\n${markdown}`]])).pages[0];

test("a link to a missing file, picture or heading is refused by name", () => {
  for (const href of ["gone.md", "images/gone.webp", "../starters/gone.go", "#gone", "a.md#gone"]) {
    assert.throws(() => renderOne(`[x](${href})`), { message: `docs/a.md: ${href} leads nowhere.` });
  }
  assert.match(renderOne("[x](a.md#its-on)").html, /<a href="a.html#its-on">x<\/a>/);
});

test("the README's links lead somewhere too", () => {
  renderPages(new Map(sources).set("README.md", readFileSync("README.md", "utf8")));
});

test("in the site, every link leads to an anchor or a picture that it holds", () => {
  const held = pages.flatMap(({ address, sections }) => [address, ...sections.map(({ id }) => `${address}#${id}`)]);
  const links = pages.flatMap(({ html }) => [...html.matchAll(/<a href="(?!https?:|#)([^"]*)"/g)].map(([, it]) => it));
  assert.ok(links.length > 200);
  assert.deepEqual(
    links.filter((link) => !held.includes(link) && !pictures.has(`docs/${link}`)),
    [],
  );
});

test("the contents list every page once, and every picture is shown", () => {
  const listed = navigation(sources.get(CONTENTS)).flatMap(({ links }) => links.map(({ address }) => address));
  assert.deepEqual([...listed, "index.html"].sort(), pages.map(({ address }) => address).sort());
  assert.deepEqual(
    readdirSync("docs/images").filter((name) => !pictures.has(`docs/images/${name}`)),
    [],
  );
});
