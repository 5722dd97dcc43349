// Finds and starts the machine's own browsers.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/**
 * The path in the environment variable `setting`, or else the first of `names` that is installed.
 * @param {string} setting
 * @param {string[]} names
 */
export function findBrowser(setting, names) {
  const folders = ["/", ...(process.env.PATH ?? "").split(delimiter)];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[setting] ?? paths.find(existsSync);
  if (!found) throw new Error(`The browser tests need ${names[0]}: install it, or set ${setting} to its path.`);
  return found;
}

const CHROMIUMS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "Applications/Chromium.app/Contents/MacOS/Chromium",
  "Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** @param {string[]} flags */
export function launchChromium(flags = [], names = CHROMIUMS) {
  return chromium.launch({
    executablePath: findBrowser("CHROMIUM", names),
    args: ["--disable-gpu", "--disable-quic", ...flags],
  });
}

/**
 * Chromium's headless shell if it is installed, as that builds no window and toolbar for each test.
 * It must be told to give each site a process, as Chromium does.
 * @param {string[]} flags
 */
export const launchLightChromium = (flags) =>
  launchChromium(["--site-per-process", ...flags], ["chromium-headless-shell", ...CHROMIUMS]);
