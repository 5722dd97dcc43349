// Chooses the light or the dark colours, as the reader or the host page's `color-scheme` has it.
// CSS alone can do that only with light-dark(), which Safari lacks before 17.5.
import { styleSheets } from "../styles";

/** Styles `shadow`, and returns a function that keeps it in the right scheme until its signal aborts. */
export function adoptStyles(shadow: ShadowRoot): (signal: AbortSignal) => void {
  const { base, dark } = styleSheets();
  const probe = shadow.appendChild(Object.assign(document.createElement("div"), { className: "scheme-probe" }));
  shadow.adoptedStyleSheets = [base];

  function follow(): void {
    const [, red] = /\((\d+)/.exec(getComputedStyle(probe).color) ?? [];
    const isDark = Number(red) > 127;
    const sheets = [...shadow.adoptedStyleSheets];
    if (isDark === sheets.includes(dark)) return;
    shadow.adoptedStyleSheets = isDark ? [...sheets, dark] : sheets.filter((it) => it !== dark);
  }

  return (signal) => {
    follow();
    probe.addEventListener("transitionend", follow, { signal });
    // What is not displayed has no transitions, so it is looked at again when it appears.
    const appearances = new ResizeObserver(follow);
    appearances.observe(probe);
    signal.addEventListener("abort", () => appearances.disconnect());
  };
}
