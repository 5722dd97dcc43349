import assert from "node:assert/strict";
import { browserTest, button, hostPage, open, press, snapshot, whenReady } from "./support/harness.js";
import { disguise, installPseudoLanguage, PSEUDO } from "./support/pseudo-language.js";
import { captionOf, openNetwork, openTab } from "./support/widget.js";

/** Runs in the page: uses every view of each algorithm, and returns each text that was shown, drawn or spoken. */
async function collectTexts(element) {
  const root = element.shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const texts = new Set();
  /** The kinds of message, which are names in a protocol. The log's tally marks them so. */
  const kinds = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    texts.add(text);
    fillText.call(this, text, ...place);
  };

  // A lesson's titles and questions are in its own file.
  const EXEMPT = ".language option, .menus > :last-child option, .panel fieldset:not(.practice *)";
  function look() {
    for (const { textContent } of all("[translate=no]")) kinds.add(textContent);
    for (const node of all(`*:not(:is(${EXEMPT}), :is(${EXEMPT}) *)`)) {
      for (const child of node.childNodes) if (child instanceof Text) texts.add(child.data);
      for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "label"])
        texts.add(node.getAttribute(name));
    }
  }

  const algorithms = all(".menus > :first-child optgroup option").map(({ value }) => value);
  const events =
    "[{ at = 0, crash = 5 }, { at = 0, start = 1 }, { at = 15, partition = [[1, 2]] }, { at = 40, heal = true }]";
  for (const algorithm of algorithms) {
    element.setAttribute("scenario", `algorithm = "${algorithm}"\ntitle = "１"\nevents = ${events}`);
    await element.ready;
    for (let steps = 0; steps < 24; steps++) {
      look();
      if (steps % 8 === 3) {
        for (const control of all(".message, [role=tab], [data-control=share], .log button").filter((it) =>
          it.checkVisibility(),
        )) {
          control.click();
          await new Promise(requestAnimationFrame);
          look();
        }
      }
      element.simulation.step();
    }
    element.simulation.run();
    look();
  }
  return [...texts].filter((text) => text && !kinds.has(text.trim()));
}

browserTest(
  "no text of the widget bypasses the catalogues",
  async (page) => {
    await installPseudoLanguage(page);
    const texts = await (await open(page, `embed.html?lang=${PSEUDO}`)).evaluate(collectTexts);
    assert.ok(texts.includes(disguise("Reset")) && texts.length > 500, `${texts.length} texts`);
    // Names on the wire, such as ELECTION, P5 and Pre1, are the same in any language. The browser joins lists.
    const english = texts.filter((text) => /\b(?!and\b|or\b)[A-Za-z][a-z]+\b/.test(text));
    assert.deepEqual(english, []);
  },
  { reducedMotion: "reduce" },
);

browserTest("each widget keeps its own language, which can change in the middle of a run", async (page) => {
  await installPseudoLanguage(page);
  const elements = `<leader-election></leader-election><leader-election lang="${PSEUDO}"></leader-election>`;
  const english = await open(page, hostPage(`<script src="ringleader.js"></script>${elements}`));
  const other = await whenReady(page.locator("leader-election").last());
  for (let steps = 0; steps < 3; steps++) {
    await press(other, disguise("Step"));
    await press(english, "Step");
  }
  const caption = await captionOf(english);
  assert.match(caption, /^Replace a smaller bid/);
  assert.ok((await other.locator(".caption").innerText()).startsWith(disguise("Replace a smaller bid")));
  assert.deepEqual(await snapshot(other), await snapshot(english));

  await other.evaluate((element) => element.setAttribute("lang", "fr"));
  await other.locator('.widget[lang="en-GB"]').waitFor();
  assert.equal(await captionOf(other), caption);
  assert.equal(await button(other, "Step").count(), 1);
});

browserTest("a change of language rewords every tab, and loses nothing that was typed in it", async (page) => {
  await installPseudoLanguage(page);
  const widget = await open(page, "embed.html?scenario=raft/leader-dies");
  const panel = widget.getByRole("tabpanel");
  const entries = () => panel.locator("input").evaluateAll((all) => all.map((it) => [it.value, it.checked]));
  async function speak(language) {
    await widget.evaluate((element, language) => element.setAttribute("lang", language), language);
    await widget.locator(`.widget[lang="${language}"]`).waitFor();
  }

  for (const tab of ["Network", "What if", "Quiz", "Practice"]) {
    await (tab === "Network" ? openNetwork(widget) : openTab(widget, tab));
    await panel.locator("input").first().waitFor();
    const untouched = await entries();
    for (const box of (await panel.locator("input:not([type]), [type=text]").all()).slice(0, 1)) await box.fill("7");
    for (const choice of (await panel.locator("fieldset [type=radio]").all()).slice(0, 1)) await choice.check();
    const typed = await entries();
    const english = await panel.innerText();
    assert.notDeepEqual(typed, untouched, tab);

    await speak(PSEUDO);
    assert.deepEqual(await entries(), typed, tab);
    assert.notEqual(await panel.innerText(), english, tab);
    await speak("en-GB");
    assert.deepEqual([await entries(), await panel.innerText()], [typed, english], tab);
  }
});
