import assert from "node:assert/strict";
import { browserTest, button, open, press, snapshot } from "./support/harness.js";
import { footprint, installProbes } from "./support/probes.js";
import { menu, openTab, play, show } from "./support/widget.js";

const RING_AND_BULLY = "Ring against Bully: the leader crashes";
/** These assume that no node fails, so nothing in them notices a crash. */
const WITHOUT_DETECTOR = ["FloodMax", "Echo with extinction", "Itai–Rodeh"];

/** Messages, time to a leader and violations. */
const scoreOf = (widget, name) => widget.getByRole("group", { name, exact: true }).locator("dd").allInnerTexts();

async function seekEnd(widget) {
  await widget.getByRole("slider", { name: "Position in the run" }).press("End");
}

browserTest("one click sets the ring against Bully, and another Bully against Raft", async (page) => {
  const widget = await open(page, "embed.html?algorithm=paxos");
  await openTab(widget, "Compare");
  await press(widget, RING_AND_BULLY);
  await seekEnd(widget);
  assert.deepEqual(await scoreOf(widget, "Chang–Roberts"), ["11", "70 ms", "0"]);
  assert.deepEqual(await scoreOf(widget, "Bully"), ["19", "31 ms", "0"]);

  await press(widget, "Bully against Raft: a partition");
  await seekEnd(widget);
  assert.equal((await scoreOf(widget, "Bully"))[2], "1");
  assert.deepEqual((await scoreOf(widget, "Raft")).slice(1), ["–", "0"]);
  assert.match(await widget.locator(".versus").innerText(), /Leaders: P2, P5[\s\S]*Leader: P5/);
});

browserTest("Step, Back, Play and the clicker move both runs, and not the one behind them", async (page) => {
  const widget = await open(page);
  await openTab(widget, "Compare");
  const shown = () => widget.locator(".versus").innerText();
  const seen = [];
  for (let steps = 0; steps < 6; steps++) {
    seen.push(await shown());
    await page.keyboard.press("PageDown");
  }
  assert.equal(new Set(seen).size, 6);
  assert.match(await widget.locator(".widget > [role=status]").textContent(), /Chang–Roberts: .*Bully: /);
  while (seen.length > 0) {
    await press(widget, "Back");
    assert.equal(await shown(), seen.pop());
  }

  await menu(widget, "Speed").selectOption("8");
  await play(widget);
  await button(widget, "Pause").waitFor();
  await button(widget, "Play").waitFor();
  assert.equal((await scoreOf(widget, "Chang–Roberts"))[0], "11");
  assert.equal((await scoreOf(widget, "Bully"))[0], "19");

  await openTab(widget, "Compare");
  assert.ok(await button(widget, "Crash P5").isVisible());
  assert.equal((await snapshot(widget)).time, 0);
});

browserTest("every algorithm meets the student's own faults, and elects a leader if it can notice", async (page) => {
  const widget = await open(page);
  await show(widget, "raft/free-play");
  await press(widget, "Crash P5");
  await openTab(widget, "Compare");
  const rivals = menu(widget, "Compare with");
  for (const title of await rivals.locator("option:enabled").allInnerTexts()) {
    await rivals.selectOption({ label: title });
    await seekEnd(widget);
    const side = await widget.getByRole("group", { name: title, exact: true }).innerText();
    const elects = /Leader: P[1-4][\s\S]*won \d+ ms after “Crash: P5”/;
    const withoutLeader = WITHOUT_DETECTOR.includes(title) && /Leader: none[\s\S]*No new leader/;
    const withoutProposal = title === "Single-decree Paxos" && /No value is chosen/;
    assert.match(side, withoutLeader || withoutProposal || elects, title);
    assert.equal(/Time to a leader/i.test(side), !withoutProposal, title);
  }
});

browserTest("an action that cannot carry over is owned up to", async (page) => {
  const widget = await open(page);
  const events = "[{ at = 0, start = 1 }, { at = 5, drop = { from = 1, to = 2 } }]";
  await show(widget, `algorithm = "chang-roberts"\nevents = ${events}`);
  assert.match(await (await openTab(widget, "Compare")).innerText(), /\(1\) apply to Chang–Roberts alone/);
});

browserTest("closing Compare frees what it held", async (page) => {
  await installProbes(page);
  const widget = await open(page);
  const tab = widget.getByRole("tab", { name: "Compare" });
  const churn = async () => {
    await tab.evaluate((tab) => {
      for (let clicks = 0; clicks < 100; clicks++) tab.click();
    });
    const { wasm, listeners } = await footprint(page);
    return { wasm, listeners };
  };
  assert.deepEqual(await churn(), await churn());
});

browserTest("Compare opens at the instant on show, and Share gives that comparison", async (page) => {
  const widget = await open(page);
  await widget.getByRole("slider").fill("40");
  await openTab(widget, "Compare");
  await menu(widget, "Compare with").selectOption("Le Lann");
  assert.equal(await widget.locator(".versus .time").innerText(), "40 ms");
  await press(widget, "Step");
  const shown = await widget.locator(".versus").innerText();
  await press(widget, "Share");
  const link = await widget.getByLabel("Link to this run").inputValue();
  await page.goto("about:blank");
  assert.equal(await (await open(page, link)).locator(".versus").innerText(), shown);
});

browserTest(
  "the rival's changed options are named, and a run that the page opens ends the comparison",
  async (page) => {
    const widget = await open(page, "embed.html?scenario=raft/leader-dies");
    assert.match(await (await openTab(widget, "Compare")).innerText(), /Bully departs from its defaults: “.+” on/);
    await show(widget, "bully/hang");
    assert.ok(await button(widget, "Crash P5").isVisible());
    const panel = await openTab(widget, "Compare");
    await menu(widget, "Compare with").selectOption("Chang–Roberts");
    assert.match(await panel.innerText(), /Chang–Roberts departs from its defaults: “.*watchdog.*” off/i);
  },
);

browserTest("Compare says that the rival starts without a lesson's logs", async (page) => {
  const widget = await open(page, "embed.html?scenario=raft/figure-7");
  assert.match(await (await openTab(widget, "Compare")).innerText(), /Bully starts without the logs/);
});

browserTest("another rival, or another rule, keeps the instant on show", async (page) => {
  const widget = await open(page);
  const own = () => widget.locator(".versus .side").first().innerText();
  const time = () => widget.locator(".versus .time").innerText();
  await openTab(widget, "Compare");
  for (const rival of ["Le Lann", "Raft", "Bully", "Peterson"]) {
    for (const _ of [1, 2, 3]) await press(widget, "Step");
    const before = [await time(), await own()];
    await menu(widget, "Compare with").selectOption(rival);
    assert.deepEqual([await time(), await own()], before, rival);
  }

  await show(widget, 'algorithm = "chang-roberts"\nleader = 5\nuntil = 400\noptions.heartbeats = true');
  await openTab(widget, "Compare");
  await widget.getByRole("slider").fill("120");
  await widget.locator(".pickers").getByRole("checkbox").uncheck();
  assert.equal(await time(), "120 ms");
});
