// Turns one page of Markdown into HTML, with the same syntax and anchors as GitHub, where it is also read.
import { decodeHTML } from "entities";
import Slugger from "github-slugger";
import hljs from "highlight.js";
import { Marked, Renderer } from "marked";

/**
 * A heading, and the plain text under it.
 * @typedef {{ depth: number, id: string, heading: string, text: string }} Section
 */

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** @type {(text: string) => string} */
export const escapeHtml = (text) => text.replace(/[&<>"']/g, (character) => ENTITIES[character]);

/** @type {(html: string) => string} */
const textOf = (html) =>
  decodeHTML(html.replace(/<[^>]*>/g, ""))
    .replace(/\s+/g, " ")
    .trim();

/**
 * `resolve` gives the address that a link or a picture has in the site, or null if the site does not hold it.
 * @type {(markdown: string, resolve: (href: string) => string | null) => { html: string, sections: Section[] }}
 */
export function render(markdown, resolve) {
  const slugger = new Slugger();
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth }) {
        const html = this.parser.parseInline(tokens);
        const id = slugger.slug(textOf(html));
        return `<h${depth} id="${id}"><a href="#${id}">${html}</a></h${depth}>\n`;
      },
      link({ href, tokens }) {
        const [address, html] = [resolve(href), this.parser.parseInline(tokens)];
        return address === null ? `${html} (in the source)` : `<a href="${escapeHtml(address)}">${html}</a>`;
      },
      image({ href, text }) {
        const address = escapeHtml(resolve(href) ?? href);
        return `<a href="${address}"><img src="${address}" alt="${escapeHtml(text)}"></a>`;
      },
      code({ text, lang = "" }) {
        const html = hljs.getLanguage(lang) ? hljs.highlight(text, { language: lang }).value : escapeHtml(text);
        return `<pre tabindex="0"><code>${html}</code></pre>\n`;
      },
      table(token) {
        const table = Renderer.prototype.table.call(this, token).replaceAll("<th></th>", "<td></td>");
        return `<div class="scroll" tabindex="0">${table}</div>\n`;
      },
    },
  });
  const html = marked.parse(markdown, { async: false });
  const parts = html.matchAll(/<h(\d) id="([^"]*)">(.*?)<\/h\1>(.*?)(?=<h\d id=|$)/gs);
  const sections = [...parts].map(([, depth, id, heading, body]) => ({
    depth: Number(depth),
    id,
    heading: textOf(heading),
    text: textOf(body),
  }));
  return { html, sections };
}
