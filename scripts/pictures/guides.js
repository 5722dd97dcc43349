// Follows the shorter guides. Each function waits for what its page promises before it takes a picture.
import { example, fill, inSite, press, shoot } from "./camera.js";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {import("playwright-core").Locator} Locator
 */

const NARROW = { width: 760, height: 600 };
const WIDE = { width: 1100, height: 600 };

/** @type {(page: Page, size: typeof WIDE, scenario?: string) => Promise<Locator>} */
async function openWidget(page, size, scenario) {
  await page.setViewportSize(size);
  await page.goto(inSite("embed.html"));
  const widget = page.locator("leader-election");
  await widget.evaluate(async (/** @type {any} */ element, scenario) => {
    await element.ready;
    if (scenario) element.setAttribute("scenario", scenario);
    await element.ready;
  }, scenario);
  return widget;
}

/** @type {(widget: Locator, label: string) => Promise<unknown>} */
const choose = (widget, label) => widget.getByRole("combobox", { name: "Algorithm" }).selectOption({ label });
/** @type {(scope: Locator, text: string | RegExp) => Promise<void>} */
const see = (scope, text) => scope.getByText(text).first().waitFor({ state: "attached" });
/** @type {(widget: Locator, times: number) => Promise<void>} */
async function step(widget, times) {
  for (let done = 0; done < times; done++) await press(widget, "Step");
}

/** @param {Page} page */
export async function students(page) {
  const widget = await openWidget(page, NARROW);
  await choose(widget, "Raft");
  await shoot("first-leader", widget);
  await press(widget, "Crash P5");
  await press(widget, "Reset");
  await step(widget, 2);
  await see(widget, "P4 stands in term 2");
  await shoot("first-candidate", widget);
  await step(widget, 6);
  await see(widget, "P4 leads term 2");
  await page.setViewportSize(WIDE);
  await widget.getByRole("tab", { name: "Diagram" }).click();
  await shoot("first-diagram", page);
}

/** @param {Page} page */
export async function contributors(page) {
  const widget = await openWidget(page, NARROW, example("contributors", "toml"));
  await step(widget, 3);
  await see(widget, "P1 does not know");
  await shoot("new-lesson", widget);
}

/** @param {Page} page */
export async function widget(page) {
  const widget = await openWidget(page, WIDE, "raft/replication");
  await step(widget, 8);
  await shoot("widget", widget);
}

/** @param {Page} page */
export async function programs(page) {
  const widget = await openWidget(page, { ...WIDE, height: 660 });
  await choose(widget, "Your program");
  await fill(widget, "Your program, in Python", example("programs", "python"));
  await press(widget, "Check");
  await see(widget, "checks passed");
  await widget
    .getByRole("button", { name: /^Watch/ })
    .first()
    .click();
  await press(widget, "Next stop");
  await shoot("watch", page);
}

/** @param {Page} page */
export async function exams(page) {
  const widget = await openWidget(page, { ...WIDE, height: 720 }, "raft/figure-7");
  await step(widget, 1);
  await widget.getByRole("tab", { name: "What if" }).click();
  await press(widget, "Who can win from here?");
  await see(widget, "P1, P3 and P4 can win.");
  await shoot("who-can-win", page);
}

/** @param {Page} page */
export async function lab(page) {
  await page.setViewportSize({ width: 760, height: 1400 });
  await page.goto(inSite("index.html#lab"));
  const finder = page.locator("#find-a-bug");
  await finder.getByRole("combobox").first().selectOption({ label: "Raft: the forgotten vote" });
  await press(finder, "Find a bug");
  await see(finder, /^Found a schedule/);
  await shoot("find-a-bug", finder);
}
