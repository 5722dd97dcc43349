// The manual's search page. Every other page's search box is a plain form that leads here.
import { html, render } from "lit";
import MiniSearch, { type SearchResult } from "minisearch";
import { find } from "../course/find";
import type { Passage } from "./passage";

/** Filled in by scripts/manual/site.js. */
declare const PASSAGES: Passage[];

const MOST_RESULTS = 20;
const [BEFORE, EXCERPT] = [60, 220];

/** People type questions, whose small words would have to be found too. */
const STOP_WORDS = new Set("a an and do does how i in is it my of on the to where with".split(" "));

const index = new MiniSearch({
  fields: ["page", "heading", "text"],
  tokenize: (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [],
  processTerm: (term) => (STOP_WORDS.has(term.toLowerCase()) ? null : term.toLowerCase()),
  searchOptions: { boost: { heading: 3 }, prefix: (term) => term.length > 2 },
});
index.addAll(PASSAGES.map((passage, id) => ({ ...passage, id })));

/** Looks for all the words as typed. Only if no passage has them does it allow slips and missing words. */
function search(query: string): SearchResult[] {
  const exact = index.search(query, { combineWith: "AND" });
  return exact.length ? exact : index.search(query, { fuzzy: 0.2 });
}

/** Some of `text` from just before the first of `terms`, with each of them marked. */
function excerpt(text: string, terms: string[]) {
  // A term holds only letters and digits, so it needs no escaping.
  const pattern = new RegExp(`\\b(${terms.join("|")})\\b`, "i");
  const first = text.search(pattern);
  const start = first > BEFORE ? text.lastIndexOf(" ", first - BEFORE) + 1 : 0;
  const end = text.indexOf(" ", start + EXCERPT);
  const shown = `${start ? "… " : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
  return shown.split(pattern).map((part, place) => (place % 2 ? html`<mark>${part}</mark>` : part));
}

function result({ id, terms }: SearchResult) {
  const { address, page, heading, text } = PASSAGES[id] as Passage;
  const title = heading === page ? page : `${page} › ${heading}`;
  return html`<li><a href=${address}>${title}</a><p>${excerpt(text, terms)}</p></li>`;
}

function summary(query: string, count: number): string {
  if (!query) return "Type a word in the box above.";
  if (count > MOST_RESULTS) return `The best ${MOST_RESULTS} of ${count} results for “${query}”.`;
  return `${count || "No"} ${count === 1 ? "result" : "results"} for “${query}”.`;
}

function show(query: string): void {
  const results = search(query);
  find("#found").textContent = summary(query.trim(), results.length);
  render(results.slice(0, MOST_RESULTS).map(result), find("#results"));
}

const box = find<HTMLInputElement>("[name=q]");
box.value = new URLSearchParams(location.search).get("q") ?? "";
box.addEventListener("input", () => show(box.value));
// Back from a result then returns to the same list.
box.addEventListener("change", () => history.replaceState(null, "", `?${new URLSearchParams({ q: box.value })}`));
show(box.value);
