// What a first visitor meets: the cover, and a click that has an effect.
import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import { browserTest, button, MOVING, open, press, snapshot, whenReady } from "./support/harness.js";
import { agreeOn, menu, openTab } from "./support/widget.js";

const lessonOf = async (widget) => menu(await whenReady(widget), "Scenario").inputValue();

async function playsUntil(widget, done) {
  await menu(widget, "Speed").selectOption("8×");
  while (!done(await snapshot(widget))) {
    assert.ok((await button(widget, "Pause").count()) || done(await snapshot(widget)), "The run has stopped short.");
  }
}

browserTest(
  "one click on the leader brings a new one, at the start of a lesson and at its end",
  async (page) => {
    const widget = await open(page);
    await press(widget, "Crash P5");
    await playsUntil(widget, agreeOn(4));
    await button(widget, "Play").waitFor();
    await press(widget, "Crash P4");
    await playsUntil(widget, agreeOn(3));
  },
  MOVING,
);

browserTest("with reduced motion, neither the cover nor a click sets the run going", async (page) => {
  const widget = await open(page, "index.html");
  assert.equal(await button(widget, "Pause").count(), 0);
  await press(widget, "Crash P5");
  assert.equal(await button(widget, "Pause").count(), 0);
});

browserTest(
  "the cover opens on a live election, but not over a lesson that was asked for",
  async (page) => {
    await playsUntil(await open(page, "index.html"), agreeOn(4));
    for (const address of ["index.html?algorithm=raft", "index.html#experiments"]) {
      const widget = await open(page, address);
      assert.equal(await button(widget, "Pause").count(), 0, address);
    }
    await press(page, "Load experiment 4");
    const widget = await whenReady(page.locator("leader-election"));
    await press(widget, "Crash P5");
    assert.equal(await button(widget, "Pause").count(), 0);
  },
  MOVING,
);

browserTest("the name, Start, the four doors and the picture are on the first screen", async (page) => {
  for (const [width, height] of [
    [360, 640],
    [740, 360],
    [1366, 768],
  ]) {
    await page.setViewportSize({ width, height });
    const widget = await open(page, "index.html");
    const doors = await page.locator(".doors :is(a, button)").all();
    assert.equal(doors.length, 4);
    const name = page.getByRole("heading", { name: "Ringleader" });
    for (const part of [name, page.locator("#start"), ...doors, widget.locator("canvas")]) {
      const box = await part.boundingBox();
      assert.ok(box.y + box.height <= height && box.x + box.width <= width, `${part} at ${width} px`);
    }
  }
  await assertAccessible(page);
  await page.locator("#lecture").click();
  await page.locator("leader-election .container.lecture").waitFor();
});

browserTest("a chapter opens its own algorithm, and sets the reader's run aside", async (page) => {
  const widget = await open(page, "index.html#raft");
  assert.equal(await lessonOf(widget), "raft/leader-dies");
  await press(widget, "Crash P2");
  const own = await snapshot(widget);
  await page.getByRole("link", { name: "Paxos and leases", exact: true }).click();
  assert.match(await lessonOf(widget), /^synod\//);
  await press(page, "Back to your run");
  assert.deepEqual(await snapshot(await whenReady(widget)), own);

  for (const lesson of await page.locator("[data-opens]").evaluateAll((all) => all.map((it) => it.dataset.opens))) {
    assert.ok(await page.evaluate((name) => Boolean(new Ringleader.Simulation(name)), lesson), lesson);
  }
  assert.equal(await lessonOf(await open(page, "index.html?scenario=bully/free-play#raft")), "bully/free-play");
});

browserTest(
  "a run made by hand outlasts two reloads, and a lesson that was only watched leaves nothing",
  async (page) => {
    const widget = await open(page, "index.html?scenario=bully/free-play");
    const reload = () => page.reload().then(() => page.locator("#opening").waitFor({ state: "detached" }));
    await press(widget, "Step");
    await reload();
    assert.equal(await button(page, "Back to your run").count(), 0);
    for (const name of ["Crash P5", "Step", "Crash P2"]) await press(widget, name);
    const own = await snapshot(widget);
    await reload();
    await reload();
    await press(page, "Back to your run");
    assert.deepEqual(await snapshot(await whenReady(widget)), own);
  },
);

browserTest("a lesson that repeats another is in no menu or chapter, but opens by its name", async (page) => {
  const widget = await open(page, "index.html#bully");
  assert.equal(await page.getByText("Cascade", { exact: true }).count(), 0);
  await widget.getByText("Best case", { exact: true }).waitFor({ state: "attached" });
  assert.equal(await lessonOf(await open(page, "embed.html?scenario=bully/cascade")), "bully/cascade");
});

browserTest("the Raft chapter lists each of Raft's lessons once", async (page) => {
  const widget = await open(page, "index.html#raft");
  const offered = await menu(widget, "Scenario").evaluate(({ options }) => [...options].map(({ value }) => value));
  const listed = await page.locator("#raft [data-load]").evaluateAll((all) => all.map((it) => it.dataset.load));
  assert.deepEqual(listed.sort(), offered.sort());
});

browserTest("Next stop goes to the election in a run of one's own", async (page) => {
  const widget = await open(page, "embed.html?scenario=raft/free-play");
  await press(widget, "Crash P5");
  await press(widget, "Next stop");
  assert.equal((await snapshot(widget)).leaders.length, 1);
});

browserTest(
  "Show me and Back to the lesson keep the keyboard's focus in sight",
  async (page) => {
    const widget = await open(page);
    const panel = await openTab(widget, "Practice");
    const exercises = panel.getByRole("group", { name: "Work out an election" });
    for (const box of await exercises.locator("fieldset").getByRole("textbox").all()) await box.fill("1");
    for (const question of await exercises.locator("fieldset:has([type=radio])").all()) {
      await question.getByRole("radio").first().check();
    }
    await press(exercises, "Submit");
    const showMe = button(exercises, "Show me").last();
    await showMe.press("Enter");
    await widget.locator(".stage:focus").waitFor();
    assert.ok((await widget.locator(".stage").boundingBox()).y >= -1);
    await button(exercises, "Back to the lesson").press("Enter");
    const { y, height } = await showMe.and(widget.locator(":focus")).boundingBox();
    assert.ok(y >= 0 && y + height <= 641);
  },
  { viewport: { width: 360, height: 640 } },
);
