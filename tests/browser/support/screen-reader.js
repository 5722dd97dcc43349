// A blind person at the keyboard: real keys, and a virtual screen reader that says what they bring about.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { open, site } from "./harness.js";

const script = new URL(import.meta.resolve("@guidepup/virtual-screen-reader/browser.js"));
const READER = site.add("screen-reader.js", readFileSync(script));

/** Python takes seconds to start, and far longer on a busy machine. */
const PATIENCE = 120_000;

/** Runs in the page. A reader does not enter a shadow root, so the widget gets one of its own. */
async function startReaders(address) {
  const { Virtual } = await import(address);
  const widget = document.querySelector("leader-election").shadowRoot.querySelector(".container");
  // The reader stumbles on nodes that have since gone, and is slow to find that a change is in no live region.
  const matters = ({ target, addedNodes }) => {
    const region = (target.closest ? target : target.parentElement)?.closest(
      "[aria-live], [role=status], [role=alert]",
    );
    return region && [target, ...addedNodes].every((it) => it.isConnected);
  };
  class Observer extends MutationObserver {
    constructor(onChange) {
      super((changes) => onChange(changes.filter(matters)));
    }
  }
  const readers = [];
  for (const container of [document.body, widget]) {
    const reader = new Virtual();
    await reader.start({ container, window: { MutationObserver: Observer } });
    readers.push(reader);
  }
  globalThis.takeSpeech = async () => {
    const logs = await Promise.all(readers.map((reader) => reader.spokenPhraseLog()));
    return logs.flatMap((log) => log.splice(0));
  };
  await globalThis.takeSpeech();
}

/** Runs in the page. */
function hasFocus() {
  const { activeElement } = document;
  return (
    activeElement !== document.body && (activeElement.shadowRoot?.activeElement ?? activeElement).checkVisibility()
  );
}

export async function openWithReader(page, address) {
  // Playwright takes a moment to begin catching these, so it begins before any key is pressed.
  page.on("filechooser", () => {});
  const widget = await open(page, address);
  await page.evaluate(startReaders, READER);

  /** Waits until `wanted` has been said, and returns all that was said since the last time. The focus must be somewhere. */
  async function hears(wanted) {
    const said = [];
    for (const end = Date.now() + PATIENCE; !said.some((it) => wanted.test(it)); await setTimeout(50)) {
      assert.ok(Date.now() < end, `${wanted} was not among:\n${said.join("\n")}`);
      said.push(...(await page.evaluate(() => globalThis.takeSpeech())));
    }
    assert.ok(await page.evaluate(hasFocus), `The focus was lost by the time of ${wanted}.`);
    // The reader repeats a region for each change in it, where a real one takes changes that come together as one.
    return said.filter((it, place) => it !== said[place - 1] && !/^\w+: $/.test(it));
  }

  /** Presses Tab, or `key`, until `wanted` is said. Every control on the way must have a name. */
  async function tabTo(wanted, key = "Tab") {
    const passed = [];
    while (!passed.some((it) => wanted.test(it))) {
      assert.ok(passed.length < 150, `${key} does not reach ${wanted}:\n${passed.join("\n")}`);
      await page.keyboard.press(key);
      const said = await page.evaluate(() => globalThis.takeSpeech());
      for (const it of said)
        assert.doesNotMatch(it, /^(button|link|textbox|combobox|checkbox|radio|slider|tab)(, not \w+)*$/);
      passed.push(said.at(-1) ?? "");
    }
  }

  async function use(wanted, key) {
    await tabTo(wanted, key);
    await page.keyboard.press("Enter");
  }

  async function choose(wanted, path, key) {
    await tabTo(wanted, key);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Enter")]);
    await chooser.setFiles(path);
  }

  return { widget, hears, tabTo, use, choose };
}
