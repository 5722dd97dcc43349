// The built site uses nothing that the oldest browsers lack, by MDN's data, and tells older ones so.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { OLD_SYNTAX, OLDEST, TARGET } from "../../scripts/browsers.js";
import { APIS, isLacking, mdn } from "./support/compat-data.js";
import { browserTest, dist, hostPage, site } from "./support/harness.js";

const read = (...path) => readFileSync(join(...path), "utf8");
const sources = (ending) =>
  readdirSync("www", { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => read("www", name));

/** A browser that ignores these loses only polish, or has the same under a prefix. */
const OPTIONAL_CSS =
  /^(cursor|forced-color-adjust|overflow-anchor|resize|scrollbar-width|text-size-adjust|text-wrap|user-select)\b/;

function lackingIn(css) {
  const { properties, selectors, types, "at-rules": atRules } = mdn.css;
  const functions = Object.assign({}, types.color, types.image, types.gradient, types);
  const found = [];
  const note = (name, feature) => isLacking(feature) && found.push(name);
  walk(parse(css, { parseCustomProperty: true }), function ({ type, name, property, unit }) {
    const within = this.declaration?.property;
    if (type === "Declaration") note(property, properties[property]);
    if (type === "Identifier" && within) note(`${within}: ${name}`, properties[within]?.[name]);
    if (type === "Function") note(`${name}()`, functions[name]);
    if (type === "Dimension") note(unit, types.length[unit]);
    if (type === "Atrule") note(`@${name}`, atRules[name]);
    if (type === "Feature") note(`(${name})`, atRules.media[name]);
    if (type === "NestingSelector") note("&", selectors.nesting);
    if (type.startsWith("Pseudo") && !name.startsWith("-")) note(`:${name}`, selectors[name]);
  });
  return [...new Set(found)].filter((it) => !OPTIONAL_CSS.test(it)).sort();
}

test("the styles need nothing that the oldest browsers lack", () => {
  assert.deepEqual(lackingIn("a { --ink: light-dark(red, blue); &:popover-open { top: 1rcap } }"), [
    "&",
    ":popover-open",
    "light-dark()",
    "rcap",
  ]);
  // The course page holds its own styles and the widget's, as they were built.
  const built = ["index.html", "embed.html"].flatMap((name) =>
    read(dist, name).match(/(?<=<style>).*?(?=<\/style>)/gs),
  );
  const lowered = sources(/\.css$/).map((css) => transformSync(css, { loader: "css", target: TARGET }).code);
  assert.deepEqual(lackingIn([...built, ...lowered].join("\n")), []);
  const inScripts = sources(/\.ts$/).flatMap((text) => text.replace(/\/\/.*/g, "").match(/[a-z]+-[a-z-]+\(/g) ?? []);
  assert.deepEqual(lackingIn(`a { top: ${inScripts.join(") ")}) }`), []);
});

/** Each is used only where it is there. `body` is a response's, which TypeScript takes for a request's. */
const OPTIONAL_DOM = ["body", "currentEntry", "popover", "showPopover"];

test("the page's source compiles against a DOM that has only what the oldest browsers have", () => {
  const folder = "target/oldest-dom";
  const [compiler] = readdirSync("node_modules/@typescript");
  // TypeScript's comment on each member ends with a link to its page at MDN.
  const member = /^ {4} ?\/?\*.*\/Web\/API\/(\w+)\/(\w+)\).*\n(?: +\*\/\n)?(?: {4}[^ /].*;\n)+?(?= {4}\/|})/gm;
  const dom = read("node_modules/@typescript", compiler, "lib/lib.dom.d.ts")
    .replaceAll("\r", "")
    .replace(member, (whole, owner, name) => {
      const own = new RegExp(`^ {4}(readonly |[gs]et )?(on)?${name.replace(/_(static|event)$/, "")}\\b.*\\n`, "gm");
      return isLacking(mdn.api[owner]?.[name]) ? whole.replace(own, "") : whole;
    });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "dom.d.ts"), dom);
  const lib = JSON.parse(read("www/tsconfig.json")).compilerOptions.lib.filter((name) => !name.startsWith("dom"));
  const project = {
    extends: "../../www/tsconfig.json",
    compilerOptions: { lib },
    include: ["dom.d.ts", "../../www/src"],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(project));
  const { stdout } = spawnSync("node_modules/.bin/tsc", ["--project", folder], { encoding: "utf8" });
  const errors = stdout.match(/^\S.*/gm) ?? [];
  const missing = errors.map((it) => /Property '(\w+)' does not exist/.exec(it)?.[1]);
  assert.deepEqual([...new Set(missing)].sort(), OPTIONAL_DOM, stdout);
});

/** Names that are found in the scripts and do no harm. Look a new one up in its script before you add it. */
const HARMLESS_NAMES = Object.values({
  testedForFirst: `AbortSignal.any Error.captureStackTrace Intl.Segmenter Symbol.asyncDispose Symbol.dispose
    Uint8Array.fromBase64 WebAssembly.Suspending WebAssembly.promising getComposedRanges`,
  onlySet: "Error.stackTraceLimit",
  inUnusedPartsOfPyodide: "createWritable exitPointerLock requestPointerLock",
  anotherThingOfThatName: "adopt alpha dispose getName grow handle number side take toArray turn use",
}).flatMap((names) => names.split(/\s+/));

test("the scripts, with their libraries and workers, call nothing that the oldest browsers lack", () => {
  const isOld = new Set(APIS.filter(({ feature }) => !isLacking(feature)).map(({ path }) => path.at(-1)));
  const inSafari = ({ feature }) => feature.__compat && [feature.__compat.support.safari].flat()[0].version_added;
  const newer = APIS.filter(
    (it) => isLacking(it.feature) && inSafari(it) && !isLacking(mdn.api[it.path[1] && it.path[0]]),
  );
  const scripts = ["ringleader", "course", "chapters", "tools", "lab", "programs", "python", "recordings"];
  const text = scripts.map((name) => read(dist, `${name}.js`).replace(/[\w+/]{999,}/g, "")).join("\n");
  const calls = new Set(text.match(/(?<!\.)\.\w+(?=\()|\bnew [A-Z]\w+/g));
  const qualified = new Set(text.match(/\b[A-Z]\w+\.\w+/g));
  const used = newer.flatMap(({ path: [owner, name] }) => {
    if (!name) return calls.has(`new ${owner}`) ? [owner] : [];
    if (qualified.has(`${owner}.${name}`)) return [`${owner}.${name}`];
    return calls.has(`.${name}`) && !isOld.has(name) ? [name] : [];
  });
  assert.deepEqual(
    used.filter((name) => !HARMLESS_NAMES.includes(name)),
    [],
  );
  assert.ok(used.includes("Intl.Segmenter"), "The search no longer finds what CodeMirror is known to use.");
});

test("the engines and Python use only the WebAssembly that the oldest browsers have", async () => {
  const { default: binaryen } = await import("binaryen");
  const features = {
    MutableGlobals: "api",
    NontrappingFPToInt: "non-trapping-float-to-int-conversions",
    SignExt: "sign-extension-operations",
    BulkMemory: "bulk-memory-operations",
    BulkMemoryOpt: "bulk-memory-operations",
    Multivalue: "multi-value",
    ReferenceTypes: "reference-types",
    CallIndirectOverlong: "reference-types",
    ExceptionHandling: "exception-handling",
  };
  for (const name of Object.values(features))
    assert.ok(mdn.webassembly[name] && !isLacking(mdn.webassembly[name]), name);
  const allowed = Object.keys(features).reduce((all, name) => all | binaryen.Features[name], 0);
  const engines = ["full", "student"].map((edition) => `target/engine/${edition}/ringleader_bg.wasm`);
  for (const path of [...engines.filter(existsSync), "node_modules/pyodide/pyodide.asm.wasm"]) {
    const module = binaryen.readBinary(readFileSync(path));
    module.setFeatures(allowed);
    assert.ok(module.validate(), path);
    module.dispose();
  }
});

const SENTENCE = `This browser is too old for the simulator, which needs Safari or iOS ${OLDEST.safari}, Chrome or Edge ${OLDEST.chrome}, Firefox ${OLDEST.firefox}, or later.`;

browserTest(
  "an older browser is told so, in the course, a frame and the element, and can still read the chapters",
  async (page) => {
    await page.addInitScript(() => {
      delete ShadowRoot.prototype.adoptedStyleSheets;
      delete globalThis.DecompressionStream;
      delete Object.hasOwn;
    });
    const element = "<leader-election></leader-election>";
    const hosts = ['<script src="ringleader.js"></script>', '<script type="module" src="npm/module.js"></script>'];
    for (const address of [...hosts.map((it) => hostPage(it + element)), "embed.html", "index.html"]) {
      await page.goto(new URL(address, site.url).href);
      await page.getByRole("alert").getByText(SENTENCE).waitFor();
    }
    await page.getByRole("link", { name: "Split brain", exact: true }).first().click();
    await page.locator("#production").waitFor();
    await page.goto(`${site.url}embed.html?lang=es-MX`);
    await page.getByRole("alert").getByText("demasiado antiguo").waitFor();
  },
  { expectedErrors: /hasOwn|too old/ },
);

test("the scripts that must say so are in a syntax that an older browser can read", () => {
  for (const name of ["ringleader.js", "course.js", "chapters.js"]) {
    const text = read(dist, name).replace(/[\w+/]{999,}/g, "");
    assert.ok(transformSync(text, OLD_SYNTAX).code === transformSync(text).code, name);
  }
});

test("the manual states the same oldest browsers", () => {
  const { safari, chrome, firefox } = OLDEST;
  assert.ok(new RegExp(`Safari ${safari}.*${chrome}.*Firefox ${firefox}`).test(read("docs/platforms.md")));
});
