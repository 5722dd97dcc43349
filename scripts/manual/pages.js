// Reads the manual's pages, and checks every link between them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { render } from "./markdown.js";

/**
 * @typedef {{ source: string, address: string, title: string } & ReturnType<typeof render>} Page
 * @typedef {{ heading: string, links: { label: string, address: string }[] }} Group
 */

export const CONTENTS = "docs/README.md";
const STARTERS = "starters";

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8");
/** @type {(source: string) => string} */
const addressOf = (source) => (source === CONTENTS ? "index.html" : `${posix.parse(source).name.toLowerCase()}.html`);

/** The starters as one page, since a reader of the site may have no checkout. */
function startersPage() {
  const files = readdirSync(STARTERS).flatMap((folder) =>
    readdirSync(`${STARTERS}/${folder}`)
      .filter((name) => /\.(go|java|mjs|py|rs|toml)$/.test(name))
      .map((name) => `${folder}/${name}`),
  );
  const listings = files.map(
    (file) => `## ${file}\n\n\`\`\`${posix.extname(file).slice(1)}\n${read(`${STARTERS}/${file}`)}\`\`\``,
  );
  return ["# Starters", ...listings].join("\n\n");
}

/** The Markdown of each page, by its path in the repository. */
export function manualSources() {
  const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
  const paths = [...docs.map((name) => `docs/${name}`), "CHANGELOG.md", "CONTRIBUTING.md", "SECURITY.md"];
  return new Map(paths.map((path) => [path, read(path)])).set(STARTERS, startersPage());
}

/**
 * Returns the pages and the paths of their pictures. It throws if a link leads to no file or no heading.
 * @type {(sources: Map<string, string>) => { pages: Page[], pictures: Set<string> }}
 */
export function renderPages(sources) {
  /** @type {{ source: string, href: string, target: string, anchor?: string }[]} */
  const links = [];
  const pictures = new Set();
  const pages = [...sources].map(([source, markdown]) => {
    const rendered = render(markdown, (href) => {
      if (/^https?:/.test(href)) return href;
      const [file, anchor] = href.split("#");
      const target = file ? posix.join(posix.dirname(source), file) : source;
      links.push({ source, href, target, anchor });
      if (sources.has(target)) return addressOf(target) + (anchor ? `#${anchor}` : "");
      if (target.startsWith(`${STARTERS}/`)) {
        return `${addressOf(STARTERS)}#${target.slice(STARTERS.length).toLowerCase().replace(/\W/g, "")}`;
      }
      if (!target.endsWith(".webp")) return null;
      pictures.add(target);
      return posix.relative("docs", target);
    });
    return { source, address: addressOf(source), title: rendered.sections[0].heading, ...rendered };
  });

  const broken = links.filter(({ target, anchor }) => {
    const page = pages.find(({ source }) => source === target);
    return page ? anchor && !page.sections.some(({ id }) => id === anchor) : !existsSync(target);
  });
  if (broken.length) throw new Error(broken.map(({ source, href }) => `${source}: ${href} leads nowhere.`).join("\n"));
  return { pages, pictures };
}

/**
 * The navigation is the contents page: a group for each heading, and a link for each table row that begins with one.
 * @type {(contents: string) => Group[]}
 */
export function navigation(contents) {
  const [, ...parts] = contents.split(/^## /m);
  return parts.map((part) => ({
    heading: part.split("\n")[0].trim(),
    links: [...part.matchAll(/^\| \[(.+?)\]\((.+?)\)/gm)].map(([, label, href]) => ({
      label,
      address: addressOf(href),
    })),
  }));
}
