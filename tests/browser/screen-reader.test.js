// The main jobs by keyboard, judged by what a screen reader says.
import assert from "node:assert/strict";
import { browserTest } from "./support/harness.js";
import { HOMEWORK, PROGRAM, RECORDING } from "./support/jobs.js";
import { whenIdle } from "./support/programs.js";
import { openWithReader } from "./support/screen-reader.js";
import { show } from "./support/widget.js";

const BACK = "Shift+Tab";

browserTest("a student crashes the leader, hears who follows, uses a node's menu and shares the run", async (page) => {
  const { hears, tabTo, use } = await openWithReader(page, "embed.html?scenario=free-play");
  await use(/^button, Crash P5/);
  await hears(/^polite: P5, which was leading, crashes/);
  await use(/^button, Start election from P4/, BACK);
  await hears(/^polite: .*P4/);
  for (let steps = 0; steps < 4; steps++) await page.keyboard.press("PageDown");
  await hears(/^polite: .*P4.*(wins|leads|leader)/);

  await tabTo(/^button, Crash P2/, BACK);
  await page.keyboard.press("Shift+F10");
  await hears(/^menuitem/);
  await use(/^menuitem, Pause/, "ArrowDown");
  await hears(/^polite: .*P2.*(pause|freeze)/);

  await use(/^button, Share/, BACK);
  await hears(/^textbox, Link to this run, http.*#run=/);
  await use(/^button, Copy/);
  await hears(/^polite: .*[cC]op/);
  await page.keyboard.press("Escape");
  await hears(/^button, Share/);
});

browserTest("a student wins a level, and hears the next", async (page) => {
  const { hears, use } = await openWithReader(page, "embed.html?path");
  await use(/^button, Crash P5/);
  await use(/^button, Check my run/, BACK);
  await hears(/^polite: Level won/);
  await use(/^button, Next: Out of order/);
  await hears(/Out of order/);
});

browserTest("a student asks What if, and hears the answer", async (page) => {
  const { hears, tabTo, use } = await openWithReader(page, "embed.html?scenario=raft/wiped-disk");
  await tabTo(/^tab,/);
  await use(/^tab, What if/, "ArrowRight");
  await use(/^button, Who can win/);
  await hears(/^polite: .*P1/);
});

browserTest("a student writes a program, and hears its marks and a search's verdict, but no flood", async (page) => {
  const { widget, hears, tabTo, use } = await openWithReader(page, "embed.html");
  await show(widget, PROGRAM.assignment);
  await whenIdle(widget);
  await tabTo(/^textbox, Your program/);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(PROGRAM.solution);
  await page.keyboard.press("Escape");
  await use(/^button, Check/, BACK);
  assert.doesNotMatch((await hears(/^polite: 2 of 2 checks passed/)).join("\n"), /[1-9] checks? (is|are) done|is pure/);
  await use(/^button, Find a bug/);
  assert.doesNotMatch((await hears(/^polite: (?!Search|Start|Running|Ctrl)./)).join("\n"), /… [1-9].* states so far/);
});

browserTest("a student opens a recording, and hears it step by step", async (page) => {
  const { hears, choose } = await openWithReader(page, "embed.html?scenario=raft/free-play");
  await choose(/^button, Open a recording/, RECORDING);
  await hears(/^polite: .*run\.jsonl.*at the start/);
  await page.keyboard.press("PageDown");
  await hears(/^polite: .*P1/);
});

browserTest("an instructor opens a lesson, exports it and marks a class", async (page) => {
  const { hears, choose } = await openWithReader(page, "index.html#instructors");
  await choose(/^button, Open a lesson file/, HOMEWORK.lesson);
  await hears(/^combobox, /);
  await page.getByRole("button", { name: "Download offline page" }).focus();
  await page.keyboard.press("Enter");
  await hears(/^polite: .*lessons\.html/);
  await choose(/^button, Open a CSV file or workbook/, HOMEWORK.class);
  await hears(new RegExp(`^polite: ${HOMEWORK.tally}`));
});
