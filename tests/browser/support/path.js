// A student on a path.
import { press } from "./harness.js";

export const place = (widget) => widget.locator(".path-bar > button");
export const tally = (widget, won, count = 27) =>
  widget.getByRole("img", { name: `${won} of ${count} levels won` }).waitFor();

export async function goTo(widget, title) {
  await place(widget).click();
  await widget
    .getByRole("dialog")
    .getByRole("button", { name: RegExp(title) })
    .click();
}

export async function win(widget, ...crashed) {
  for (const node of crashed) await press(widget, `Crash P${node}`);
  await press(widget, "Check my run");
  await widget.getByText("Level won.").waitFor();
}

export async function load(widget, text) {
  const file = { name: "progress.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await widget.getByRole("dialog").locator("[type=file]").setInputFiles(file);
}
