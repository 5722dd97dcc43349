// A student's work and choices outlast whatever else they do, and the page says so where they cannot.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible } from "./support/axe.js";
import { browserTest, button, hostPage, open, press, snapshot, whenReady } from "./support/harness.js";
import { chooseLanguage, said, spokenBy } from "./support/languages.js";
import { editorOf, sees, textOf, withoutInterpreter, write } from "./support/programs.js";
import { saveBy } from "./support/publish.js";
import { menu, openTab } from "./support/widget.js";

const LESSON = "embed.html?scenario=program/bully";
const linkOf = (widget) => widget.locator(".share input").first().inputValue();
const lessonOf = (widget) => menu(widget, "Scenario").inputValue();
const reload = (widget) =>
  widget
    .page()
    .reload()
    .then(() => whenReady(widget));
const savedList = (widget) => widget.getByText("Your saved programs").click();

function editorTest(name, body) {
  browserTest(name, async (page) => {
    await withoutInterpreter(page);
    await body(page);
  });
}

/** A link to an edited program, which is no built-in lesson, made by somebody else. */
async function linkFromElsewhere(page) {
  const widget = await open(page, LESSON);
  await write(widget, "# From the lecturer");
  await press(widget, "Share");
  const link = await linkOf(widget);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  return link;
}

async function paste(widget, link) {
  await press(widget, "Share");
  await widget.getByRole("textbox", { name: "Open a link" }).fill(link);
  await press(widget, "Open");
}

/** Whether the browser asks before `leave` takes the page away. */
async function asksBefore(page, leave) {
  let hasAsked = false;
  const accept = (dialog) => {
    hasAsked = dialog.type() === "beforeunload";
    return dialog.accept();
  };
  page.on("dialog", accept);
  await leave();
  page.off("dialog", accept);
  return hasAsked;
}

editorTest("edits to a program from a link are the same in every language, and after a reload", async (page) => {
  const link = await linkFromElsewhere(page);
  const widget = await open(page, link.replace("#", "&lang=es#"));
  await widget.locator(".cm-content").fill("# Mine");
  await chooseLanguage(widget, "en-GB");
  assert.equal(await textOf(widget), "# Mine");
  assert.equal(await textOf(await open(page, link)), "# Mine");
});

editorTest("a program that version 1.1 kept under a translated title is taken over", async (page) => {
  const link = await linkFromElsewhere(page);
  const widget = await open(page, link.replace("#", "&lang=es#"));
  const title = await widget.locator(".caption strong").textContent();
  let hash = 0x811c9dc5;
  for (const it of `${title}# From the lecturer`) hash = Math.imul(hash ^ it.codePointAt(0), 0x01000193);
  await page.evaluate((id) => localStorage.setItem(`ringleader-program-${id}`, "# Mío"), (hash >>> 0).toString(36));
  await sees(await reload(widget), "# Mío");
  assert.equal(await textOf(await open(page, link)), "# Mío");
});

editorTest("a pasted link's program reopens after a reload, and is listed in other lessons", async (page) => {
  const link = await linkFromElsewhere(page);
  const widget = await open(page);
  await paste(widget, link);
  await write(widget, "# Mine");
  assert.equal(await textOf(await reload(widget)), "# Mine");

  await menu(widget, "Scenario").selectOption("program/chang-roberts");
  await savedList(widget);
  await assertAccessible(page);
  await widget.getByRole("button", { name: /^Delete/ }).click();
  assert.ok(!JSON.stringify(await page.evaluate(() => ({ ...localStorage }))).includes("# Mine"));
  await press(widget, "Undo Delete");
  await widget.getByRole("button", { name: /^Open its lesson/ }).click();
  assert.equal(await textOf(widget), "# Mine");

  await open(page, "embed.html?scenario=assignment/ring");
  await editorOf(widget).waitFor();
  assert.equal(await widget.getByText("Your saved programs").count(), 0);
});

editorTest("the list reaches every program that version 1.1 stored", async (page) => {
  const recorded = new URL("../released/version-1.1/browser/student-storage.json", import.meta.url);
  const storage = JSON.parse(readFileSync(recorded));
  const { "ringleader-program-assignment/ring": ring, ...unnamed } = storage;
  await page.goto(hostPage(""));
  await page.evaluate((storage) => Object.assign(localStorage, storage), storage);
  const widget = await open(page, LESSON);
  await savedList(widget);
  await press(widget, "Put in the editor: A program from another lesson");
  assert.deepEqual([await textOf(widget)], Object.values(unnamed));
  await widget.getByRole("button", { name: /^Open its lesson/ }).click();
  assert.equal(await textOf(widget), ring);
});

browserTest("the last lesson and language reopen, unless the page asks for others", async (page) => {
  for (const address of ["index.html", "embed.html"]) {
    const widget = await open(page, address);
    assert.equal(await lessonOf(widget), "chang-roberts/leader-dies");
    await menu(widget, "Algorithm").selectOption("raft");
    await chooseLanguage(widget, "es");
    await reload(widget);
    assert.deepEqual([(await snapshot(widget)).algorithm, await spokenBy(widget)], ["raft", "es"]);
  }
  for (const query of ["scenario=bully/free-play", "algorithm=bully"]) {
    const widget = await open(page, `embed.html?${query}&lang=en`);
    assert.deepEqual([(await snapshot(widget)).algorithm, await spokenBy(widget)], ["bully", "en-GB"]);
    await menu(widget, "Algorithm").selectOption("paxos");
    assert.equal((await snapshot(await reload(widget))).algorithm, "bully");
  }
  assert.equal((await snapshot(await open(page))).algorithm, "raft");

  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, '{"lesson":"no/such","language":7}');
  });
  assert.equal(await lessonOf(await open(page)), "chang-roberts/leader-dies");
});

editorTest("what Start over replaces can be had back, after another lesson and a reload", async (page) => {
  const widget = await open(page, LESSON);
  for (const text of ["# First", "# Second"]) {
    await write(widget, text);
    await press(widget, "Start over");
  }
  await menu(widget, "Scenario").selectOption("program/chang-roberts");
  await menu(widget, "Scenario").selectOption("program/bully");
  await press(await reload(widget), "Bring back my work");
  assert.equal(await textOf(widget), "# Second");
  await savedList(widget);
  for (const text of ["# First", "# Second"]) {
    await press(widget, "Put in the editor: Earlier version 1 of this one");
    assert.equal(await textOf(widget), text);
  }
  assert.equal(await asksBefore(page, () => page.reload()), false);
});

editorTest("the link follows an edit that is made while Share is open", async (page) => {
  const widget = await open(page, LESSON);
  await write(widget, "# Old");
  await press(widget, "Share");
  await press(widget, "Copy");
  await write(widget, "# New");
  assert.doesNotMatch(await widget.locator(".share [role=status]").innerText(), /Copied/);
  await press(widget, "Copy");
  await page.goto(hostPage("<input>"));
  await page.evaluate(() => localStorage.clear());
  await page.locator("input").press("ControlOrMeta+V");
  assert.equal(await textOf(await open(page, await page.locator("input").inputValue())), "# New");
});

async function framedEditor(page, sandbox) {
  await page.goto(hostPage(`<iframe sandbox="${sandbox}" width="900" height="850" src="${LESSON}"></iframe><input>`));
  const widget = await whenReady(page.frameLocator("iframe").locator("leader-election"));
  await write(widget, "# Mine");
  return widget;
}

editorTest("in the manual's sandboxed frame Download works, and the page asks before work goes", async (page) => {
  const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  const widget = await framedEditor(page, /sandbox="([^"]*)"/.exec(manual)[1]);
  assert.equal(readFileSync(await saveBy(widget, "Download"), "utf8"), "# Mine");
  assert.ok(await asksBefore(page, () => page.reload()));
});

browserTest(
  "a frame that blocks downloads gives the text to copy",
  async (page) => {
    await withoutInterpreter(page);
    const widget = await framedEditor(page, "allow-scripts");
    await press(widget, "Download");
    await press(widget, "Copy the text");
    await page.locator("input").press("ControlOrMeta+V");
    assert.equal(await page.locator("input").inputValue(), "# Mine");
    await write(widget, "# Changed");
    assert.equal(await button(widget, "Copy the text").count(), 0);
  },
  { expectedErrors: /Download is disallowed|beforeunload/ },
);

editorTest("with storage full the page says so, and asks before work on any lesson goes", async (page) => {
  const widget = await open(page, LESSON);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {}
    }
  });
  await write(widget, "# Mine");
  await sees(widget, "This page cannot keep your work");
  assert.equal(readFileSync(await saveBy(widget, "Download"), "utf8"), "# Mine");
  await press(widget, "Start over");
  await menu(widget, "Algorithm").selectOption("raft");
  assert.ok(await asksBefore(page, () => page.reload()));
});

browserTest("a prediction is scored once, however often it is asked", async (page) => {
  const widget = await open(page, "embed.html?scenario=leader-dies");
  const quiz = (await openTab(widget, "Practice")).getByRole("group", { name: "Predict the next step" });
  async function answer(ask, choice) {
    await press(quiz, ask);
    await quiz.getByLabel(choice).check();
    await press(quiz, "Check");
    return quiz.getByRole("status").innerText();
  }
  assert.equal(await answer("Ask me", "Discard a smaller bid"), "0/1 correct");
  for (const way of ["Back", "Reset"]) {
    await press(widget, way);
    assert.equal(await answer("Ask me", "Replace a smaller bid"), "0/1 correct");
  }
  assert.equal(await answer("Next question", "Replace a smaller bid"), "1/2 correct");
});

browserTest("Practice keeps its answers and its way back through a change of language", async (page) => {
  const widget = await open(page, "embed.html?scenario=leader-dies");
  await press(widget, "Step");
  const lesson = await snapshot(widget);
  const quiz = (await openTab(widget, "Practice")).locator("ringleader-exercises");
  for (const question of await quiz.locator("fieldset").all()) await question.getByRole("radio").first().check();
  await press(quiz, "Submit");
  const marked = await quiz.innerText();
  await button(quiz, "Show me").first().click();
  await chooseLanguage(widget, "es");
  await press(quiz, said("es", "page/widget-practice", "exercises-back"));
  await chooseLanguage(widget, "en-GB");
  await press(quiz, "Draw");
  assert.deepEqual([await snapshot(widget), await quiz.innerText()], [lesson, marked]);
});

editorTest("Practice keeps its answers through a visit to a program, which has no Practice", async (page) => {
  const widget = await open(page);
  const choice = (await openTab(widget, "Practice")).getByRole("radio").first();
  await choice.check();
  await menu(widget, "Algorithm").selectOption("program");
  await widget.locator(".has-program").waitFor();
  await menu(widget, "Algorithm").selectOption("chang-roberts");
  assert.ok(await choice.isChecked());
});
