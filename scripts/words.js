// Turns each catalogue words/en/page/AREA.ftl into the module "#words/AREA", with its keys and arguments as types.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { readFluent, variablesOf, writeFluent } from "./languages/fluent.js";
import { languages } from "./languages/translation.js";

const CATALOGUES = "words/en/page";
const MODULES = "target/words";

/** @param {import("@fluent/syntax").Message} message */
function argumentsOf(message) {
  const fields = [...variablesOf(message).types].map(([name, type]) => `"${name}": ${type}`);
  return fields.length > 0 ? `[values: { ${fields.join("; ")} }]` : "[]";
}

/** A language's name for itself, as a menu lists it. @param {string} tag */
function nameOf(tag) {
  const [first, ...rest] = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return first.toLocaleUpperCase(tag) + rest.join("");
}

/** A browser that is too old may run neither Fluent nor a language's pack, so it gets its one sentence ready-made. */
function writeTooOld() {
  const sentences = ["en", ...languages()].flatMap((tag) => {
    const file = `words/${tag}/page/widget-loading.ftl`;
    const message = existsSync(file) && readFluent(file).find(({ id }) => id.name === "browser-too-old");
    return message ? [[tag, message.value?.elements[0].value]] : [];
  });
  writeFileSync(join(MODULES, "too-old.js"), `export default ${JSON.stringify(Object.fromEntries(sentences))};\n`);
  writeFileSync(join(MODULES, "too-old.d.ts"), "declare const texts: Record<string, string>;\nexport default texts;\n");
}

export function writeWords() {
  mkdirSync(MODULES, { recursive: true });
  writeTooOld();
  const offered = languages().map((tag) => ({ tag, name: nameOf(tag) }));
  writeFileSync(join(MODULES, "languages.js"), `export default ${JSON.stringify(offered)};\n`);
  writeFileSync(
    join(MODULES, "languages.d.ts"),
    "declare const languages: { tag: string; name: string }[];\nexport default languages;\n",
  );
  // A language pack holds all the catalogues together, so no two may share a key.
  const homes = new Map();
  for (const file of readdirSync(CATALOGUES)) {
    const messages = readFluent(join(CATALOGUES, file));
    for (const { id } of messages) {
      if (homes.has(id.name)) throw new Error(`${CATALOGUES}/${file}: ${id.name} is also in ${homes.get(id.name)}`);
      homes.set(id.name, file);
    }
    const types = messages.map((message) => `  "${message.id.name}": ${argumentsOf(message)};\n`).join("");
    const module = join(MODULES, basename(file, ".ftl"));
    writeFileSync(`${module}.js`, `export default { english: ${JSON.stringify(writeFluent(messages))} };\n`);
    writeFileSync(
      `${module}.d.ts`,
      `export type Messages = {\n${types}};\n` +
        "declare const catalogue: { english: string; messages?: Messages };\nexport default catalogue;\n",
    );
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeWords();
