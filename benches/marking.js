// A class's programs, marked in the course page.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { launchChromium } from "../tests/browser/support/browser.js";
import { figure, fromRoot, median, range } from "./support.js";

const CLASS = Number(process.env.CLASS_SIZE ?? 300);
const TIMED = Math.min(CLASS, 100);
const EARLY = Math.min(CLASS, 30);
/** Memory swings as interpreters come and go, so each figure is a median over so many submissions. */
const WINDOW = Math.ceil(EARLY / 2);

/** Two in three are right. No two have the same text. */
function classZip() {
  const right = readFileSync(fromRoot("python/examples/chang_roberts.py"), "utf8");
  const texts = [right, right, right.replace("id > self.id", "id < self.id")];
  const file = (id) => [`Student ${id}_${id}_assignsubmission_file/ring.py`, strToU8(`# ${id}\n${texts[id % 3]}`)];
  return Buffer.from(zipSync(Object.fromEntries(range(CLASS).map(file))));
}

/** What all of the browser's processes have resident, in MB. */
async function resident(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", processInfo.map(({ id }) => id).join()], { encoding: "utf8" });
  return sizes.split("\n").reduce((sum, kilobytes) => sum + Number(kilobytes), 0) / 1000;
}

export async function* markingRows() {
  const browser = await launchChromium();
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage();
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
  await page.goto(`${fromRoot("dist/index.html")}#instructors`);
  const marking = page.getByRole("region", { name: "Mark the homework", exact: true });
  await marking.getByLabel("Lesson to mark").selectOption("assignment/ring");
  const zip = { name: "class.zip", mimeType: "application/zip", buffer: classZip() };
  const began = performance.now();
  await marking.locator('input[accept=".zip"]').setInputFiles(zip);
  const samples = [];
  for (const done of range(CLASS)) {
    const isDone = (count) => document.querySelectorAll(".marks td:is(.pass, .fail)").length >= count;
    await page.waitForFunction(isDone, done, { polling: 200, timeout: 120_000 });
    samples.push({ seconds: (performance.now() - began) / 1000, megabytes: await resident(session) });
  }
  await browser.close();

  const { seconds } = samples[TIMED - 1];
  yield {
    measure: `Marking ${TIMED} submissions of \`assignment/ring\` in the page, with two workers`,
    result: `${figure(seconds)} s`,
    target: `Under ${3 * TIMED} s`,
    met: seconds < 3 * TIMED,
  };
  const [early, late] = [EARLY, CLASS].map((end) => median(samples.slice(end - WINDOW, end).map((it) => it.megabytes)));
  yield {
    measure: `The browser's memory after ${EARLY} of them, and after ${CLASS}`,
    result: `${figure(early)} MB, ${figure(late)} MB`,
    target: "Within 20%",
    met: late < 1.2 * early,
  };
}
