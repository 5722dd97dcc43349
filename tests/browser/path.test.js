// The path: its levels, their help, and a student's progress.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible } from "./support/axe.js";
import { browserTest, button, hostPage, MOVING, open, press, site, snapshot, whenReady } from "./support/harness.js";
import { said } from "./support/languages.js";
import { goTo, load, place, tally, win } from "./support/path.js";
import { editorOf, sees, textOf, whenIdle, withoutInterpreter, write } from "./support/programs.js";

browserTest(
  "Start leads to the first level, which one click wins, and a chapter leads off the path",
  async (page) => {
    const widget = await open(page, "index.html");
    await page.getByRole("link", { name: "Start" }).click();
    await place(widget).getByText("Crash the leader").waitFor();
    await press(widget, "Crash P5");
    await button(widget, "Pause").waitFor();
    assert.equal(await widget.getByText("press Play").count(), 0);
    await widget.evaluate((element) => element.simulation.run());
    await press(widget, "Next: Out of order");
    await page.reload();
    await place(widget).getByText("Out of order").waitFor();
    await tally(widget, 1);
    await page.locator(".contents").getByRole("link", { name: "A ring", exact: true }).click();
    await widget.getByRole("combobox", { name: "Scenario" }).waitFor();
    assert.equal(await place(widget).count(), 0);
    await page.getByRole("link", { name: "Ringleader" }).click();
    await page.getByRole("link", { name: "Continue 1/27" }).waitFor();
  },
  MOVING,
);

browserTest("the outlook is from the student's own position, and watching a solution wins nothing", async (page) => {
  const widget = await open(page, "embed.html?path");
  const answers = async (text) => {
    await press(widget, "Is it still possible from here?");
    await sees(widget, text);
  };
  await answers("Yes, with one more action.");
  await press(widget, "Crash P1");
  assert.equal(await widget.getByText("Yes, with").count(), 0);
  await answers("No. Nothing that you can still do");

  const own = await snapshot(widget);
  await widget.getByText("Hint", { exact: true }).click();
  await press(widget, "Show the solution");
  await widget.evaluate((element) => element.simulation.run());
  assert.deepEqual((await snapshot(widget)).leaders, [4]);
  await press(widget, "Back to my run");
  assert.deepEqual(await snapshot(widget), own);
  await tally(widget, 0);

  await goTo(widget, "Out of order");
  await press(widget, "Crash P1");
  await answers("Yes, with 2 more actions.");
  await press(widget, "Show me");
  await widget.evaluate((element) => element.simulation.run());
  const { leaders, nodes } = await snapshot(widget);
  assert.deepEqual([leaders, nodes.find(({ id }) => id === 1).status], [[3], "crashed"]);
  await press(widget, "Back to my run");
  for (const node of [3, 2]) await press(widget, `Crash P${node}`);
  await answers("That is not known.");
  await assertAccessible(page);
});

browserTest("two tabs keep each other's wins and the best of each, and a file moves them", async (page) => {
  const first = await open(page, "embed.html?path");
  const second = await open(await page.context().newPage(), "embed.html?path");
  await goTo(second, "Out of order");
  await win(second, 5, 4, 1);
  await sees(second, "Your best is 3, and par is 2.");
  await win(first, 5);
  await tally(second, 2);
  await goTo(first, "Out of order");
  await win(first, 5, 4);
  await sees(second, "Your best is 2, and par is 2.");

  await place(first).click();
  await assertAccessible(page);
  const [saved] = await Promise.all([page.waitForEvent("download"), press(first, "Save to a file")]);
  const text = readFileSync(await saved.path(), "utf8");
  await press(first, "Forget my wins");
  await tally(second, 0);
  for (const [bad, reason] of [
    [text.slice(0, 60), "not a progress file"],
    [text.replace('"version": 1', '"version": 2'), "later version"],
    [text.replaceAll("path/", "other/"), "another path"],
  ]) {
    await load(first, bad);
    await sees(first, reason);
  }
  await load(first, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  await tally(second, 2);
  await sees(first, "★ par 2");
});

const OWN = `<script type="application/toml">path/crash-the-leader</script>
  <script type="application/toml">title = "<b>Watch</b>"
    algorithm = "bully"
    controls = []
    events = [{ at = 0, start = 1 }]</script>`;
const ownPage = (attributes) =>
  hostPage(`<script src="ringleader.js"></script><leader-election ${attributes}>${OWN}</leader-election>`);

browserTest(
  "an instructor's own path ends clearly, and where it is scored only the score wins a level",
  async (page) => {
    const widget = await open(page, ownPage("path"));
    await win(widget, 5);
    await press(widget, "Next: <b>Watch</b>");
    await tally(widget, 1, 2);
    await widget.evaluate((element) => element.simulation.run());
    await press(widget, "Finish the path");
    await sees(widget, "You have finished the path: 2 of 2 levels.");

    const scored = await open(page, ownPage('path report="splice"'));
    await tally(scored, 1, 2);
    await win(scored, 5);
    await tally(scored, 2, 2);
    assert.match(await scored.locator(".score").innerText(), /100/);
  },
);

browserTest("the student's own program goes on to the next stage, and outlasts a reload", async (page) => {
  const widget = await open(page, "embed.html?path");
  await goTo(widget, "Time out");
  await textOf(widget);
  await widget.getByText("Hint", { exact: true }).click();
  await press(widget, "Show the solution");
  assert.match((await widget.locator("mark").allTextContents()).join(""), /^ {4}durable.*\n {8}self\.wait\(\)\n/);
  await press(widget, "Put it in the editor");
  await write(widget, `# Mine\n${await textOf(widget)}`);
  await whenIdle(widget);
  await press(widget, "Check");
  await sees(widget, "Level won.");
  await write(widget, (await textOf(widget)).replace("# Mine", "# Mine, mended"));
  await press(widget, "Next: Stand");
  assert.match(await textOf(widget), /^# Mine, mended/);
  await page.reload();
  await whenReady(widget);
  await place(widget).getByText("Stand").waitFor();
  assert.match(await textOf(widget), /^# Mine/);
});

browserTest(
  "a file moves programs, a stage that was begun can fetch the one before, and the ending leads on",
  async (page) => {
    const showsLine = (widget, text) => widget.locator(".cm-line", { hasText: text }).waitFor();
    await withoutInterpreter(page);
    const widget = await open(page, "embed.html?path");
    for (const title of ["Tell the followers", "Commit"]) {
      await goTo(widget, title);
      await write(widget, `# ${title}, 选举`);
    }
    await place(widget).click();
    const [saved] = await Promise.all([page.waitForEvent("download"), press(widget, "Save to a file")]);
    const file = JSON.parse(readFileSync(await saved.path(), "utf8"));
    const names = readFileSync("docs/lesson-list.md", "utf8").matchAll(/^\| \d+ \|.*?`(.+?)`/gm);
    for (const [, name] of names) file.levels[name] = { ...file.levels[name], actions: 9 };

    await page.evaluate(() => localStorage.clear());
    await open(page, "embed.html?path");
    await goTo(widget, "Tell the followers");
    await write(widget, "# Begun here");
    await place(widget).click();
    await load(widget, JSON.stringify(file));
    await press(widget, "Take it to “Raft's log”");
    await showsLine(widget, "# Tell the followers, 选举");
    assert.equal(await widget.getByRole("combobox", { name: "Scenario" }).inputValue(), "assignment/raft-log");

    await goTo(widget, "Tell the followers");
    await press(widget, "Bring my program from “Commit”");
    await showsLine(widget, "# Commit, 选举");
    const earlier = await page.evaluate(() => localStorage.getItem("ringleader-earlier-path/raft-learn"));
    assert.deepEqual(JSON.parse(earlier), ["# Tell the followers, 选举", "# Begun here"]);
  },
);

browserTest(
  "on a phone, a stage leads to its editor, whose lines are whole, and a win comes into view",
  async (page) => {
    await withoutInterpreter(page);
    const widget = await open(page, "embed.html?path");
    await goTo(widget, "Tell the followers");
    await press(widget, "Go to the editor");
    assert.ok((await editorOf(widget).boundingBox()).width < 360);
    assert.ok((await button(widget, "Check").boundingBox()).y < 600);
    await widget.evaluate((it) => it.dispatchEvent(new CustomEvent("assignment", { detail: { passed: true } })));
    const { y, height } = await button(widget, "Next: Crash the leader").boundingBox();
    assert.ok(y >= 0 && y + height <= 641);
  },
  { viewport: { width: 360, height: 640 } },
);

for (const language of ["es", "zh-Hans"]) {
  browserTest(`in ${language}, a level is played and won, on a page that declares no encoding`, async (page) => {
    const body = `<!doctype html><link rel="icon" href="data:,"><script src="ringleader.js"></script>
      <leader-election path lang="${language}"></leader-election>`;
    // The common static hosts name no encoding either.
    await page.route(/\.(js|html)$/, async (route) => {
      const contentType = route.request().url().endsWith(".js") ? "text/javascript" : "text/html";
      await route.fulfill({ contentType, body: await (await route.fetch()).body() });
    });
    const widget = await open(page, site.add(`bare-${language}.html`, body));
    assert.notEqual(await page.evaluate(() => document.characterSet), "UTF-8");
    const ofLevel = (key) => said(language, "lessons/path", `lesson-path-${key}`);
    await sees(widget, ofLevel("crash-the-leader-description"));
    await press(widget, said(language, "page/picture", "picture-crash", { node: "P5" }));
    await press(widget, said(language, "page/widget-challenge", "challenge-check"));
    await sees(widget, ofLevel("crash-the-leader-level-explanation"));
    await sees(widget, /P\d → P\d/);
    await press(widget, said(language, "page/widget-path", "path-next", { title: ofLevel("next-in-line-title") }));
    await place(widget).click();
    assert.doesNotMatch(await widget.getByRole("dialog").innerText(), /\b(the|leader|Challenge|Save)\b/);
  });
}
