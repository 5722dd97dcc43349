// Follows the week of docs/instructors.md.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { example, fill, inSite, press, shoot } from "./camera.js";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {import("playwright-core").Locator} Locator
 */

const TITLE = "Week 3: a ring";
const HANDOUT = "Make every node name the highest ID as its leader, in at most n(n+1)/2 + n messages.";
const SOLUTION = example("instructors", "python");
const UNFINISHED = SOLUTION.slice(0, SOLUTION.indexOf("\n    def on_elected"));
/** Two are right and alike, one fails only the hidden check, and one is unfinished. */
const CLASS = [
  SOLUTION,
  SOLUTION.replaceAll("participant", "awake"),
  SOLUTION.replace("elif not self.participant", "elif False"),
  UNFINISHED,
];

/** @type {(page: Page, name: string) => Locator} */
const step = (page, name) => page.getByRole("region", { name, exact: true });

/** @type {(author: Locator, name: string) => Promise<Locator>} */
async function unfold(author, name) {
  await author.locator("summary").getByText(name, { exact: true }).click();
  return author.getByRole("group", { name, exact: true }).last();
}

/** @param {Locator} author */
async function write(author) {
  await press(author, "New assignment");
  await fill(author, "Title", TITLE);
  await fill(author, "Handout", HANDOUT);
  await fill(await unfold(author, "Starter, solution and properties"), "Solution", SOLUTION);
}

/** @param {Locator} author */
async function prove(author) {
  const proof = await unfold(author, "Proof");
  /** @type {(survivors: number) => Promise<void>} */
  const proveIt = async (survivors) => {
    await press(proof, "Prove it");
    await proof.getByText(`${survivors} of 23 mutants`).waitFor();
    await proof.getByText("Finished.").waitFor();
  };
  await proveIt(8);
  await shoot("proof", proof);

  const rules = await unfold(author, "What every run must do");
  await fill(rules, "Times n²", "0.5");
  await fill(rules, "Times n", "1.5");
  const checks = await unfold(author, "Checks");
  await press(checks, "Add a check");
  const check = checks.getByRole("group", { name: "Check 2", exact: true });
  await check.getByLabel(/^Name/).fill("Some start");
  await check.getByLabel("Numbers of nodes").fill("3, 5");
  await check.getByLabel("Runs of each").fill("5");
  await check.getByLabel("Who starts").selectOption({ label: "Some nodes" });
  for (const label of ["Hide from students", "Rising", "Falling"]) await check.getByLabel(label).check();
  await proveIt(2);
}

/**
 * Returns the path of the students' page.
 * @type {(page: Page, scratch: string) => Promise<string>}
 */
async function publish(page, scratch) {
  const tools = step(page, "Put it in your course");
  const [download] = await Promise.all([page.waitForEvent("download"), press(tools, "Download offline page")]);
  const path = join(scratch, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** @type {(student: Page, path: string) => Promise<void>} */
async function handIn(student, path) {
  // The picture shows the page's address, which should not be a folder of whoever took it.
  const address = "https://example.edu/week-3/lessons.html";
  await student.route(address, (route) => route.fulfill({ path }));
  await student.setViewportSize({ width: 1100, height: 620 });
  await student.goto(address);
  const widget = student.locator("leader-election");
  await fill(widget, "Your program, in Python", UNFINISHED);
  await press(widget, "Check");
  await widget.getByText("checks passed").waitFor();
  await press(widget, "Hand in");
  await shoot("hand-in", widget.locator(".program-editor"));
  await student.close();
}

/** @param {Page} page */
async function mark(page) {
  const marking = step(page, "Mark the homework");
  const files = CLASS.map((program, index) => [`Student ${index + 1}.py`, strToU8(program)]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(files)));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(marking, "Open a zip")]);
  await chooser.setFiles({ name: "class.zip", mimeType: "application/zip", buffer });
  await marking.getByText("2 passed every check, 2 did not, 0 could not be marked, 2 flagged.").waitFor();
  await shoot("class", marking.locator(".results"));
}

/** @param {Page} page */
export async function week(page) {
  const scratch = mkdtempSync(join(tmpdir(), "ringleader-"));
  try {
    await page.goto(inSite("index.html#instructors"));
    await write(step(page, "Write a lesson"));
    await prove(step(page, "Write a lesson"));
    await handIn(await page.context().newPage(), await publish(page, scratch));
    await mark(page);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
