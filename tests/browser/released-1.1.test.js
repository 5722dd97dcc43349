// What version 1.1 left in browsers and course platforms, as recorded in tests/released, still opens whole.
import assert from "node:assert/strict";
import { browserTest, hostPage, open, press, site } from "./support/harness.js";
import { step } from "./support/instructor.js";
import { FINISHED } from "./support/manual.js";
import { runToEnd, sees, textOf, whenIdle, write } from "./support/programs.js";
import { saveBy, unzip } from "./support/publish.js";
import { framed, release } from "./support/released.js";
import { menu, openTab } from "./support/widget.js";

const { recorded, restore, resume } = release("version-1.1");
const lessons = recorded("tasks").map(({ lesson }) => lesson);
const { cmi } = recorded("scorm");

const scoreShown = (widget) => widget.getByRole("status").filter({ hasText: "Score" }).innerText();
const course = (protocol, texts) =>
  hostPage(`<script src="ringleader.js"></script><leader-election report="${protocol}">
    ${texts.map((text) => `<script type="application/toml">${text}</script>`).join("")}</leader-election>`);

const scoresIn = (state) => state.split(",").map((entry) => entry.split(":")[1]);

browserTest("the instructor's lessons export again, and the student finds every score and program", async (page) => {
  await restore(page, "instructor-storage");
  await open(page, "index.html#instructors");
  const author = step(page, "Write a lesson");
  for (const { title, text } of JSON.parse(recorded("instructor-storage")["ringleader-lessons"])) {
    await menu(author, "Your lessons").selectOption({ label: title });
    assert.equal(await author.getByLabel("Lesson text").inputValue(), text, title);
  }
  const tools = step(page, "Put it in your course");
  assert.equal(await tools.getByLabel("Title of the downloads").inputValue(), "Weeks 3 and 4");
  assert.equal(await tools.getByLabel("SPLICE").isChecked(), true);
  assert.equal(await tools.getByRole("checkbox", { name: "Unfinished" }).isChecked(), false);
  const files = unzip(await saveBy(tools, "Download SCORM package"));
  const launch = Object.keys(files).find((name) => name.endsWith(".html"));

  await restore(page, "student-storage");
  const { server, widget } = await resume(page, site.add(`scorm/${launch}`, files[launch]));
  // Six of the ten scores are of assignments that were short of full marks.
  assert.equal(await scoreShown(widget), `Score ${cmi.core.score.raw}% · 4 of 12 done`);
  assert.deepEqual(scoresIn(server.record["cmi.suspend_data"]), scoresIn(cmi.suspend_data));

  const { "ringleader-program-assignment/ring": ring, ...own } = recorded("student-storage");
  assert.deepEqual([await textOf(widget)], Object.values(own));
  await menu(widget, "Scenario").selectOption({ index: lessons.indexOf("assignment/ring") });
  assert.equal(await textOf(widget), ring);

  // Version 1.1 scored no task that depended on a run of Python.
  await menu(widget, "Scenario").selectOption({ label: "A challenge in Python" });
  await whenIdle(widget);
  await press(widget, "Start election from P1");
  await runToEnd(widget);
  await press(widget, "Check my run");
  await sees(widget, "5 of 12 done");
  await menu(widget, "Scenario").selectOption({ label: "A question from a run in Python" });
  await runToEnd(widget);
  const quiz = await openTab(widget, "Quiz");
  await quiz.locator("input").fill("8");
  await press(quiz, "Submit");
  await sees(widget, "6 of 12 done");
  assert.equal(server.record["cmi.core.lesson_status"], "incomplete");
});

browserTest("two assignments that shared an ID keep the total, and each must be checked again", async (page) => {
  const [own] = lessons;
  const variant = own.replace("Week 3", "Week 4").replace("members = false", "members = true");
  await restore(page, "student-storage");
  const { widget } = await resume(page, course("scorm", [own, variant]));
  assert.match(await scoreShown(widget), new RegExp(`^Score 0% · 0 of 2 done · .*earlier ${cmi.core.score.raw}%`));
  await whenIdle(widget);
  await write(widget, FINISHED);
  await press(widget, "Check");
  await sees(widget, "Score 50% · 1 of 2 done");
});

browserTest("a SPLICE state keeps its scores", async (page) => {
  const { score, state } = recorded("splice");
  const host = `<script>
    onmessage = ({ source, data: { subject, message_id } }) =>
      source.postMessage({ subject: subject + ".response", message_id, state: ${JSON.stringify(state)} }, "*");
  </script>`;
  await page.goto(hostPage(`${host}<iframe src="${course("splice", lessons)}" width="1000" height="850">`));
  await sees(await framed(page), `Score ${Math.round(100 * score)}% · 4 of 12 done`);
});
