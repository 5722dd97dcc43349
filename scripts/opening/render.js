// The course page's first picture. The real widget and engine run here, in a DOM with no browser, and what
// they make is kept as plain markup, which shows long before the script has arrived.
import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { Window } from "happy-dom";
import { TARGET } from "../browsers.js";
import { SvgContext, SvgPath } from "./svg-canvas.js";

/** A ring fits a board of this shape both ways. In a wider one only the height matters, and in a taller one the width. */
const SNUG = 1.05;
/** The picture is laid out afresh for each size, up to the last of these, which is only magnified. */
const SIZES = {
  height: [200, 230, 260, 290, 320, 350, 380, 410, 440],
  width: [240, 270, 300, 330, 360, 390, 420, 450, 480],
};

const STYLES = `
@media (prefers-color-scheme: dark) { ${readFileSync("www/src/widget/styles/dark.css", "utf8")} }
.board { container: board / size; }
.still { position: absolute; top: 50%; left: 50%; display: none; translate: -50% -50%; }
.still > svg { display: block; width: 100%; height: 100%; fill: none; stroke-linecap: round; stroke-linejoin: round; }
.transport, .bar, .tabs, .overlay, .faults { opacity: 0.5; }`;

/**
 * A page whose one widget has a board of whatever size `board` holds.
 * @type {(script: string, board: { width: number, height: number }) => Promise<any>}
 */
async function pageWithWidget(script, board) {
  /** @type {any} */
  const window = new Window({ url: "http://localhost/" });
  const contexts = new WeakMap();
  window.HTMLCanvasElement.prototype.getContext = function () {
    if (!contexts.has(this)) contexts.set(this, new SvgContext(this));
    return contexts.get(this);
  };
  Object.defineProperties(window.HTMLElement.prototype, {
    clientWidth: { get: () => board.width },
    clientHeight: { get: () => board.height },
  });
  // The widget's styles are kept as text, and its colours as the names of their variables.
  window.CSSStyleSheet.prototype.replaceSync = function (/** @type {string} */ text) {
    this.text = text;
  };
  window.getComputedStyle = (/** @type {any} */ { style }) => ({ color: style.color, fontSize: "16px" });
  Object.assign(window, {
    Path2D: SvgPath,
    Blob,
    ReadableStream,
    WritableStream,
    DecompressionStream,
    Uint8Array,
    TextDecoder,
    TextEncoder,
  });
  window.document.body.innerHTML = "<leader-election></leader-election>";
  window.eval(script);
  return window;
}

/**
 * The drawing on the board and the buttons over it, placed in shares of its size.
 * @type {(root: any, size: { width: number, height: number }, name: string) => string}
 */
function stillOf(root, { width, height }, name) {
  const { shapes } = root.querySelector("canvas").getContext();
  if (shapes.length === 0) throw new Error("The widget drew no opening picture.");
  const buttons = [...root.querySelectorAll(".overlay .start")].map(({ style, innerHTML }) => {
    const place = Object.entries({ left: width, top: height, width, height }).map(
      ([side, whole]) => `${side}:${((100 * Number.parseFloat(style[side])) / whole).toFixed(1)}%`,
    );
    return `<button class="start" style="${place.join(";")}">${innerHTML}</button>`;
  });
  const drawing = `<svg viewBox="0 0 ${width} ${height}">${shapes.join("")}</svg>`;
  return `<div class="still ${name}">${drawing}<div class="overlay">${buttons.join("")}</div></div>`;
}

/**
 * The rule that shows one of `sizes` on boards for which it is the nearest, scaled to fit.
 * @type {(side: string, sizes: number[], index: number, ratio: string) => string}
 */
function ruleFor(side, sizes, index, ratio) {
  const [smaller, size, larger] = [sizes[index - 1], sizes[index], sizes[index + 1]];
  const conditions = [
    `(aspect-ratio ${side === "height" ? ">=" : "<"} ${SNUG})`,
    smaller && `(${side} >= ${(smaller + size) / 2}px)`,
    larger && `(${side} < ${(size + larger) / 2}px)`,
  ];
  const query = conditions.filter(Boolean).join(" and ");
  return `@container board ${query} { .${side}-${size} { display: block; ${side}: 100%; aspect-ratio: ${ratio}; } }`;
}

/**
 * `script` is the text of ringleader.js. Resolves to a declarative shadow root that looks as the widget first does.
 * @type {(script: string) => Promise<string>}
 */
export async function renderOpening(script) {
  const board = { width: 480, height: 440 };
  const window = await pageWithWidget(script, board);
  const element = window.document.querySelector("leader-election");
  await element.ready;
  const root = element.shadowRoot;

  const stills = [];
  const rules = [root.adoptedStyleSheets[0].text, STYLES];
  for (const [side, sizes] of Object.entries(SIZES)) {
    for (const [index, size] of sizes.entries()) {
      const spare = Math.round(size * 1.3);
      Object.assign(board, side === "height" ? { width: spare, height: size } : { width: size, height: spare });
      window.dispatchEvent(new window.Event("resize"));
      stills.push(stillOf(root, board, `${side}-${size}`));
      rules.push(ruleFor(side, sizes, index, `${board.width} / ${board.height}`));
    }
  }

  root.querySelector("canvas").remove();
  root.querySelector(".overlay").outerHTML = stills.join("");
  // What is chosen or typed is a property, which markup would lose.
  for (const option of root.querySelectorAll("option")) option.toggleAttribute("selected", option.selected);
  for (const input of root.querySelectorAll("input")) input.setAttribute("value", input.value);
  // Under their own names, the components would come to life when the script defines them.
  const markup = root.innerHTML.replace(/<!--.*?-->|<\?.*?>/gs, "").replace(/(<\/?)ringleader-[a-z-]+/g, "$1div");
  await window.happyDOM.close();
  const { code } = transformSync(rules.join("\n"), { loader: "css", minify: true, target: TARGET });
  return `<template shadowrootmode="closed"><style>${code}</style>${markup}</template>`;
}
