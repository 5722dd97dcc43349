// What version 1 left in browsers and course platforms, as recorded in tests/released, still opens whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { browserTest, hostPage, open, press, site } from "./support/harness.js";
import { step } from "./support/instructor.js";
import { framed, release } from "./support/released.js";
import { menu } from "./support/widget.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const { recorded, restore } = release("version-1");

const course = (protocol, lessons, vouched = "same-lessons-as-version-1") => `<script src="ringleader.js"></script>
  <leader-election report="${protocol}" ${vouched}>
    ${lessons.map((text) => `<script type="application/toml">${text}</script>`).join("")}
  </leader-election>`;

/** Of the four tasks in the recorded course, this is the one that its student had yet to do. */
const LAST_TASK = 1 / 4;

async function doLastTask(widget) {
  await menu(widget, "Scenario").selectOption({ index: 3 });
  await press(widget, "Start election from P5");
  await widget.evaluate(({ simulation }) => simulation.run());
}

const showsScore = (widget, percent) => widget.getByText(new RegExp(`\\b${percent}%.*\\b3 of 4`)).waitFor();

function openRecord(page, vouched) {
  const { lessons, cmi } = recorded("scorm");
  site.add("scorm12.js", read("../../node_modules/scorm-again/dist/scorm12.js"));
  const platform = `<script src="scorm12.js"></script>
    <script>window.API = new Scorm12API({ logLevel: 4 }); API.loadFromJSON(${JSON.stringify({ cmi })})</script>`;
  return open(page, hostPage(platform + course("scorm", lessons, vouched)));
}

browserTest(
  "a SCORM record keeps its total, but credits no task, unless the lessons are known to be the same",
  async (page) => {
    const widget = await openRecord(page, "");
    await widget.getByText(/0 of 4 done.*earlier 67%/).waitFor();
    await doLastTask(widget);
    await widget.getByText(/25% · 1 of 4 done.*earlier 67%/).waitFor();
    assert.equal(await page.evaluate(() => API.cmi.core.score.raw), "67");
  },
);

browserTest("a SCORM record keeps its scores, and the student carries on from them", async (page) => {
  const { cmi } = recorded("scorm");
  const widget = await openRecord(page);
  await showsScore(widget, cmi.core.score.raw);

  await doLastTask(widget);
  const { core } = await page.evaluate(() => API.renderCMIToJSONObject().cmi);
  assert.equal(core.lesson_status, "completed");
  assert.equal(Number(core.score.raw), Number(cmi.core.score.raw) + 100 * LAST_TASK);
});

browserTest("a SPLICE state keeps its scores, and the student carries on from them", async (page) => {
  const { lessons, score, state } = recorded("splice");
  const host = `<script>
    onmessage = ({ source, data: { subject, message_id, score } }) => {
      const reply = { subject: subject + ".response", message_id, state: ${JSON.stringify(state)} };
      if (subject === "SPLICE.getState") source.postMessage(reply, "*");
      if (subject === "SPLICE.reportScoreAndState") window.score = score;
    };
  </script>`;
  await page.goto(hostPage(`${host}<iframe src="${hostPage(course("splice", lessons))}" width="1000" height="850">`));
  const widget = await framed(page);
  await showsScore(widget, Math.round(100 * score));

  await doLastTask(widget);
  await page.waitForFunction((wanted) => Math.abs(window.score - wanted) < 0.001, score + LAST_TASK);
});

browserTest("stored drafts open exactly as typed, errors and all, on every later visit", async (page) => {
  const drafts = JSON.parse(recorded("local-storage")["ringleader-lessons"]);
  assert.equal(drafts.length, 3);
  await restore(page, "local-storage");

  const author = step(page, "Write a lesson");
  const lessons = menu(author, "Your lessons");
  for (const visit of ["first", "second"]) {
    await open(page, `index.html?visit=${visit}#instructors`);
    for (const { title, text } of drafts) {
      await lessons.selectOption({ label: title });
      assert.equal(await author.getByLabel("Lesson text").inputValue(), text, `${title}, on the ${visit} visit`);
    }
    assert.equal(await lessons.getByRole("option").count(), drafts.length);
  }
});
