// Whatever is being read or edited stays beside the picture, on a laptop and on a phone either way up.
import assert from "node:assert/strict";
import { browserTest, open, press } from "./support/harness.js";
import { editorOf, withoutInterpreter } from "./support/programs.js";
import { openTab, show } from "./support/widget.js";

/** Runs in the page: those of `selectors` that are not wholly on the screen, or have something else on top. */
function outOfSight({ shadowRoot }, selectors) {
  const isSeen = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = shadowRoot.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isCovered = !element.matches(".board, canvas") && !element.contains(onTop);
    return right > left && left >= 0 && top >= -1 && right <= innerWidth && bottom <= innerHeight + 1 && !isCovered;
  };
  return selectors.filter((selector) => {
    const found = [...shadowRoot.querySelectorAll(selector)];
    return found.length === 0 || !found.every(isSeen);
  });
}

const ESSENTIALS = [".scene canvas", ".transport .buttons button", ".caption p:not(.aside)"];

browserTest(
  "on a laptop's course page, every tab opens beside the picture and its caption, and the text comes back",
  async (page) => {
    const widget = await open(page, "index.html#raft-safety");
    const heading = page.locator("#raft-safety h3");
    const place = await heading.boundingBox();
    for (const name of (await widget.getByRole("tab").allInnerTexts()).filter((it) => it !== "Compare")) {
      const panel = await openTab(widget, name);
      assert.deepEqual(await widget.evaluate(outOfSight, [...ESSENTIALS, ".panel"]), [], name);
      const [picture, beside] = [await widget.locator(".scene .stage").boundingBox(), await panel.boundingBox()];
      assert.ok(beside.x > picture.x + picture.width && beside.width > 600, name);
    }
    await press(page, "Back to the text");
    assert.ok(await heading.isVisible());
    assert.deepEqual(await heading.boundingBox(), place);
  },
  { viewport: { width: 1366, height: 768 } },
);

browserTest(
  "the editor opens in view, at the line that its lesson quotes",
  async (page) => {
    await withoutInterpreter(page);
    const source = `from ringleader import Node\n${"# Filler.\n".repeat(120)}WAIT = 7\nclass Mine(Node):\n    pass\n`;
    const lesson = `algorithm = "program"\ndescription = "Change \`WAIT = 7\`."\n[program]\nsource = '''\n${source}'''`;
    const widget = await open(page, "index.html");
    await show(widget, lesson);
    await editorOf(widget).waitFor();
    await widget.locator(".quoted").first().waitFor();
    assert.deepEqual(await widget.evaluate(outOfSight, [...ESSENTIALS, ".quoted"]), []);
  },
  { viewport: { width: 1366, height: 768 } },
);

/** Runs in the page: notes every text that is drawn on a canvas. */
function recordDrawnText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.drawn = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.drawn.push(text);
    fillText.call(this, text, ...place);
  };
}

for (const [width, height] of [
  [568, 320],
  [640, 360],
  [740, 360],
  [360, 640],
]) {
  browserTest(
    `at ${width}×${height}, the picture, the logs, the buttons and the caption share the screen`,
    async (page) => {
      await page.addInitScript(recordDrawnText);
      const widget = await open(page);
      for (const lesson of ["leader-dies", "raft/figure-7", "raft/figure-8", "raft/stale-log", "bully/leader-dies"]) {
        await show(widget, lesson);
        for (let steps = 0; steps < 3; steps++) {
          await page.evaluate(() => window.drawn.splice(0));
          await widget.locator("[data-control=step]").dispatchEvent("click");
          await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
          assert.deepEqual(await widget.evaluate(outOfSight, ESSENTIALS), [], `${lesson}, step ${steps}`);
          // Only the grid of logs has this key.
          assert.equal(
            await page.evaluate(() => window.drawn.includes("committed")),
            lesson.startsWith("raft"),
            lesson,
          );
        }
        // A trial click fails on a control that something else covers.
        for (const control of await widget
          .locator(":is(.transport, .bar, .log, .tabs) :is(button, select):visible")
          .all()) {
          await control.hover({ trial: true });
        }
        await widget.evaluate((element) => element.scrollIntoView());
      }
      // This is the longest of Raft's captions.
      if (height > width) return;
      await show(widget, "raft/old-heartbeats");
      assert.deepEqual(await widget.evaluate(outOfSight, [...ESSENTIALS, ".caption .aside"]), []);
    },
    { viewport: { width, height } },
  );

  browserTest(
    `at ${width}×${height}, the first level's name and card are on the screen too, and no menu is wider than it`,
    async (page) => {
      const widget = await open(page, "index.html");
      await page.locator("#start").click();
      await widget.locator(".level").waitFor();
      const parts = [...ESSENTIALS.slice(0, 2), ".path-bar > button", ".level", ".caption .aside"];
      assert.deepEqual(await widget.evaluate(outOfSight, parts), []);

      await show(widget, "path/lose-a-commit");
      await press(widget, "Open the Network tab");
      await widget.getByText("Press Step until a message is in flight.").waitFor();
      await widget.evaluate((element) => element.simulation.step());
      const menu = await widget.getByLabel("In flight", { exact: true }).boundingBox();
      const panel = await widget.locator(".panel").boundingBox();
      assert.ok(menu.x + menu.width <= panel.x + panel.width);
    },
    { viewport: { width, height } },
  );
}

for (const deviceScaleFactor of [1, 1.25]) {
  browserTest(
    `at ${deviceScaleFactor} device pixels to one, the canvas lies on whole pixels, one for each of its own`,
    async (page) => {
      const widget = await open(page, "index.html");
      const edges = await widget.locator("canvas").evaluate((canvas) => {
        const { x, y, width, height } = canvas.getBoundingClientRect();
        const [left, top, across, down] = [x, y, width, height].map((it) => it * devicePixelRatio);
        return [left - Math.round(left), top - Math.round(top), across - canvas.width, down - canvas.height];
      });
      assert.ok(Math.max(...edges.map(Math.abs)) < 0.05, String(edges));
    },
    { viewport: { width: 1365, height: 767 }, deviceScaleFactor },
  );
}
