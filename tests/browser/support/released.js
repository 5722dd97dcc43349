// What releases left in browsers and course platforms, as recorded in tests/released.
import { readFileSync } from "node:fs";
import { hostPage, whenReady } from "./harness.js";
import { moodle } from "./moodle.js";

export const framed = (page) => whenReady(page.frameLocator("iframe").locator("leader-election"));

/** The files of one release's folder. */
export function release(folder) {
  const read = (path) => readFileSync(new URL(`../../released/${folder}/${path}`, import.meta.url), "utf8");
  const recorded = (name) => JSON.parse(read(`browser/${name}.json`));

  async function restore(page, name, storage = "localStorage") {
    await page.goto(hostPage(""));
    await page.evaluate(([storage, keys]) => void Object.assign(window[storage], keys), [storage, recorded(name)]);
  }

  /** Launches `content` for the student whose SCORM record it left. */
  async function resume(page, content) {
    const { cmi } = recorded("scorm");
    const server = await moodle(page, content, {
      "cmi.suspend_data": cmi.suspend_data,
      "cmi.core.score.raw": cmi.core.score.raw,
      "cmi.core.lesson_status": cmi.core.lesson_status,
    });
    await server.launch();
    return { server, widget: await framed(page) };
  }

  return { read, recorded, restore, resume };
}
