// Takes the manual's pictures by following its guides in the built site. It fails where the two have parted.
// Name some guides, such as `students week`, to take only theirs.
import { launchChromium } from "../tests/browser/support/browser.js";
import * as guides from "./pictures/guides.js";
import { week } from "./pictures/week.js";

const wanted = process.argv.slice(2);
const browser = await launchChromium();
try {
  for (const [name, follow] of Object.entries({ ...guides, week })) {
    if (wanted.length && !wanted.includes(name)) continue;
    const context = await browser.newContext({ viewport: { width: 1100, height: 900 }, reducedMotion: "reduce" });
    context.setDefaultTimeout(300_000);
    await follow(await context.newPage());
    await context.close();
  }
} finally {
  await browser.close();
}
