// Questions whose keys come from the run of a lesson's Python.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import gift from "gift-pegjs";
import { stringify } from "smol-toml";
import { browserTest, open, press } from "./support/harness.js";
import { formPart, step } from "./support/instructor.js";
import { onStart, sees, whenIdle, write } from "./support/programs.js";
import { choose, saveBy, unzip } from "./support/publish.js";
import { openTab, show } from "./support/widget.js";

/** With Chang–Roberts, the node after the highest starts, which costs 3n − 1 messages. */
const lesson = (program, nodes = [1, 2, 3, 4]) =>
  stringify({
    title: "In Python",
    algorithm: "program",
    nodes,
    events: [{ at: 0, start: 1 }],
    questions: [
      { prompt: "Cost?", answer: "messages" },
      { prompt: "Who?", answer: "leaders" },
    ],
    program,
  });
const RING = { example: "chang-roberts" };

browserTest("the form and both banks take their keys from the lesson's Python", async (page) => {
  const tools = await choose(page, { texts: [lesson(RING)] });
  const author = step(page, "Write a lesson");
  const form = await formPart(author, "Your own questions");
  await sees(form, "It is now: 11.");
  await sees(form, "It is now: P4.");

  await author.locator("#lesson-text").fill(lesson(RING, [1, 2, 3]));
  await sees(form, "It is now: 8.");
  const [, cost, who] = gift.parse(readFileSync(await saveBy(tools, "Download GIFT"), "utf8"));
  assert.deepEqual([cost.choices.number, who.choices.map(({ weight }) => weight)], [8, [-100, -100, 100, -100]]);
  const qti = unzip(await saveBy(tools, "Download QTI"))["assessment.xml"];
  assert.match(qti, /<varequal respident="response">8</);
  assert.deepEqual(qti.match(/(?<=(?<!<not>)<varequal respident="response">)choice_\d/g), ["choice_2"]);
});

browserTest("a program that gives no result gives no key, and each place says why", async (page) => {
  const tools = await choose(page, { texts: [lesson(RING)] });
  const author = step(page, "Write a lesson");
  const form = await formPart(author, "Your own questions");
  const widget = page.locator("#simulator leader-election");
  for (const [program, cause] of [
    [{ source: onStart("self.leader = nobody") }, /Line 4.*nobody/],
    [{}, /has not been run/],
  ]) {
    await author.locator("#lesson-text").fill(lesson(program));
    await sees(form, cause);
    await press(tools, "Download GIFT");
    await sees(tools, new RegExp(`Mend “In Python”.*${cause.source}`));
    await show(widget, lesson(program));
    await sees(await openTab(widget, "Quiz"), cause);
    await openTab(widget, "Quiz");
  }
});

browserTest("the Quiz tab's keys ignore what a student has made of the program", async (page) => {
  const widget = await open(page);
  await show(widget, lesson(RING));
  await write(widget, onStart("self.leader = self.id"));
  await press(widget, "Run");
  await whenIdle(widget);
  const quiz = await openTab(widget, "Quiz");
  await sees(quiz, "Cost?");
  await quiz.getByLabel("Your answer").fill("11");
  await quiz.getByLabel("P4").check();
  await press(quiz, "Submit");
  await sees(quiz, "2/2 correct");
});
