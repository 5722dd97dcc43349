// Sets notices out as plain text, in which packages with the same terms share one copy of them.
import { noticeOf } from "./licences.js";

/** @typedef {import("./licences.js").Notice} Notice */

const RULE = `\n\n${"=".repeat(40)}\n`;

/** @type {<T>(items: T[], keyOf: (item: T) => string) => T[][]} */
function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

/** Two texts are the same if only their spacing, quotation marks and bullets differ. */
const wordsOf = (/** @type {string} */ text) => text.replace(/[^\p{L}\p{N}]/gu, "");
const unindented = (/** @type {string} */ text) => text.replace(/^[ \t]+|[ \t]+$/gm, "").trim();

/** @type {(notice: Notice) => string} */
function labelOf({ name, version, licence, source }) {
  const label = `${version ? `${name} ${version}` : name} (${licence})`;
  return source ? `${label}, unchanged. Its source code is at ${source}` : label;
}

/** @type {(notices: Notice[]) => string} */
export function noticesText(notices) {
  const own = noticeOf({ name: "Ringleader", licence: "MIT", folder: "." });
  const others = grouped(notices, labelOf).map(([notice]) => notice);
  others.sort((a, b) => (labelOf(a).toLowerCase() < labelOf(b).toLowerCase() ? -1 : 1));
  const texts = [own, ...others].flatMap((notice) => notice.texts.map((it) => ({ ...it, label: labelOf(notice) })));
  const sections = grouped(texts, ({ terms }) => wordsOf(terms)).map((sharers) => {
    const credits = grouped(sharers, ({ holders }) => wordsOf(holders)).map((same) => {
      const holders = unindented(same[0].holders).split("\n").filter(Boolean);
      return [...same.map(({ label }) => `- ${label}`), ...holders.map((line) => `  ${line}`)].join("\n");
    });
    return [...credits, unindented(sharers[0].terms)].join("\n\n");
  });
  const heading =
    "Licences of Ringleader, and of the software that it holds.\n" +
    "Each section names some software and its copyright holders, and then gives the terms for all of it.";
  return `${[heading, ...sections].join(RULE)}\n`;
}

/**
 * The same as a comment that minifiers keep, with nothing in it that could end it or a script element.
 * @type {(notices: Notice[]) => string}
 */
export const noticesComment = (notices) =>
  `/*! ${noticesText(notices).replace(/\*(?=\/)|<(?=!--|\/?script)/gi, "$& ")}*/\n`;
