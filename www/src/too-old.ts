// In a browser that is too old, <leader-election> is a sentence that says so.
// Scripts import this first, since whatever else they hold may throw there as it loads.
import sentences from "#words/too-old";

/** Between them, these came with the versions in scripts/browsers.js. */
const isRecent = () =>
  "adoptedStyleSheets" in ShadowRoot.prototype &&
  typeof DecompressionStream !== "undefined" &&
  CSS.supports("grid-template-columns", "subgrid") &&
  CSS.supports("selector(:has(a))");

export const isTooOld = typeof customElements !== "undefined" && typeof CSS !== "undefined" && !isRecent();

function sentenceFor(element: HTMLElement): HTMLElement {
  const asked = element.lang || new URLSearchParams(location.search).get("lang");
  const [wanted] = (asked || element.closest<HTMLElement>("[lang]")?.lang || "").split("-");
  const lang = Object.keys(sentences).find((tag) => tag.split("-")[0] === wanted) ?? "en";
  const sentence = Object.assign(document.createElement("p"), { lang, textContent: sentences[lang] });
  sentence.setAttribute("role", "alert");
  sentence.style.cssText = "margin: 0; padding: 2em 1.5em; border: 1px solid gray; font: 1rem/1.4 sans-serif";
  return sentence;
}

if (isTooOld && !customElements.get("leader-election")) {
  customElements.define(
    "leader-election",
    class extends HTMLElement {
      get ready(): Promise<void> {
        return Promise.reject(new Error(sentences.en));
      }

      connectedCallback(): void {
        this.style.display = "block";
        if (!this.shadowRoot) this.attachShadow({ mode: "open" }).append(sentenceFor(this));
      }
    },
  );
}
