// Keys that work only while the focus is inside the widget. A presenter's clicker sends Page Up and Page Down.

import type { Widget } from "../component";
import { type Command, perform } from "../transport/commands";

/** A tab whose text is read by paging through it. */
export const TEXT_PANEL = ".panel.text";
/** Controls that have their own use for the paging and arrow keys. */
const SCROLLS = `select, textarea, dialog, [role=log], [role=region], [role=menu], ${TEXT_PANEL}`;
const USES_ARROWS = `${SCROLLS}, input, [role=tab], [role=tabpanel]`;

function commandFor({ key, shiftKey, target }: KeyboardEvent): Command | false {
  const isIn = (selector: string) => Boolean((target as Element).closest(selector));
  const forward = shiftKey ? "next-stop" : "step";
  if (key === "PageUp" || key === "PageDown") return !isIn(SCROLLS) && (key === "PageUp" ? "back" : forward);
  if (isIn(USES_ARROWS)) return false;
  if (key === "ArrowLeft" || key === "ArrowRight") return key === "ArrowLeft" ? "back" : forward;
  return key === " " && !isIn("button, summary") && "play";
}

export function listenForShortcuts({ store, root, signal }: Widget): void {
  const onKey = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // The host sees only the element, not the control in it, so a slide deck would act on these as well.
    if (event.key !== "Tab" && event.key !== "Escape") event.stopPropagation();
    const command = !event.defaultPrevented && commandFor(event);
    if (!command) return;
    event.preventDefault();
    perform(store, command);
  };
  // Safari gives no focus to a button that is clicked, which would leave the keys dead.
  const onClick = ({ target, detail }: MouseEvent) => {
    if (detail > 0 && !root.matches(":focus-within"))
      (target as Element).closest("button")?.focus({ preventScroll: true });
  };
  root.addEventListener("keydown", onKey, { signal });
  root.addEventListener("click", onClick, { capture: true, signal });
}
