// The element with an instructor's lessons, and the events that it fires.
import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assertAccessible } from "./support/axe.js";
import { browserTest, distUrl, hostPage, open, press, site, snapshot, whenReady } from "./support/harness.js";
import { answerQuiz, lesson, scratchFolder } from "./support/lessons.js";
import { captionOf, menu } from "./support/widget.js";

const SCRIPT = '<script src="ringleader.js"></script>';
const child = (text) => `<script type="application/toml">\n${text}</script>`;
const element = (attributes, ...texts) =>
  `<leader-election ${attributes}>${texts.map(child).join("\n")}</leader-election>`;

const ids = async (widget) => (await snapshot(widget)).nodes.map(({ id }) => id);
const ownTitles = (widget) => widget.locator('optgroup[label="Your course"] option').allTextContents();
const selected = (widget) => menu(widget, "Scenario").evaluate((select) => select.selectedIndex);

async function failureAt(page, address) {
  await assert.rejects(open(page, address));
  return page.getByRole("alert").innerText();
}

browserTest("src and child scripts head the menu, in order, and the first is on show", async (page) => {
  site.add("week-3.toml", `\ufeff${lesson("Élection", [7, 3, 9]).replaceAll("\n", "\r\n")}`);
  const children = [lesson("Twin", [1, 2]), lesson("Twin", [4, 6]), 'algorithm = "raft"', "  bully/cascade\n"];
  const widget = await open(
    page,
    hostPage(`<main><h1>Week 3</h1>${SCRIPT}${element('src="week-3.toml"', ...children)}</main>`),
  );
  assert.deepEqual((await ownTitles(widget)).slice(0, 4), ["Élection", "Twin", "Twin (2)", "Lesson 3"]);
  assert.deepEqual(await ids(widget), [7, 3, 9]);
  await assertAccessible(page);

  await menu(widget, "Scenario").selectOption({ index: 2 });
  assert.deepEqual([await ids(widget), await selected(widget)], [[4, 6], 2]);
  await menu(widget, "Scenario").selectOption({ index: 4 });
  assert.deepEqual([(await snapshot(widget)).algorithm, await selected(widget)], ["bully", 4]);
  await menu(widget, "Algorithm").selectOption("paxos");
  await menu(widget, "Scenario").selectOption({ label: "Élection" });
  assert.deepEqual(await ids(widget), [7, 3, 9]);
});

browserTest("the scenario attribute chooses what opens, and own lessons stay in the menu", async (page) => {
  const widget = await open(page, hostPage(SCRIPT + element('scenario="raft/partition"', lesson("Mine", [1, 2]))));
  assert.equal((await snapshot(widget)).algorithm, "raft");
  assert.deepEqual(await ownTitles(widget), ["Mine"]);
});

browserTest("a lesson without menus leads to the element's other lessons, and nowhere else", async (page) => {
  const locked = (title) => `controls = []\n${lesson(title, [1, 2])}`;
  const widget = await open(page, hostPage(SCRIPT + element("", locked("First"), locked("Second"))));
  assert.deepEqual(await menu(widget, "Scenario").locator("option").allTextContents(), ["First", "Second"]);
  assert.ok(await menu(widget, "Algorithm").isHidden());

  const alone = await open(page, hostPage(SCRIPT + element("", locked("Only"))));
  assert.equal(await alone.getByRole("combobox", { name: /Algorithm|Scenario/ }).count(), 0);
});

browserTest("children that arrive long after the script are still read", async (page, t) => {
  let response;
  const server = createServer((_, started) => {
    response = started.writeHead(200, { "content-type": "text/html" });
    response.write(
      `<!doctype html><link rel="icon" href="data:,"><script src="${site.url}ringleader.js"></script><leader-election>`,
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());

  await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: "commit" });
  const widget = page.locator("leader-election");
  await widget.evaluate(() => Ringleader.ready);
  response.end(`${child(lesson("Late", [8, 9]))}</leader-election>`);
  assert.deepEqual(await ids(await whenReady(widget)), [8, 9]);
});

browserTest("of two changes to src the later wins, whichever file comes first", async (page) => {
  site.add("quick.toml", lesson("Quick", [1, 2]));
  const widget = await open(page, hostPage(SCRIPT + element("")));
  const asked = new Promise((resolve) => page.route("**/slow.toml", resolve));
  await widget.evaluate((element) => {
    element.setAttribute("src", "slow.toml");
    window.firstLoad = element.ready;
  });
  const slow = await asked;
  await widget.evaluate((element) => element.setAttribute("src", "quick.toml"));
  await whenReady(widget);
  await slow.fulfill({ body: lesson("Slow", [3, 4]) });
  await page.evaluate(() => window.firstLoad);
  assert.deepEqual([await ids(widget), await ownTitles(widget)], [[1, 2], ["Quick"]]);

  await widget.evaluate((element) => element.removeAttribute("src"));
  assert.deepEqual(await ownTitles(await whenReady(widget)), []);
});

browserTest("each bad lesson is named with its line, and spoils no other", async (page) => {
  site.add("typo.toml", 'algorithm = "bully"\n\nleeder = 5');
  const children = ['algorithm = "raft"\nnodes = [1, 1]', lesson("Sound", [2, 4]), " "];
  const failure = await failureAt(page, hostPage(SCRIPT + element('src="typo.toml"', ...children)));
  assert.match(failure, /typo\.toml: line 3: .*leeder.*\s+Lesson 1: line 2: .*\s+Lesson 3: it is empty/);
  const widget = page.locator("leader-election");
  await widget.getByRole("alert").getByRole("button").click();
  assert.deepEqual([await ids(widget), await ownTitles(widget)], [[2, 4], ["Sound"]]);
});

browserTest(
  "a file that cannot be fetched says why",
  async (page) => {
    assert.match(await failureAt(page, hostPage(SCRIPT + element('src="gone.toml"'))), /gone\.toml: .*status 404/);

    const file = join(scratchFolder(), "page.html");
    writeFileSync(file, `<script src="${distUrl}ringleader.js"></script>${element('src="lesson.toml"')}`);
    assert.match(await failureAt(page, pathToFileURL(file).href), /opened from disk.*application\/toml/);
  },
  { expectedErrors: /404|lesson\.toml|ERR_FAILED/ },
);

/** Opens a scenario, and returns with the widget a function that gives the events since its last call. */
async function listenTo(page, scenario) {
  const widget = await open(page, hostPage(SCRIPT + element(`scenario="${scenario}"`)));
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["step", "elected", "quiz"]) {
      document.addEventListener(name, ({ type, detail }) => heard.push({ type, ...detail }));
    }
  });
  return [widget, () => page.evaluate(() => heard.splice(0))];
}

browserTest("a step event carries the caption on show, and going back fires nothing", async (page) => {
  const [widget, heard] = await listenTo(page, "leader-dies");
  for (let steps = 0; steps < 4; steps++) {
    await press(widget, "Step");
    const [{ type, time, caption }, ...others] = await heard();
    assert.deepEqual([type, time, others], ["step", (await snapshot(widget)).time, []]);
    assert.ok(caption && (await captionOf(widget)).includes(caption));
  }
  await press(widget, "Back");
  await press(widget, "Reset");
  assert.deepEqual(await heard(), []);
});

for (const scenario of [
  "leader-dies",
  "bully/split-brain",
  "bully/returning-leader",
  "raft/leader-dies",
  "lease/race",
]) {
  browserTest(`stepping through ${scenario} fires "elected" for each election in its trace`, async (page) => {
    const [widget, heard] = await listenTo(page, scenario);
    const trace = await widget.evaluate(({ simulation }) => {
      for (let steps = 0; steps < 150; steps++) simulation.step();
      return simulation.trace();
    });
    const winners = trace.filter(({ event, time }) => event === "elected" && time > 0).map(({ node }) => node);
    const fired = (await heard()).filter(({ type }) => type === "elected").map(({ node }) => node);
    assert.ok(winners.length > 0);
    assert.deepEqual(fired, winners);
  });
}

browserTest("a jump reports the new leader alone, and a quiz its result", async (page) => {
  const [widget, heard] = await listenTo(page, "leader-dies");
  await widget.evaluate(({ simulation }) => simulation.run());
  assert.deepEqual(await heard(), [{ type: "elected", node: 4 }]);
  const total = await answerQuiz(widget, "chang-roberts", 2);
  const [{ answers, ...result }] = await heard();
  assert.deepEqual([result, answers.length], [{ type: "quiz", correct: 2, total }, total]);
});
