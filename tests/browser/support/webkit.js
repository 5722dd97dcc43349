// Drives the machine's own WebKit over WebDriver, on a display of its own. Playwright can drive only its own build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findBrowser } from "./browser.js";

/** Python takes seconds to start, and far longer on a busy machine. */
const PATIENCE = 120_000;

/** Runs in the page: the first match in the document or the widget whose text or label has `text`. */
function search(selector, text) {
  const roots = [document, document.querySelector("leader-election")?.shadowRoot];
  const matches = roots.flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])]);
  const says = (it) => [it.textContent, it.ariaLabel].some((words) => new RegExp(text).test(words?.trim() ?? ""));
  return matches.find((it) => says(it) && it.getClientRects().length > 0);
}

export async function launchWebKit({ isDark = false } = {}) {
  const executable = findBrowser("WEBKIT_DRIVER", ["WebKitWebDriver"]);
  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"];
  const display = spawn(findBrowser("XVFB", ["Xvfb"]), screen, { stdio: ["ignore", "pipe", "ignore"] });
  const number = String(await once(display.stdout, "data")).trim();
  const env = {
    ...process.env,
    DISPLAY: `:${number}`,
    GDK_BACKEND: "x11",
    GTK_THEME: isDark ? "Adwaita:dark" : "Adwaita",
    // Without a GPU, compositing would be most of the cost.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    JSC_useWasmTailCalls: "0",
    JSC_useWasmRelaxedSIMD: "0",
  };
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(executable, { hostname: "127.0.0.1", port, args: [`--port=${port}`], env });
  const executor = new Executor(service.start().then((address) => new HttpClient(address)));
  const driver = WebDriver.createSession(executor, new Capabilities(), async () => {
    await service.kill();
    display.kill();
  });
  await driver.manage().window().setRect({ width: 1366, height: 1000 });

  await driver.manage().setTimeouts({ pageLoad: PATIENCE, script: PATIENCE });

  const waitFor = (what, probe, ...values) =>
    driver.wait(() => driver.executeScript(probe, ...values), PATIENCE, `Waiting for ${what}`, 250);
  const find = (selector, text = "") => waitFor(`${selector} ${text}`, search, selector, text);
  async function click(selector, text) {
    const element = await find(selector, text);
    await driver.executeScript((it) => it.scrollIntoView({ block: "center", behavior: "instant" }), element);
    await element.click();
  }
  return {
    driver,
    waitFor,
    find,
    click,
    press: (name) => click("button", `^${name}$`),
    async open(address) {
      // Otherwise an address that differs only in its fragment would load no new page.
      await driver.get("about:blank");
      await driver.get(address);
      await waitFor(
        address,
        () => document.querySelector("leader-election").simulation && !document.querySelector("#opening"),
      );
    },
    /** `use` runs in the page, and is given the element. */
    withWidget: (use, ...values) =>
      driver.executeScript(`return (${use})(document.querySelector("leader-election"), ...arguments)`, ...values),
    /** Gives the file at `path` to the chooser that follows the button with this name. */
    async choose(name, path) {
      const chooser = await driver.executeScript((it) => it.nextElementSibling, await find("button", `^${name}$`));
      await chooser.sendKeys(path);
    },
  };
}
