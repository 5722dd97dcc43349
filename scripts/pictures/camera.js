// What the scripts that take the manual's pictures share.
import { readFileSync } from "node:fs";
import sharp from "sharp";

/** @typedef {import("playwright-core").Locator} Locator */

/** @type {(file: string) => string} */
export const inSite = (file) => new URL(`../../dist/${file}`, import.meta.url).href;

/**
 * The first example in `language` on a page of the manual.
 * @type {(page: string, language: string) => string}
 */
export const example = (page, language) =>
  readFileSync(`docs/${page}.md`, "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];

/** @type {(scope: Locator, name: string) => Promise<void>} */
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
/** @type {(scope: Locator, label: string, text: string) => Promise<void>} */
export const fill = (scope, label, text) => scope.getByRole("textbox", { name: label, exact: true }).fill(text);

/** @type {(name: string, subject: Locator | import("playwright-core").Page) => Promise<void>} */
export async function shoot(name, subject) {
  const image = sharp(await subject.screenshot());
  const { dominant } = await image.stats();
  const margin = { top: 12, bottom: 12, left: 12, right: 12, background: dominant };
  await image.extend(margin).webp({ quality: 80 }).toFile(`docs/images/${name}.webp`);
}
