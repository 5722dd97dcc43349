import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assertAccessible } from "./support/axe.js";
import { buildNative } from "./support/command-line.js";
import { browserTest, button, dist, open, press, snapshot, whenReady } from "./support/harness.js";
import { choose, saveBy, textOfExports, unzip } from "./support/publish.js";
import { lessons } from "./support/scenarios.js";
import { captionOf, menu, openTab, show } from "./support/widget.js";

const MARKUP = "</script><img src=x onerror=alert(1)>";

/** Node 1 wins and crashes. Node 2 then votes twice in term 2. */
function events() {
  const lines = [];
  const add = (time, node, event, keys) => lines.push({ time, node, event, ...keys });
  const state = (time, node, role, term, voted_for) => add(time, node, "state", { role, term, voted_for, log: [1] });
  function call(time, from, to, kind, body) {
    add(time, from, "send", { to, kind, body, id: lines.length });
    add(time + 10, to, "receive", { from, kind, id: lines.length - 1 });
  }
  function ask(time, from, to, term) {
    call(time, from, to, "RequestVote", { term });
    state(time + 10, to, "follower", term, from);
    call(time + 10, to, from, "RequestVote", { term, granted: true });
  }
  for (const node of [1, 2, 3, 4]) state(0, node, "follower", 0, null);
  state(100, 1, "candidate", 1, 1);
  for (const node of [2, 3]) ask(100, 1, node, 1);
  state(120, 1, "leader", 1, 1);
  for (const time of [150, 200, 250]) call(time, 1, 2, "AppendEntries", { term: 1, entries: [] });
  add(270, 1, "note", { text: MARKUP });
  add(300, 1, "crash");
  for (const node of [3, 4]) {
    state(120 * node, node, "candidate", 2, node);
    ask(120 * node, node, 2, 2);
  }
  return lines.sort((a, b) => a.time - b.time);
}

const textOf = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");
const RUN = `${textOf(events())}${MARKUP}\n`;
const BREACH = /P2 voted for both P3 and P4 in term 2\./;
const tabOf = (widget) => widget.getByRole("tabpanel", { name: "Recording" });

/** `files` maps names to texts. */
const drop = (target, files) =>
  target.evaluate((element, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, composed: true }));
  }, files);

async function pick(scope, name, files) {
  const [chooser] = await Promise.all([scope.page().waitForEvent("filechooser"), press(scope, name)]);
  const file = ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await chooser.setFiles(Object.entries(files).map(file));
}

async function opened(page, files = { "run.jsonl": RUN }, address = undefined) {
  const widget = await open(page, address);
  await drop(page.locator("body"), files);
  await tabOf(widget).waitFor();
  return widget;
}

browserTest(
  "a dropped recording opens at the broken rule, and its evidence and elections lead into it",
  async (page) => {
    const requests = [];
    page.on("request", (request) => requests.push(`${request.method()} ${request.url().split("/").at(-1)}`));
    const widget = await opened(page);
    const tab = tabOf(widget);
    assert.deepEqual(requests.sort(), ["GET embed.html", "GET lab.js", "GET recordings.js"]);
    assert.match(await captionOf(widget), BREACH);
    assert.match(await tab.innerText(), /two-votes-in-term · Look for votedFor cleared/);
    await tab.getByRole("list", { name: "The lines that show it" }).getByRole("button").first().click();
    assert.match(await captionOf(widget), /P2 votes for P3\./);
    await press(tab, "Go to the win");
    assert.match(await captionOf(widget), /P1 is now leader in term 1\./);
    await press(widget, "Step");
    assert.match(await captionOf(widget), /P2 follows P1\./);
    await press(widget, "Step");
    assert((await captionOf(widget)).includes(MARKUP), "the later heartbeats are folded");
    await tab.getByText("1 line was not understood").click();
    assert.equal(await tab.locator("details code").innerText(), MARKUP);
    assert.equal(await widget.locator("img").count(), 0);
    await assertAccessible(page);
    assert.doesNotMatch(await widget.locator(".legend").textContent(), /time/i);

    assert.match(await (await openTab(widget, "Nodes")).innerText(), /P1\s+leader/);
    assert((await (await openTab(widget, "Diagram")).locator("svg path").count()) > 8);
    assert.deepEqual(await widget.getByRole("tab").allInnerTexts(), ["Recording", "Diagram", "Nodes"]);
    assert.equal(await widget.locator("[data-control=crash], [data-control=share]").count(), 0);
    const crash = widget.evaluate((element) => element.simulation.crash(2));
    await assert.rejects(crash, /can only be replayed/);
  },
);

browserTest("the key to a recording's logs has only what they show", async (page) => {
  await page.addInitScript(() => {
    window.painted = new Set();
    CanvasRenderingContext2D.prototype.fillText = (text) => window.painted.add(text);
  });
  await opened(page);
  await page.waitForFunction(() => window.painted.has("committed"));
  assert.doesNotMatch(await page.evaluate(() => [...window.painted].join()), /index/);
});

browserTest("What if starts from the instant on show, and the recording waits there", async (page) => {
  const widget = await opened(page, undefined, "index.html");
  await press(widget, "Open this instant in What if");
  const { nodes } = await snapshot(widget);
  assert.deepEqual(
    nodes.map(({ state }) => state.voted_for),
    [1, 4, 3, 4],
  );
  assert(await widget.getByRole("checkbox", { name: "P1, Down" }).isChecked());
  await press(widget, "Who can win from here?");
  await press(widget, "Back to the recording");
  await tabOf(widget).waitFor();
  assert.match(await captionOf(widget), BREACH);
});

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
]) {
  browserTest(
    `at ${viewport.width} px a recording has the page's width, and its picture fits after What if`,
    async (page) => {
      const writes = [2, 3, 4].map((node) => ({ time: 0, node, event: "state", log: [] }));
      const widget = await opened(page, { "run.jsonl": textOf(writes) + RUN }, "index.html");
      assert((await widget.boundingBox()).width > 0.85 * viewport.width);
      for (const name of ["Open this instant in What if", "Back to the recording"]) {
        await press(widget, name);
        await widget.getByRole("tabpanel").waitFor();
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
        const [canvas, board] = await Promise.all(["canvas", ".board"].map((it) => widget.locator(it).boundingBox()));
        assert(Math.abs(canvas.width - board.width) + Math.abs(canvas.height - board.height) < 3, name);
      }
    },
    { viewport },
  );
}

browserTest("a reload says that it closed the recording, and offers to open it again", async (page) => {
  const widget = await opened(page);
  await page.reload();
  await (await whenReady(widget)).getByText("Reloading the page closed run.jsonl").waitFor();
  await pick(widget, "Open it again", { "run.jsonl": RUN });
  await tabOf(widget).waitFor();
  await widget.getByRole("slider").first().press("End");
  await widget.locator(".ending").getByText("End of the recording.").waitFor();
  await show(widget, "bully/free-play");
  await page.reload();
  assert.equal(await (await whenReady(widget)).locator(".notice").count(), 0);
});

browserTest("a long recording shows its progress as it opens, and can be cancelled", async (page) => {
  const widget = await opened(page);
  const notes = textOf([{ time: 1, node: 1, event: "note" }]).repeat(500_000);
  // The page's own frames must see the bar rise, however fast the machine is.
  const seen = widget.evaluate(async ({ shadowRoot }) => {
    const shares = new Set();
    while (shares.size < 3) {
      await new Promise(requestAnimationFrame);
      const bar = shadowRoot.querySelector(".notice progress");
      if (bar) shares.add(bar.value);
    }
    shadowRoot.querySelector(".notice button").click();
    return [...shares];
  });
  await drop(widget, { "long.jsonl": notes });
  const [first, second, third] = await seen;
  assert(first < second && second < third && third < 1);
  await widget.getByText("This is a recording").waitFor();
  assert.match(await captionOf(widget), BREACH);
});

browserTest(
  "picked files are one recording, whose clusters can be chosen, and a bad file loses nothing",
  async (page) => {
    const widget = await open(page, "embed.html?algorithm=raft");
    const all = [...events().map((it) => ({ ...it, cluster: "second" })), { time: -5, node: "x", event: "boot" }];
    const files = [1, 2, 3, 4, "x"].map((node) => [`${node}.log`, textOf(all.filter((it) => it.node === node))]);
    await pick(widget, "Open a recording", Object.fromEntries(files));
    await tabOf(widget).waitFor();
    await drop(widget, { "notes.txt": "PASS" });
    assert.match(await widget.locator(".notice[role=alert]").innerText(), /no event was found in notes\.txt[^`]*$/);
    // A dropped folder comes as a file that cannot be read.
    await page.evaluate(() => {
      File.prototype.arrayBuffer = () => Promise.reject(new DOMException("", "NotFoundError"));
    });
    await drop(widget, { recordings: "" });
    await widget.getByText("recordings cannot be read; if it is a folder").waitFor();
    assert.match(await captionOf(widget), BREACH);
    await menu(widget, "Cluster").selectOption("(no name)");
    await tabOf(widget).getByText("1 event of x").waitFor();
    assert.equal(await button(widget, "Open this instant in What if").count(), 0);
  },
);

browserTest("a lesson can hold a recording, in any language", async (page) => {
  const widget = await open(page, "embed.html?lang=es");
  await show(widget, `title = "Real"\nalgorithm = "raft"\nrecording = '''\n${RUN}'''`);
  await widget.getByRole("tabpanel", { name: "Grabación" }).waitFor();
  assert.match(await widget.locator(".caption").innerText(), /P2 votó tanto por P3 como por P4/);
});

browserTest("the course plays etcd's log, opens the reader's, and hands out the recorder", async (page) => {
  const widget = await open(page, "index.html#production");
  await page.getByRole("button", { name: "Replay etcd’s log" }).click();
  await tabOf(widget).waitFor();
  assert.match(await tabOf(widget).innerText(), /3dc7 won, after at least 4 ms.*3dc7 refused 8c90/s);
  await page.locator(".contents").getByRole("link", { name: "Debug a real Raft" }).click();
  await pick(page.locator("#recordings"), "Open your logs", { "run.jsonl": RUN });
  await tabOf(widget).getByText(BREACH).waitFor();
  const address = await page.getByRole("link", { name: "recorder.go" }).getAttribute("href");
  assert.equal(readFileSync(join(dist, address), "utf8"), readFileSync("starters/recorder/recorder.go", "utf8"));
});

browserTest("the recorded lesson plays from its link and from each exported page", async (page) => {
  const { questions } = lessons["raft/real-etcd"];
  // A built-in lesson would go by its name, and an instructor's copy travels whole.
  const copy = readFileSync("scenarios/raft/29-real-etcd.toml", "utf8").replace("A real etcd", "Our etcd");
  const tools = await choose(page, { texts: [copy] });
  const { snippet, gift, qti } = await textOfExports(tools);
  for (const bank of [gift, qti]) assert(bank.includes(questions[0].prompt.slice(0, 20)));
  const offline = await saveBy(tools, "Download offline page");
  const scorm = join(offline, "../scorm.html");
  writeFileSync(scorm, unzip(await saveBy(tools, "Download SCORM package"))["index.html"]);
  const link = `embed.html${new URL(/src="([^"]+)"/.exec(snippet)[1].replaceAll("&amp;", "&")).hash}`;
  for (const address of [link, pathToFileURL(offline).href, pathToFileURL(scorm).href]) {
    const widget = await open(await page.context().newPage(), address);
    await tabOf(widget).getByText("3dc7 won, after at least 4 ms").waitFor();
    await press(widget, "Step");
    assert.match(await captionOf(widget), /8c90 starts\./);
    await (await openTab(widget, "Quiz")).getByText(questions[0].prompt).waitFor();
  }
});

browserTest("the page that the command line writes plays with nothing beside it", async (page, t) => {
  const cwd = mkdtempSync(join(tmpdir(), "ringleader-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "<!--run.jsonl"), RUN);
  const env = { ...process.env, RINGLEADER_SITE: dist };
  const { status } = spawnSync(buildNative(), ["view", "<!--run.jsonl", "--html", "out.html"], { cwd, env });
  assert.equal(status, 1);
  assert.match(readFileSync(join(cwd, "out.html"), "utf8"), /- @fluent\/bundle .*Apache License.*- calamine /s);
  const widget = await open(page, pathToFileURL(join(cwd, "out.html")).href);
  await tabOf(widget).waitFor();
  assert.match(await captionOf(widget), BREACH);
  assert.match(await captionOf(widget), /Recorded at <!--run\.jsonl:/);
});
