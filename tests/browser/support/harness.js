// What every browser test shares: one Chromium and one server for each test file.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launchLightChromium } from "./browser.js";
import { serve } from "./server.js";

export const distUrl = new URL("../../../dist/", import.meta.url);
export const dist = fileURLToPath(distUrl);

/** The built site. It is always served under a sub-path, so an absolute address fails every test. */
export const site = await serve(dist, "/courses/systems/");
// A function that waits to be optimised in the background keeps its garbage alive, which `footprint` would count.
const browser = await launchLightChromium(["--js-flags=--no-concurrent-recompilation"]);

after(async () => {
  site.close();
  await browser.close();
});

export const MOVING = { reducedMotion: "no-preference" };

const isLocal = ({ protocol, hostname }) => ["file:", "blob:", "data:"].includes(protocol) || hostname === "127.0.0.1";

/**
 * A test with a fresh page, which fails on any console error, uncaught exception or outside
 * request. The options are those of Playwright's `newContext`, plus `expectedErrors`, a pattern.
 * Motion is reduced unless a test asks for `MOVING`, so that a click leaves the run where the test can look at it.
 */
export function browserTest(name, body, { expectedErrors, ...options } = {}) {
  test(name, async (t) => {
    const context = await browser.newContext({
      viewport: { width: 1100, height: 900 },
      reducedMotion: "reduce",
      ...options,
    });
    const problems = [];
    const report = (text) => expectedErrors?.test(text) || problems.push(text);
    context.on("console", (message) => message.type() === "error" && report(message.text()));
    context.on("weberror", (event) => report(event.error().stack ?? String(event.error())));
    await context.route(
      (url) => !isLocal(url),
      (route) => {
        problems.push(`Outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
    try {
      await body(await context.newPage(), t);
    } finally {
      await context.close();
      // Also after a failure, whose cause is usually here.
      assert.deepEqual(problems, []);
    }
  });
}

/** Opens a page of the site, or a full address, and returns its first widget once that is ready. */
export async function open(page, address = "embed.html") {
  await page.goto(new URL(address, site.url).href);
  const widget = await whenReady(page.locator("leader-election").first());
  // On the course page a chapter may have its own lesson or tools to load.
  await page.waitForFunction(() => !document.querySelector("#opening, [data-tools][aria-busy=true]"));
  return whenReady(widget);
}

export async function whenReady(widget) {
  await widget.evaluate((element) => customElements.whenDefined("leader-election").then(() => element.ready));
  return widget;
}

let hosts = 0;

/** The address of a made-up course page with `body` in it, next to the site's files. */
export function hostPage(body, headers) {
  const head = '<meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,">';
  return site.add(`host-${++hosts}.html`, `<!doctype html><html lang="en">${head}<body>${body}`, headers);
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const press = (scope, name) => button(scope, name).click();
export const snapshot = (widget) => widget.evaluate((element) => element.simulation.snapshot());
