// Scores on their way to a platform: SCORM to scorm-again, and SPLICE to a page that plays the host.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible } from "./support/axe.js";
import { browserTest, hostPage, open, press, site, whenReady } from "./support/harness.js";
import { answerQuiz, builtInQuestions, lesson } from "./support/lessons.js";
import { choose, saveBy, unzip } from "./support/publish.js";
import { menu } from "./support/widget.js";

const RING_QUESTIONS = builtInQuestions("chang-roberts").length;
const framed = (page) => whenReady(page.frameLocator("iframe").locator("leader-election"));
const scoreShown = (widget) => widget.getByRole("status").filter({ hasText: "Score" }).innerText();

site.add("scorm12.js", readFileSync(new URL("../../node_modules/scorm-again/dist/scorm12.js", import.meta.url)));

/** Exports a package, serves its files, and returns the address that its manifest launches. */
async function exportScorm(page, choice) {
  const tools = await choose(page, choice);
  await tools.getByLabel("Title of the downloads").fill('Rings & <"quorums">');
  if (choice.asPath) await tools.getByLabel("Make the lessons the levels of a path").check();
  const files = unzip(await saveBy(tools, "Download SCORM package"));
  const [title, version, launch] = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, "application/xml");
    const item = manifest.querySelector("organization > item");
    const resource = manifest.querySelector(
      `resource[identifier="${item.getAttribute("identifierref")}"][*|scormtype="sco"]`,
    );
    return [
      item.textContent.trim(),
      manifest.querySelector("schemaversion").textContent,
      resource.getAttribute("href"),
    ];
  }, files["imsmanifest.xml"]);
  assert.deepEqual([title, version], ['Rings & <"quorums">', "1.2"]);
  return site.add(`scorm/${launch}`, files[launch]);
}

/** A platform that holds `cmi` from an earlier visit. scorm-again logs an error for any call that breaks the rules. */
const platform = (content, cmi = {}) =>
  hostPage(`<script src="scorm12.js"></script>
    <script>window.API = new Scorm12API({ logLevel: 4 }); API.loadFromJSON(${JSON.stringify({ cmi })})</script>${content}`);

const frameOf = (address) => `<iframe src="${address}" width="1000" height="850"></iframe>`;
const recordOf = (page) => page.evaluate(() => API.renderCMIToJSONObject().cmi);
const standing = ({ core }) => [core.lesson_status, core.score.raw];

browserTest("a SCORM package reports its best scores, and resumes from them", async (page) => {
  const texts = [lesson("A", [1, 2]), lesson("B", [3, 4])];
  const content = frameOf(await exportScorm(page, { texts, builtIn: ["bully/cascade"] }));
  await page.goto(platform(content));
  let widget = await framed(page);
  assert.deepEqual(standing(await recordOf(page)), ["incomplete", ""]);

  // A and B ask the same questions, so they make one task of two.
  const partial = String(Math.round(50 * (2 / RING_QUESTIONS)));
  await answerQuiz(widget, "chang-roberts", 2);
  await answerQuiz(widget, "chang-roberts", 1);
  assert.deepEqual(standing(await recordOf(page)), ["incomplete", partial]);

  await page.evaluate(() => document.querySelector("iframe").remove());
  assert.equal(await page.evaluate(() => API.isTerminated()), true);
  const { core, suspend_data } = await recordOf(page);
  assert.equal(core.exit, "suspend");

  await page.goto(platform(content, { suspend_data, core: { lesson_status: core.lesson_status } }));
  widget = await framed(page);
  assert.equal(await scoreShown(widget), `Score ${partial}% · 1 of 2 done`);
  await menu(widget, "Scenario").selectOption({ index: 2 });
  await answerQuiz(widget, "bully");
  assert.deepEqual(standing(await recordOf(page)), ["completed", String(Number(partial) + 50)]);
});

browserTest("an exported path scores each level, and resumes from the platform's record alone", async (page) => {
  const level = (title, leader) => `title = "${title}"
    algorithm = "bully"
    nodes = [1, 2, 3]
    leader = 3
    controls = ["back"]
    options = { heartbeats = true }
    challenge = { goal = { leaders = [${leader}] }, allow = ["crash"], budget = 2 }
    level = { explanation = "So P${leader} leads.", par = ${3 - leader} }`;
  async function win(widget, ...crashed) {
    for (const node of crashed) await press(widget, `Crash P${node}`);
    await press(widget, "Check my run");
    await widget.getByText(`So P${crashed.at(-1) - 1} leads.`).waitFor();
  }
  const content = frameOf(await exportScorm(page, { texts: [level("One", 2), level("Two", 1)], asPath: true }));
  await page.goto(platform(content));
  await win(await framed(page), 3);
  const record = await recordOf(page);
  assert.deepEqual(standing(record), ["incomplete", "50"]);

  await page.evaluate(() => localStorage.clear());
  await page.goto(platform(content, { suspend_data: record.suspend_data, core: { lesson_status: "incomplete" } }));
  const widget = await framed(page);
  await win(widget, 3, 2);
  assert.deepEqual(standing(await recordOf(page)), ["completed", "100"]);
  await press(widget, "Finish the path");
  await widget.getByText("You have finished the path: 2 of 2 levels.").waitFor();
});

browserTest("a SCORM package finds its platform from a new window, and says when there is none", async (page) => {
  const address = await exportScorm(page, { builtIn: ["chang-roberts/leader-dies"] });
  await page.goto(platform(`<a href="${address}" target="_blank" rel="opener">Launch</a>`));
  const [launched] = await Promise.all([page.waitForEvent("popup"), page.getByText("Launch").click()]);
  await answerQuiz(await whenReady(launched.locator("leader-election")), "chang-roberts");
  assert.deepEqual(standing(await recordOf(page)), ["completed", "100"]);

  await page.setViewportSize({ width: 320, height: 700 });
  assert.match(await scoreShown(await open(page, address)), /not saved to your course/);
  assert.ok(await page.getByRole("main").evaluate((main) => main.scrollWidth <= main.clientWidth));
  await assertAccessible(page);
});

browserTest("a challenge scores once it is solved, and a package with nothing to score is refused", async (page) => {
  const hidden = 'algorithm = "bully"\ncontrols = ["crash"]';
  const tools = await choose(page, { texts: [hidden] });
  await press(tools, "Download SCORM package");
  await tools.getByText("nothing to score").waitFor();

  // The page has kept the first lesson, so this one comes second.
  const challenge = `algorithm = "chang-roberts"
    [challenge]
    goal = { messages = 14 }
    allow = ["start"]
    budget = 1`;
  await page.goto(platform(frameOf(await exportScorm(page, { texts: [challenge] }))));
  const widget = await framed(page);
  await menu(widget, "Scenario").selectOption({ index: 1 });
  async function attempt(starter) {
    await press(widget, "Reset");
    await press(widget, `Start election from P${starter}`);
    await widget.evaluate(({ simulation }) => simulation.run());
    return standing(await recordOf(page));
  }
  assert.deepEqual(await attempt(5), ["incomplete", ""]);
  assert.deepEqual(await attempt(1), ["completed", "100"]);
});

const course = (...names) => `<script src="ringleader.js"></script><leader-election report="scorm">
  ${names.map((name) => `<script type="application/toml">${name}/free-play</script>`).join("")}</leader-election>`;

browserTest("scores follow their tasks into another package, and the recorded score never falls", async (page) => {
  await answerQuiz(await open(page, platform(course("bully"))), "bully");
  const { suspend_data, core } = await recordOf(page);
  const revisit = (...names) => open(page, platform(course(...names), { suspend_data, core: { score: core.score } }));
  assert.match(await scoreShown(await revisit("raft")), /^Score 0% · 0 of 1 done · .*earlier 100%/);

  const widget = await revisit("raft", "paxos", "bully");
  assert.match(await scoreShown(widget), /^Score 33% · 1 of 3 done · .*earlier 100%/);
  await answerQuiz(widget, "raft");
  assert.match(await scoreShown(widget), /^Score 67%/);
  assert.equal((await recordOf(page)).core.score.raw, "100");
});

for (const [occasion, bringAbout] of [
  ["after a while", (page) => page.clock.runFor(60_000)],
  ["on leaving", (page) => page.evaluate(() => dispatchEvent(new Event("pagehide")))],
]) {
  browserTest(`a save that failed is sent again ${occasion}`, async (page) => {
    await page.clock.install();
    const widget = await open(page, platform(course("bully")));
    await page.evaluate(() => {
      API.LMSCommit = () => {
        if (window.isBack) window.committed = API.cmi.core.score.raw;
        return String(Boolean(window.isBack));
      };
    });
    await answerQuiz(widget, "bully");
    assert.match(await scoreShown(widget), /not saved/);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await page.evaluate(() => Object.assign(window, { isBack: true }) && null);
    await bringAbout(page);
    assert.equal(await page.evaluate(() => window.committed), "100");
  });
}

/** Opens a host that notes each SPLICE message from its frame, and answers none by itself. */
async function spliceHost(page, content) {
  const listener = `<script>heard = []; onmessage = ({ data }) => /^SPLICE/.test(data.subject) && heard.push(data)</script>`;
  await page.goto(platform(listener + content));
  return framed(page);
}

const heard = async (page, count) => (await page.waitForFunction((count) => heard[count - 1], count)).jsonValue();
const answer = (page, message_id, state) =>
  page.evaluate((reply) => frames[0].postMessage(reply, "*"), {
    subject: "SPLICE.getState.response",
    message_id,
    state,
  });

browserTest("SPLICE reports to a silent host, and a late answer restores the better score", async (page) => {
  const tools = await choose(page, { texts: [lesson("A", [1, 2])] });
  await tools.getByLabel("SPLICE").check();
  const widget = await spliceHost(page, await tools.getByLabel("Snippet").inputValue());
  const request = await heard(page, 1);
  assert.equal(request.subject, "SPLICE.getState");

  await answerQuiz(widget, "chang-roberts", 1);
  const { subject, score, state, message_id } = await heard(page, 2);
  assert.deepEqual([subject, score], ["SPLICE.reportScoreAndState", 1 / RING_QUESTIONS]);
  assert.ok(message_id && message_id !== request.message_id);

  const [task] = Object.keys(state.tasks);
  await answer(page, "another frame's", { tasks: { [task]: 1 } });
  const useless = [null, "text", { tasks: { [task]: 7 } }, { tasks: { [task]: "1" } }, { scores: ["1"] }];
  for (const saved of useless) await answer(page, request.message_id, saved);
  assert.deepEqual((await heard(page, 2 + useless.length)).state, state);
  await answer(page, request.message_id, { tasks: { [task]: 0.9 } });
  assert.equal((await heard(page, 3 + useless.length)).score, 0.9);
  assert.equal(await scoreShown(widget), "Score 90% · 1 of 1 done");
});

browserTest("by default an exported page sends and stores nothing", async (page) => {
  const tools = await choose(page, { texts: [lesson("A", [1, 2])] });
  const address = site.add("quiet.html", readFileSync(await saveBy(tools, "Download offline page")));
  // The editor keeps the instructor's drafts.
  await page.evaluate(() => localStorage.clear());
  const widget = await spliceHost(page, frameOf(address));
  await answerQuiz(widget, "chang-roberts");
  // Messages arrive in order, so any report would come before this one.
  await widget.evaluate(() => parent.postMessage({ subject: "SPLICE.marker" }, "*"));
  assert.equal((await heard(page, 1)).subject, "SPLICE.marker");
  assert.equal(await page.evaluate(() => API.isNotInitialized()), true);
  assert.deepEqual(await page.context().storageState(), { cookies: [], origins: [] });
});
