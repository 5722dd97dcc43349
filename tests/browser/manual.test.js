// The manual in the built site.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { browserTest, distUrl, site } from "./support/harness.js";

const built = (name) => readFileSync(new URL(name, distUrl), "utf8");

for (const [where, base, options] of [
  ["in a folder", distUrl, {}],
  ["on a server, with a dark phone", site.url, { colorScheme: "dark", viewport: { width: 320, height: 640 } }],
]) {
  browserTest(
    `${where}, the cover leads to the manual, whose search finds a page`,
    async (page) => {
      await page.goto(new URL("index.html", base).href);
      await page.locator("#home").getByRole("link", { name: "Manual" }).click();
      const box = page.getByRole("searchbox");
      await box.fill("gradescope");
      await box.press("Enter");
      const first = page.locator("#results a").first();
      assert.match(await first.textContent(), /Marking programs › Gradescope/);

      await box.fill("how do I put a lesson in Moodle?");
      assert.match(await first.textContent(), /Course platforms › Put a lesson in Moodle/);
      assert.doesNotMatch(built("manual/search.js"), /&#x27;/);

      await box.fill("<b>zzzz");
      await page.getByText("for “<b>zzzz”.").waitFor();
      await box.fill("confinment");
      await first.click();
      await page.waitForURL(/marking\.html#confinement$/);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
      // axe fetches the style sheet, which it cannot do from a folder.
      if (base === site.url) await assertAccessible(page);
      await page.goBack();
      await page.getByText("for “confinment”.").waitFor();
    },
    options,
  );
}

test("the course page's links into the manual all arrive, and nothing that is exported has one", () => {
  const links = [...built("index.html").matchAll(/href="(manual\/[^"#]*)#?([^"]*)"/g)];
  assert.ok(links.length > 8);
  for (const [link, file, anchor] of links) assert.ok(built(file).includes(` id="${anchor || "menu"}"`), link);
  assert.doesNotMatch(built("embed.html"), /\bmanual\/\w+\.html/);
});
