import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { browserTest, hostPage, open, press, site, snapshot } from "../browser/support/harness.js";
import { assertElected, assertRunsInNode, checkout, ELECTION, npmInstall, project } from "./support.js";

const user = project();
user.run("npm", "pack", "--ignore-scripts", checkout);
npmInstall(user, `./${readdirSync(user.folder)[0]}`);

test("the tarball runs an election in Node", () => assertRunsInNode(user));

test("the manual's example prints one leader", () => {
  const manual = readFileSync(join(checkout, "docs/embedding.md"), "utf8");
  user.write("manual.js", manual.match(/^import .* from "ringleader";[^`]*/m)[0]);
  assert.match(user.run("node", "manual.js"), /^\[ \S*\d\S* \]$/m);
});

test("the module exports only what is documented", () => {
  user.write("names.js", 'console.log(Object.keys(await import("ringleader")).join())');
  assert.equal(user.run("node", "names.js").trim(), "Simulation,ready");
});

for (const module of ["nodenext", "preserve"]) {
  test(`its types admit right use and refuse wrong use, with "module": "${module}"`, () => {
    user.write(
      "typed.ts",
      `${ELECTION}
      const total: number = report.messages.total;
      document.querySelector("leader-election")?.simulation?.step();
      // @ts-expect-error
      sim.crash("five");
      // @ts-expect-error
      report.winner;
      // @ts-expect-error
      document.querySelector("leader-election")?.simulation?.leap();`,
    );
    const flags = ["--noEmit", "--strict", "--target", "es2022", "--module", module];
    assert.equal(user.run(join(checkout, "node_modules/.bin/tsc"), ...flags, "typed.ts"), "");
  });
}

browserTest("a bundler needs no settings for it, and the bundle defines the element", async (page) => {
  user.write("app.js", `${ELECTION} window.report = report;`);
  const entryPoints = [join(user.folder, "app.js")];
  site.add("app.js", buildSync({ entryPoints, bundle: true, format: "esm", write: false }).outputFiles[0].text);
  const widget = await open(
    page,
    hostPage('<script type="module" src="app.js"></script><leader-election></leader-election>'),
  );
  assertElected(await (await page.waitForFunction(() => window.report)).jsonValue());
  await press(widget, "Crash P2");
  assert.equal((await snapshot(widget)).nodes[1].status, "crashed");
});

test("the package holds the files that the widget fetches on demand", () => {
  const { resolve } = createRequire(join(user.folder, "app.js"));
  for (const [file, global] of [
    ["lab.js", "ringleaderLab"],
    ["recordings.js", "ringleaderRecordings"],
    ["programs.js", "ringleaderPrograms"],
    ["python.js", "ringleaderPython"],
    ["language-es.js", "ringleaderLanguages"],
  ]) {
    assert.ok(readFileSync(resolve(`ringleader/${file}`), "utf8").includes(global), file);
  }
});

for (const file of ["ringleader.js", "embed.html"]) {
  browserTest(`the package's ${file} runs an election`, async (page) => {
    const path = createRequire(join(user.folder, "app.js")).resolve(`ringleader/${file}`);
    const address = site.add(`installed/${file}`, readFileSync(path));
    const host = () => hostPage(`<script src="${address}"></script><leader-election></leader-election>`);
    const widget = await open(page, file.endsWith(".js") ? host() : address);
    await widget.evaluate((element) => element.simulation.run());
    assertElected(await snapshot(widget));
  });
}

test("the package holds the notices and the schema", () => {
  const installed = (name) => readFileSync(join(user.folder, "node_modules/ringleader/dist", name), "utf8");
  assert.match(installed("NOTICES"), /^- CPython /m);
  assert.equal(JSON.parse(installed("scenario.schema.json")).title, "Ringleader scenario");
});
