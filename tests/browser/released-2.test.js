// What version 2 left in browsers, files and course platforms, as recorded in tests/released, still opens whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { browserTest, open, press, site, snapshot } from "./support/harness.js";
import { formPart, step } from "./support/instructor.js";
import { goTo, load, place, tally } from "./support/path.js";
import { sees, textOf, withoutInterpreter } from "./support/programs.js";
import { saveBy } from "./support/publish.js";
import { release } from "./support/released.js";
import { openTab, show } from "./support/widget.js";

const { read, recorded, restore, resume } = release("version-2");
const cases = (name) => read(`${name}.jsonl`).trim().split("\n").map(JSON.parse);
const progress = recorded("progress");
const { program } = progress.levels["path/raft-time-out"];

async function assertProgress(widget) {
  await place(widget).click();
  const { levels } = JSON.parse(readFileSync(await saveBy(widget, "Save to a file")));
  assert.deepEqual(levels, progress.levels);
  await widget.page().keyboard.press("Escape");
}

async function assertTyped(panel) {
  const entry = (node, index) => panel.getByLabel(`${node}, Log (terms), entry ${index}`, { exact: true }).inputValue();
  await panel.getByRole("radio", { name: "Can this happen?" }).check();
  assert.equal(await entry("P2", 1), "7");
  await panel.getByRole("radio", { name: "Start from these states" }).check();
  assert.deepEqual([await entry("P1", 1), await entry("P1", 2)], ["1", "3"]);
}

browserTest("a student finds their wins, their level and their program, from storage or from a file", async (page) => {
  await withoutInterpreter(page);
  await restore(page, "student-storage");
  let widget = await open(page, "embed.html?path");
  assert.equal(await textOf(widget), program);
  await assertProgress(widget);
  await widget.getByText("Your saved programs").click();
  await press(widget, "Put in the editor: Earlier version 1 of this one");
  assert.equal(await textOf(widget), "# An earlier try");

  await page.evaluate(() => localStorage.clear());
  widget = await open(page, "embed.html?path");
  await place(widget).click();
  await load(widget, read("browser/progress.json"));
  await tally(widget, 2);
  await page.keyboard.press("Escape");
  await assertProgress(widget);
  await goTo(widget, "Time out");
  assert.equal(await textOf(widget), program);
});

browserTest("a path's SCORM record keeps its scores, and gains the one that never reached it", async (page) => {
  await restore(page, "unsaved-storage");
  const content = '<!doctype html><script src="ringleader.js"></script><leader-election path report="scorm">';
  const { server, widget } = await resume(page, site.add("path.html", content));
  await tally(widget, 2);
  const wins = recorded("tasks").slice(0, 2);
  assert.equal(recorded("scorm").cmi.suspend_data, `${wins[0].id}:1`);
  assert.deepEqual(server.record["cmi.suspend_data"].split(",").sort(), wins.map(({ id }) => `${id}:1`).sort());
});

browserTest("links, typed states, a hand-in and a recording open as they were", async (page) => {
  await withoutInterpreter(page);
  await restore(page, "session-storage", "sessionStorage");
  const widget = await open(page, "embed.html?scenario=raft/free-play");
  await assertTyped(await openTab(widget, "What if"));
  await page.evaluate(() => sessionStorage.clear());

  const follow = (link) => page.goto("about:blank").then(() => open(page, `embed.html${new URL(link).hash}`));
  for (const { name, source, result } of cases("links")) {
    await follow(source);
    if (source.includes("typed=")) await assertTyped(widget.getByRole("tabpanel"));
    const { nodes, operations } = await snapshot(widget);
    assert.deepEqual([nodes, operations], [result.nodes, result.operations], name);
  }

  const [{ source }] = cases("recordings");
  await show(widget, `algorithm = "raft"\nrecording = ${JSON.stringify(source)}`);
  await sees(widget.getByRole("tabpanel", { name: "Recording" }), /b voted for a in term 1.* for c/);

  await follow(read("homework/handed-in/student-1.txt"));
  assert.match(await textOf(widget), /^# Handed in\.\n.*max\(self\.members\)/s);
});

browserTest("the instructor finds their proof, and the class that they marked", async (page) => {
  await withoutInterpreter(page);
  await restore(page, "instructor-storage");
  await page.evaluate(async (entries) => {
    const opening = indexedDB.open("ringleader-marking");
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("class");
      for (const [key, value] of entries) store.put(value, key);
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, recorded("marking-database"));
  await open(page, "index.html#instructors");

  const author = step(page, "Write a lesson");
  assert.equal(await author.getByLabel("Lesson text").inputValue(), read("homework/lesson.toml"));
  const proof = await (await formPart(author, "Proof")).innerText();
  assert.match(proof, /solution passes every check/);
  assert.doesNotMatch(proof, /has changed since/);
  const marks = await saveBy(step(page, "Mark the homework"), "Download marks");
  const scores = (table) => table.match(/^student-\d,[^,]*/gm);
  assert.deepEqual(scores(readFileSync(marks, "utf8")), scores(read("homework/marks.csv")));
});
