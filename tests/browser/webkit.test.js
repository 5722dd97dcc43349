// The main jobs in WebKit, Safari's engine, from which all that the oldest Safari lacks has been taken away.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { textFile } from "../../scripts/bundle.js";
import { AS_OLDEST_SAFARI } from "./support/compat-data.js";
import { HOMEWORK, PROGRAM, RECORDING, scratch } from "./support/jobs.js";
import { serve } from "./support/server.js";
import { launchWebKit } from "./support/webkit.js";

const skip = process.platform !== "linux" && "WebKitGTK and Xvfb are for Linux, and Safari itself is not driven.";

const WATCH_FOR_PROBLEMS = `globalThis.problems = [];
  addEventListener("error", ({ message }) => problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));`;

/** With motion, a click would play on from where the test looks. */
const REDUCE_MOTION = `{
  const ask = matchMedia;
  globalThis.matchMedia = (query) => ask(query.includes("reduced-motion") ? "all" : query);
}`;

/** WebKit has no switch for this function, so it is given a name that means nothing. */
const aged = (name) => readFileSync(join("dist", name), "utf8").replaceAll("light-dark(", "unknown(");
const agedPage = (html) =>
  html.replace("<head>", () => `<head><script>${AS_OLDEST_SAFARI}${WATCH_FOR_PROBLEMS}${REDUCE_MOTION}</script>`);

async function serveAgedSite() {
  const site = await serve(resolve("dist"));
  for (const name of ["index.html", "embed.html"]) site.add(name, agedPage(aged(name)));
  for (const name of ["course.js", "tools.js"]) site.add(name, aged(name));
  for (const name of ["lab.js", "python.js"]) {
    const [start, global] = /^.*?globalThis\.(\w+) = /.exec(aged(name));
    // The page takes the first double quotes in the lab's worker for those of its engine.
    const first = AS_OLDEST_SAFARI.replaceAll('"', "'");
    site.add(name, textFile(global, first + JSON.parse(aged(name).slice(start.length))));
  }
  return site;
}

/** Runs in the page: the colour of the canvas inside each node, beside its number. */
function fills({ shadowRoot }) {
  const canvas = shadowRoot.querySelector("canvas");
  const box = canvas.getBoundingClientRect();
  const scale = canvas.width / box.width;
  return [...shadowRoot.querySelectorAll(".overlay .node")].map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const at = [x + 0.17 * width - box.x, y + height / 2 - box.y].map((it) => Math.round(it * scale));
    const { data } = canvas.getContext("2d").getImageData(...at, 1, 1);
    return [...data.slice(0, 3)].map((it) => it.toString(16).padStart(2, "0")).join("");
  });
}

const LIGHT = { follower: "ffffff", leader: "ffdf85" };
const DARK = { follower: "14171c", leader: "57420c" };

describe("in WebKit", { skip }, () => {
  let site;
  let webkit;
  before(async () => {
    site = await serveAgedSite();
    webkit = await launchWebKit();
  });
  after(async () => {
    site.close();
    await webkit?.driver.quit();
  });

  const open = (address) => webkit.open(new URL(address, site.url).href);
  const snapshot = () => webkit.withWidget((it) => it.simulation.snapshot());
  const runOn = () => webkit.withWidget((it) => void it.simulation.run());

  /** A test that also fails on any uncaught error in the page. */
  function job(name, body) {
    test(name, async () => {
      await body(webkit);
      assert.deepEqual(await webkit.driver.executeScript("return problems"), []);
    });
  }

  async function seesP4Lead({ driver, withWidget }, { follower, leader }) {
    const wanted = [follower, follower, follower, leader].join();
    let seen;
    const isPainted = async () => {
      seen = (await withWidget(fills)).slice(0, 4).join();
      return seen === wanted;
    };
    await driver.wait(isPainted, 20_000, () => `The nodes are ${seen}, and not ${wanted}.`);
  }

  async function crashLeader(browser) {
    await browser.open(`${site.url}embed.html?scenario=free-play`);
    await browser.press("Crash P5");
    await browser.press("Start election from P1");
    await browser.withWidget((it) => void it.simulation.run());
  }

  job(
    "a leader crashes, and the next is painted as the host's scheme and theme say",
    async ({ driver, withWidget }) => {
      await crashLeader(webkit);
      const newer = () =>
        [URL.canParse, document.body.showPopover, Object.groupBy, [].values().map].filter(Boolean).length;
      assert.equal(await driver.executeScript(newer), 0);
      await seesP4Lead(webkit, LIGHT);
      const restyle = (name, value) => withWidget((it, name, value) => it.style.setProperty(name, value), name, value);
      await restyle("color-scheme", "dark");
      await seesP4Lead(webkit, DARK);
      await restyle("--ringleader-leader", "#800080");
      await seesP4Lead(webkit, { ...DARK, leader: "800080" });
    },
  );

  job("a node's menu pauses it, and a link opens the same run", async ({ driver, find, click, press }) => {
    await open("embed.html?scenario=raft/free-play");
    await driver
      .actions()
      .contextClick(await find("button", "^Crash P2$"))
      .perform();
    await click("[role=menuitem]", "^Pause");
    await runOn();
    await press("Share");
    const shared = await snapshot();
    assert.equal(shared.nodes[1].status, "paused");
    await open(await (await find(".share input")).getProperty("value"));
    assert.deepEqual(await snapshot(), shared);
  });

  job("a level of the path is won", async ({ click, press, find }) => {
    await open("index.html");
    await click("a", "^Start");
    await find(".path-bar", "Crash the leader");
    await press("Crash P5");
    await press("Check my run");
    await find(".reward", "Level won");
    await click(".path-bar > button");
    await find("dialog button", "Out of order");
  });

  job("a lecture fills the window where full screen is refused", async ({ driver, press, withWidget }) => {
    await open("index.html#raft");
    await driver.executeScript("delete Element.prototype.requestFullscreen");
    await press("Full screen");
    const corners = () =>
      [1, innerWidth - 30].flatMap((x) => [1, innerHeight - 2].map((y) => document.elementFromPoint(x, y).localName));
    assert.deepEqual(await withWidget(corners), Array(4).fill("leader-election"));
  });

  job("What if finds a way to a state", async ({ click, find }) => {
    await open("embed.html?scenario=raft/wiped-disk");
    await click("[role=tab]", "What if");
    await click(".modes label:last-child");
    await (await find(".sheet .entry input")).sendKeys("1");
    await click(".what-if .actions .primary");
    await find(".what-if .answer button");
  });

  job("a program is written, checked and searched", async ({ driver, click, press, find }) => {
    await open("embed.html");
    await webkit.withWidget((it, text) => it.setAttribute("scenario", text), PROGRAM.assignment);
    await find(".program-editor[data-busy=false]");
    await click(".cm-content");
    await driver.actions().keyDown(Key.CONTROL).sendKeys("a").keyUp(Key.CONTROL).perform();
    await driver.executeScript((text) => document.execCommand("insertText", false, text), PROGRAM.solution);
    await press("Check");
    await find(".results .total", "2 of 2 checks passed");
    await press("Find a bug");
    await find(".results .total", "^(?!2 of 2)");
  });

  job("an instructor marks a class", async ({ choose, find }) => {
    await open("index.html#instructors");
    await choose("Open a lesson file", HOMEWORK.lesson);
    await find("textarea[aria-label='Lesson text'], #lesson-report");
    await choose("Open a CSV file or workbook", HOMEWORK.class);
    await find(".tally", HOMEWORK.tally);
  });

  job("an exported page runs from disk", async ({ driver, choose, press, find, waitFor }) => {
    await open("index.html#instructors");
    await choose("Open a lesson file", HOMEWORK.lesson);
    await find("#lesson-report");
    // WebDriver cannot answer the dialog that asks where to save a file.
    await driver.executeScript(() => {
      HTMLAnchorElement.prototype.click = async function () {
        globalThis.saved = await (await fetch(this.href)).text();
      };
    });
    await press("Download offline page");
    const path = join(scratch, "lessons.html");
    writeFileSync(path, agedPage(await waitFor("the download", () => globalThis.saved)));
    await webkit.open(pathToFileURL(path).href);
    await find(".challenge .goal");
  });

  job("a recording is opened and replayed", async ({ withWidget, find, press }) => {
    await open("embed.html?scenario=raft/free-play");
    function drop(widget, text) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "run.jsonl"));
      widget.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }
    await withWidget(drop, readFileSync(RECORDING, "utf8"));
    await find("[role=tab][aria-selected=true]", "Recording");
    await press("Step");
    await find(".caption", "P1");
  });

  test("a reader who prefers dark gets it", async (t) => {
    const dark = await launchWebKit({ isDark: true });
    t.after(() => dark.driver.quit());
    await crashLeader(dark);
    await seesP4Lead(dark, DARK);
  });
});
