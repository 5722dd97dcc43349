// A score reaches Moodle's server through its adapter's failures, and is shown as unsaved until it has.
import assert from "node:assert/strict";
import { browserTest, hostPage, whenReady } from "./support/harness.js";
import { answerQuiz } from "./support/lessons.js";
import { moodle } from "./support/moodle.js";

const OUTAGES = { expectedErrors: /Failed to load resource/ };
const content = hostPage(`<script src="ringleader.js"></script>
  <leader-election report="scorm" scenario="bully/free-play"></leader-election>`);

const framed = (page) => whenReady(page.frameLocator("iframe").locator("leader-election"));
const scoreShown = (widget) => widget.getByRole("status").filter({ hasText: "Score" }).innerText();

function assertFullMarks({ record }) {
  const { "cmi.suspend_data": state, "cmi.core.student_id": _, ...rest } = record;
  assert.match(state, /^\w+:1$/);
  assert.deepEqual(rest, {
    "cmi.core.exit": "suspend",
    "cmi.core.lesson_status": "completed",
    "cmi.core.score.min": 0,
    "cmi.core.score.max": 100,
    "cmi.core.score.raw": 100,
  });
}

/** Opens the lesson, with a clock that moves only when it is told to. */
async function visit(page) {
  const server = await moodle(page, content);
  await page.clock.install();
  await server.launch();
  const widget = await framed(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  return { server, widget };
}

for (const outage of ["failing", "unreachable"]) {
  for (const retries of [0, 3]) {
    browserTest(
      `a score arrives after the server was ${outage} for a save and ${retries} retries`,
      async (page) => {
        const { server, widget } = await visit(page);
        await answerQuiz(widget, "bully", 1);
        assert.equal(await scoreShown(widget), "Score 33% · 1 of 1 done");
        server.state = outage;
        await answerQuiz(widget, "bully");
        for (let retry = 0; retry < retries; retry++) await page.clock.fastForward(60_000);
        assert.match(await scoreShown(widget), /100%.*not saved/);
        assert.equal(server.record["cmi.core.score.raw"], 33);

        server.state = "up";
        await page.clock.fastForward(60_000);
        assert.equal(await scoreShown(widget), "Score 100% · 1 of 1 done");
        assertFullMarks(server);
      },
      OUTAGES,
    );
  }
}

browserTest(
  "a score that was earned offline is sent as soon as the network is back",
  async (page) => {
    const { server, widget } = await visit(page);
    server.state = "unreachable";
    await page.context().setOffline(true);
    await answerQuiz(widget, "bully");
    assert.match(await scoreShown(widget), /not saved/);
    server.state = "up";
    await page.context().setOffline(false);
    await widget.getByText(/1 of 1 done$/).waitFor();
    assertFullMarks(server);
  },
  OUTAGES,
);

browserTest(
  "a score that was left unsaved is sent once, on the same student's next visit",
  async (page) => {
    const server = await moodle(page, content);
    async function scoreOf(student) {
      await server.launch(student);
      return scoreShown(await framed(page));
    }
    await scoreOf("7");
    server.state = "unreachable";
    await answerQuiz(await framed(page), "bully");
    assert.equal(await scoreOf("8"), "Score 0% · 0 of 1 done");
    server.state = "up";
    assert.equal(await scoreOf("7"), "Score 100% · 1 of 1 done");
    assertFullMarks(server);

    // The instructor deletes the attempt.
    for (const name of ["suspend_data", "core.score.raw", "core.lesson_status"]) delete server.record[`cmi.${name}`];
    assert.equal(await scoreOf("7"), "Score 0% · 0 of 1 done");
  },
  OUTAGES,
);
