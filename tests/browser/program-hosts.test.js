// Programs wherever the widget goes: exports, frames, and hosts that forbid or lack Python.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { browserTest, distUrl, hostPage, open, press, site, whenReady } from "./support/harness.js";
import { FINISHED, FORGETS_ZERO, UNANNOUNCED } from "./support/manual.js";
import { assertNames, PYTHON, WIDGET } from "./support/notices.js";
import { runToEnd, sees, textOf, whenIdle, write } from "./support/programs.js";
import { choose, saveBy, unzip } from "./support/publish.js";
import { agreeOn, menu, show } from "./support/widget.js";

/** What `ringleader run --command … --save` wrote. */
const SAVED_RUN = `version = 1
algorithm = "program"
nodes = [1, 2]
shape = "ring"
seed = 0

[network]
delay = 10
loss = 0
duplicate = 0
fifo = true

[[events]]
at = 0
start = 2

[program]
steps = '''
30e1379dcb0b93ef {"leader": 2, "send": [{"to": 1, "kind": "won", "body": {"id": 2}}]}
829753effbfbd355 {}
a370ee1229fa519b {}
c96c1a94600e07bf {"leader": 2, "say": "So be it."}
'''
`;

const framed = (page) => whenReady(page.frameLocator("iframe").locator("leader-election"));
const RING = '<script src="ringleader.js"></script><leader-election scenario="assignment/ring"></leader-election>';

browserTest("an offline page and a SCORM package bring Python with them, and Check gives the score", async (page) => {
  const tools = await choose(page, { builtIn: ["assignment/ring"], address: `${distUrl}index.html#instructors` });
  const offline = pathToFileURL(await saveBy(tools, "Download offline page")).href;
  const files = unzip(await saveBy(tools, "Download SCORM package"));
  const name = Object.keys(files).find((it) => it.endsWith(".html"));
  const launch = site.add(`scorm/${name}`, files[name]);
  const held = [...WIDGET, ...PYTHON, "@codemirror/view", "calamine"];
  assertNames(readFileSync(new URL(offline), "utf8"), held, "the offline page");
  assertNames(files[name], held, "the SCORM package");

  let widget = await open(page, offline);
  await write(widget, FINISHED);
  await press(widget, "Run");
  assert.ok(agreeOn(5)(await runToEnd(widget)));

  site.add("scorm12.js", readFileSync(new URL("../../node_modules/scorm-again/dist/scorm12.js", import.meta.url)));
  await page.goto(
    hostPage(`<script src="scorm12.js"></script><script>window.API = new Scorm12API({ logLevel: 4 })</script>
      <iframe src="${launch}" width="1050" height="850"></iframe>`),
  );
  widget = await framed(page);
  for (const [source, score, status] of [
    [await textOf(widget), "0", "incomplete"],
    [FORGETS_ZERO, "89", "incomplete"],
    [FINISHED, "100", "completed"],
    [UNANNOUNCED, "100", "completed"],
  ]) {
    await write(widget, source);
    await press(widget, "Check");
    await whenIdle(widget);
    assert.equal(await page.evaluate(() => API.cmi.core.score.raw), score);
    assert.equal(await page.evaluate(() => API.cmi.core.lesson_status), status);
  }
});

browserTest("in a sandboxed frame Python runs, and work lasts as long as the page", async (page) => {
  const lesson = "embed.html?scenario=program/chang-roberts";
  await page.goto(hostPage(`<iframe sandbox="allow-scripts" width="900" height="850" src="${lesson}"></iframe>`));
  const widget = await framed(page);
  assert.ok(agreeOn(4)(await runToEnd(widget)));
  await write(widget, FINISHED);
  await sees(widget, "This page cannot keep your work");
  await menu(widget, "Scenario").selectOption("program/bully");
  await menu(widget, "Scenario").selectOption("program/chang-roberts");
  assert.equal(await textOf(widget), FINISHED);
});

browserTest(
  "a host that forbids Python, or lacks its file, is named as the cause",
  async (page) => {
    for (const policy of ["script-src 'self' 'wasm-unsafe-eval'", "worker-src 'none'"]) {
      const widget = await open(page, hostPage(RING, { "content-security-policy": policy }));
      await sees(widget, "This page does not allow Python to run");
    }
    await page.route("**/programs.js", (route) => route.fulfill({ status: 404 }));
    await sees(await open(page, hostPage(RING)), "It is in programs.js");
  },
  { expectedErrors: /Content.Security.Policy|404/i },
);

browserTest("a saved run of a command replays without the program, or Python", async (page) => {
  const widget = await open(page);
  await show(widget, SAVED_RUN);
  const report = await widget.evaluate(({ simulation }) => {
    simulation.run();
    return simulation.snapshot();
  });
  assert.ok(agreeOn(2)(report));
  assert.equal(await page.evaluate(() => typeof ringleaderPrograms), "undefined");
});
