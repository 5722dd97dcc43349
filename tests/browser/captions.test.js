// Nothing that a student needs is cut off or out of sight.
import assert from "node:assert/strict";
import { browserTest, button, hostPage, open, press, whenReady } from "./support/harness.js";
import { chooseLanguage, languages } from "./support/languages.js";
import { lessons as files } from "./support/scenarios.js";
import { catalogueOf, openTab, show, stepUntil } from "./support/widget.js";

/** Runs in the page: steps through each lesson, and lists the captions that cannot be read whole beside Step. */
async function findCutCaptions(element, lessons) {
  const find = (selector) => element.shadowRoot.querySelector(selector);
  // The stage keeps its room, but is spared thousands of paintings. A rule also holds for each new lesson's board.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".board { display: none !important }");
  element.shadowRoot.adoptedStyleSheets.push(sheet);
  const faults = [];
  let read = 0;
  for (const name of lessons) {
    element.setAttribute("scenario", name);
    await element.ready;
    // A recording opens a little later, and opens its tab.
    while (find(".scene").hidden) await new Promise(requestAnimationFrame);
    const places = new Set();
    for (let steps = 0, over = false; !over && steps < 400; steps++, read++) {
      const caption = find(".caption");
      const text = caption.lastElementChild.getBoundingClientRect();
      const step = find("[data-control=step]").getBoundingClientRect();
      const isBeside = text.left > step.right;
      // Under the buttons, or under a challenge's card, the page scrolls, and it is enough that both fit on the screen.
      const top = isBeside && !find(".challenge") ? 0 : Math.min(step.top, caption.getBoundingClientRect().top);
      const isClipped =
        text.bottom > caption.getBoundingClientRect().bottom + 1 || caption.scrollWidth > caption.clientWidth;
      if (isClipped || Math.max(text.bottom, step.bottom) - top > innerHeight)
        faults.push(`${name}: ${caption.textContent}`);
      if (!find(".challenge")) places.add(step.top);
      over = Boolean(find(".ending") ?? find("[data-control=step]").ariaDisabled) || name.endsWith("/free-play");
      find("[data-control=step]").click();
    }
    if (places.size > 1) faults.push(`${name}: Step moves between ${[...places]}`);
  }
  return { faults, read };
}

const SIZES = {
  "a phone": { width: 360, height: 640 },
  "a phone on its side": { width: 844, height: 390 },
  "a 700 px column": { width: 700, height: 640 },
  "the documented frame": { width: 960, height: 640 },
};

const ENGLISH = "en-GB";
/** Translations are tried where there is least width, and least height. */
const TIGHTEST = ["a phone", "a phone on its side"];
const CASES = [
  ...Object.keys(SIZES).map((place) => [place, ENGLISH]),
  ...languages().flatMap((language) => TIGHTEST.map((place) => [place, language])),
];

for (const [place, language] of CASES) {
  browserTest(
    `in ${place}, every caption of every lesson is whole in ${language}, and Step stays put`,
    async (page) => {
      const widget = await open(page);
      const recorded = Object.keys(files).filter((name) => files[name].recording);
      const lessons = [...(await catalogueOf(widget)).map(({ name }) => name), ...recorded];
      await chooseLanguage(widget, language);
      // On a phone the menu of languages is at the foot, and a reader then goes back to the top.
      await page.getByRole("main").evaluate((main) => main.scrollTo(0, 0));
      const { faults, read } = await widget.evaluate(findCutCaptions, lessons);
      assert.deepEqual(faults, []);
      assert.ok(read > 10 * lessons.length, `only ${read} captions`);
    },
    { viewport: SIZES[place], reducedMotion: "reduce" },
  );
}

browserTest("an instructor's long caption grows the box, and keeps its paragraphs", async (page) => {
  const widget = await open(page);
  const words = ["First", "Second", "Third"].map((word) => `${word} ${"and so on ".repeat(40)}to the end.`);
  const text = JSON.stringify(words.join("\n\n"));
  await show(widget, `algorithm = "bully"\ndescription = ${text}\nevents = [{ at = 0, start = 1, say = ${text} }]`);
  const caption = widget.getByRole("group", { name: "Caption" });
  for (const paragraphs of ["p:not(.aside)", "p.aside"]) {
    assert.deepEqual(await caption.locator(paragraphs).allInnerTexts(), words);
    const [last, tabs] = [await caption.locator("p").last().boundingBox(), await widget.locator(".tabs").boundingBox()];
    assert.ok(last.y + last.height <= tabs.y);
    await press(widget, "Step");
  }
});

const HEADER = '<style>body { margin: 0 }</style><header style="height: 250px"></header>';
const HOSTS = {
  "an element": '<script src="ringleader.js"></script><leader-election></leader-election>',
  "a frame that fills the rest": '<iframe src="embed.html" style="width: 100%; height: 518px; border: 0"></iframe>',
  "a frame as tall as the window": '<iframe src="embed.html" style="width: 100%; height: 100vh; border: 0"></iframe>',
};

browserTest(
  "under a host's 250 px header on a laptop, Play is in view",
  async (page) => {
    for (const [host, markup] of Object.entries(HOSTS)) {
      await page.goto(hostPage(HEADER + markup));
      const widget = await whenReady(page.frames().at(-1).locator("leader-election"));
      for (const lesson of ["leader-dies", "raft/minority-leader"]) {
        await show(widget, lesson);
        const { y, height } = await button(widget, "Play").boundingBox();
        assert.ok(y + height <= 768, `${lesson} in ${host}: Play ends at ${y + height}`);
      }
    }
  },
  { viewport: { width: 1366, height: 768 } },
);

for (const viewport of [SIZES["a phone"], { width: 1366, height: 768 }]) {
  browserTest(
    `at ${viewport.width} px, opening a tab brings it into view, and Code its lit rule`,
    async (page) => {
      const widget = await open(page, "embed.html?scenario=raft/leader-dies");
      for (let steps = 0; steps < 4; steps++) await press(widget, "Step");
      for (const name of await widget.getByRole("tab").allInnerTexts()) {
        const panel = await openTab(widget, name);
        const opened = { Code: panel.locator("[aria-current]").first(), Compare: widget.locator(".side").first() };
        const { y, height } = await (opened[name] ?? panel).boundingBox();
        assert.ok(y >= -1 && y + Math.min(height, 300) <= viewport.height + 1, `${name} is at ${y}`);
        await openTab(widget, name);
      }
    },
    { viewport },
  );
}

browserTest("the full log says that it is empty before the first step", async (page) => {
  const widget = await open(page);
  await press(widget, "Show all");
  assert.match(await widget.getByRole("log").innerText(), /Nothing has happened yet/);
});

browserTest("the log does not say that there are no messages once heartbeats are sent", async (page) => {
  const widget = await open(page, "embed.html?scenario=omega/slow-links");
  const saysNone = () => widget.getByText("No messages yet").count();
  assert.equal(await saysNone(), 1);
  await stepUntil(widget, ({ messages }) => messages.heartbeats > 0);
  assert.equal(await saysNone(), 0);
});
