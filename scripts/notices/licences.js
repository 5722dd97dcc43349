// The licences under which Ringleader may ship others' work, and how one package's notice is found.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import parseExpression from "spdx-expression-parse";

/**
 * @typedef {object} Notice
 * @property {string} name
 * @property {string} [version]
 * @property {string} licence Those of its licences under which it is shipped.
 * @property {string} [source] Where its source is to be had, if its licence asks that this be told.
 * @property {{ holders: string, terms: string }[]} texts
 */
/** @typedef {{ name: string, version?: string, licence: string, source?: string, copyright?: string, terms?: string[] }} Kept */
/** @typedef {{ name: string, version?: string, licence?: string, repository?: string, folder: string }} Package */

/** Each has words by which its text is known. Of a choice, the first in this order is taken. */
const ALLOWED = {
  MIT: /Permission is hereby granted, free of charge, to any person obtaining a copy of this software/,
  ISC: /Permission to use, copy, modify, and(\/or)? distribute this software for any purpose with or without fee/,
  "BSD-2-Clause": /Redistribution and use in source and binary forms/,
  "BSD-3-Clause": /Redistribution and use in source and binary forms/,
  "Apache-2.0": /Apache License,? Version 2\.0, January 2004/,
  Zlib: /Altered source versions must be plainly marked as such/,
  "Unicode-3.0": /UNICODE LICENSE V3/,
  Unlicense: /This is free and unencumbered software released into the public domain/,
  "MPL-2.0": /Mozilla Public License,? Version 2\.0/,
};
/** Its text names no holder, so one copy serves all, even a package that leaves it out. */
const APACHE = "Apache-2.0";
/** Whoever ships under it must say where the source is. */
const MPL = "MPL-2.0";

const LICENCE_FILE = /^(un)?licen[cs]e|^copying/i;
const START_OF_TERMS =
  /^\s*(Permission (is hereby|to use)|Redistribution and use|This software is provided|NOTICE TO USER)/m;

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8").replace(/\r\n/g, "\n").trim();
/** @type {(name: string) => string} */
const keptText = (name) => read(`scripts/notices/texts/${name}.txt`);

export const KEPT = /** @type {Record<"packages" | "rust" | "pyodide", Kept[]>} */ (
  parse(read("scripts/notices/kept.toml"))
);

/** @type {(entry: Kept) => Notice} */
export function keptNotice({ name, version, licence, source, copyright = "", terms = licence.split(/ AND | WITH /) }) {
  return { name, version, licence, source, texts: terms.map((it) => ({ holders: copyright, terms: keptText(it) })) };
}

/**
 * The sets of licences that would each satisfy an SPDX expression.
 * @type {(expression: import("spdx-expression-parse").Info) => string[][]}
 */
function choices(expression) {
  if ("license" in expression) return [[expression.license]];
  const [left, right] = [choices(expression.left), choices(expression.right)];
  return expression.conjunction === "or" ? [...left, ...right] : left.flatMap((a) => right.map((b) => [...a, ...b]));
}

/** @type {(declared: string) => (keyof typeof ALLOWED)[][]} */
function allowedChoices(declared) {
  const order = Object.keys(ALLOWED);
  /** @type {(choice: string[]) => number} */
  const rank = (choice) => choice.reduce((sum, it) => sum + order.indexOf(it), 0);
  try {
    // Older crates write a choice as "MIT/Apache-2.0".
    const all = choices(parseExpression(declared.replace(/\s*\/\s*/g, " OR ")));
    const allowed = all.filter((choice) => choice.every((it) => order.includes(it)));
    return /** @type {(keyof typeof ALLOWED)[][]} */ (allowed.sort((a, b) => rank(a) - rank(b)));
  } catch {
    return [];
  }
}

/** @type {(folder: string, pattern: RegExp) => string[]} */
function textsIn(folder, pattern) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => pattern.test(name));
  entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((it) =>
    it.isDirectory() ? textsIn(join(folder, it.name), /./) : read(join(folder, it.name)),
  );
}

/**
 * Parts a text into who holds the copyright and the terms, so that packages with the same terms can share them.
 * @type {(text: string) => Notice["texts"][number]}
 */
function parted(text) {
  const start = Math.max(0, text.search(START_OF_TERMS));
  const holders = text.slice(0, start).replace(/^[#(\s]*(The )?(MIT|ISC|BSD 3-Clause) Licen[cs]e( \(MIT\)|\))?$/im, "");
  return { holders: holders.trim(), terms: text.slice(start) };
}

/**
 * Throws if the package has no licence that is allowed, or no text of one.
 * @type {(shipped: Package) => Notice}
 */
export function noticeOf({ name, version, licence: declared = "no licence", repository, folder }) {
  const allowed = allowedChoices(declared);
  if (allowed.length === 0) {
    throw new Error(`${name} is under ${declared}, which is not allowed: see scripts/notices/licences.js.`);
  }
  const files = textsIn(folder, LICENCE_FILE);
  /** @type {(licence: keyof typeof ALLOWED) => Notice["texts"][number] | undefined} */
  const textOf = (licence) => {
    if (licence === APACHE) {
      const holders = files.join("\n").match(/Copyright (\(c\) )?\d{4}.*/g) ?? [];
      return { holders: [...new Set(holders)].join("\n"), terms: keptText(APACHE) };
    }
    const own = files.find((text) => ALLOWED[licence].test(text.replace(/\s+/g, " ")));
    const kept = KEPT.packages.find((it) => it.name === name && it.licence === licence);
    return own ? parted(own) : kept && keptNotice(kept).texts[0];
  };
  const chosen = allowed.find((choice) => choice.every(textOf));
  if (!chosen) throw new Error(`${name} ships no text of ${declared}: add its notice to scripts/notices/kept.toml.`);

  const source = chosen.includes(MPL) ? repository?.replace(/^git\+|\.git$/g, "") : undefined;
  if (chosen.includes(MPL) && !source)
    throw new Error(`${name} is under ${MPL}, but does not say where its source is.`);
  const further = textsIn(folder, /^notice/i).map((terms) => ({ holders: "", terms }));
  const texts = [...chosen.flatMap((it) => textOf(it) ?? []), ...further];
  return { name, version, licence: chosen.join(" AND "), source, texts };
}
