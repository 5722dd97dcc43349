// Trunk's last step: adds the scripts and embed.html to the site that it has staged.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { assemble } from "./course-page.js";
import { buildEngine, builtEngine } from "./engine.js";
import { bundleLab } from "./lab.js";
import { compare, languages, packScript } from "./languages/translation.js";
import { writeManual } from "./manual/site.js";
import { writeModule } from "./module.js";
import { allNotices } from "./notices/site.js";
import { renderOpening } from "./opening/render.js";
import { bundlePrograms } from "./programs.js";

const { TRUNK_STAGING_DIR: site, TRUNK_PROFILE: profile, RINGLEADER_KEEP_ENGINE: keepsEngine } = process.env;
if (!site) throw new Error("Trunk runs this script: use `make dev` or `make dist`.");

const options = { release: profile === "release" };
/** @type {(name: string, text: string) => Promise<void>} */
const publish = (name, text) => writeFile(join(site, name), text);

const engineOf = keepsEngine ? builtEngine : buildEngine;
const full = await engineOf("full", options);
const student = options.release ? await engineOf("student", options) : full;

console.log("==> Bundling the page.");
const widget = await bundle("www/src/ringleader.ts", student, options);
await publish("ringleader.js", widget);
const staged = await readFile(join(site, "index.html"), "utf8");
await publish("index.html", assemble(staged, await renderOpening(widget)));
await publish("chapters.js", await bundle("www/src/course/chapters.ts", student, options));
await publish("course.js", await bundle("www/src/course/main.ts", student, options));
const onDemand = { ...(await bundleLab(full, options)), ...(await bundlePrograms(full, options)) };
for (const [name, text] of Object.entries(onDemand)) await publish(name, text);
await writeModule(join(site, "npm"), student, options);

await writeManual(join(site, "manual"));
await publish("recorder.go", await readFile("starters/recorder/recorder.go", "utf8"));
await publish("scenario.schema.json", await readFile("www/schema/scenario.schema.json", "utf8"));

for (const tag of languages()) await publish(`language-${tag}.js`, packScript(tag, compare(`words/${tag}`).items));

const page = await readFile("www/embed.html", "utf8");
const script = await bundle("www/src/embed.ts", student, options);
const embed = page.replace("<script></script>", () => `<script>${script}</script>`);
await publish("embed.html", embed);
// The course page builds its offline export from this; see www/src/publish/offline.ts.
await publish("embed-source.js", `document.currentScript.embedPage = ${JSON.stringify(embed)};`);

// Last, when every script has told what it holds.
await publish("NOTICES", allNotices());
