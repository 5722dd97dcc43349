import { html, type TemplateResult } from "lit";

/** Paths on a 16 × 16 grid, shared by the buttons and the canvas. These are filled… */
export const SOLID = {
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M3.5 2.5h3v11h-3zm6 0h3v11h-3z",
  step: "M3 3v10l7.5-5zm8 0h2v10h-2z",
  skip: "M1 3.5v9L6.5 8zm5.5 0v9L12 8zm6 0h2v9h-2z",
  back: "M13 3v10L5.5 8zM3 3h2v10H3z",
  crown: "M2.3 13 1 4.5l4 3L8 2l3 5.5 4-3L13.7 13z",
  flag: "M3.5 2H5v.8h8.5L11.3 6l2.2 3.2H5V14H3.5z",
  bolt: "M9.5 1 3 9.2h4L6.3 15 13 6.6H8.8z",
  person: "M8 1.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M2.5 14.5c0-4 2.3-5.7 5.5-5.7s5.5 1.7 5.5 5.7z",
  disk: "M2 3.5c0-3 12-3 12 0s-12 3-12 0m0 2.3c2 2.2 10 2.2 12 0v2.4c0 2.8-12 2.8-12 0zm0 4.7c2 2.2 10 2.2 12 0v2.2c0 3-12 3-12 0z",
  bin: "M6 1.5h4V3h3.5v1.5h-11V3H6zM3.5 5.5h9l-.8 9H4.3z",
};

/** …and these are stroked. */
const OUTLINE = {
  reset: "M3.2 6A5.2 5.2 0 1 1 3 9.5M2.8 2.3V6.2h3.9",
  timer: "M8 2a6 6 0 1 1-6 6",
  cross: "M4 4l8 8m0-8-8 8",
  tick: "M3 8.5l3.3 3.3L13 4.5",
  swap: "M2.5 5.5h10L10 3m3.5 7.5h-10L6 13",
  clock: "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M8 5.5V8h2",
  expand: "M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4",
  shrink: "M2 6h4V2m4 0v4h4m0 4h-4v4m-4 0v-4H2",
  scissors: "M5.5 10.3 12 1.5m-1.5 8.8L4 1.5M4.2 10a2.2 2.2 0 1 0 .1 0m7.4 0a2.2 2.2 0 1 0 .1 0",
  globe: "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13c-4 3.5-4 9.5 0 13 4-3.5 4-9.5 0-13M1.5 8h13",
  folder: "M1.8 3.5h4l1.5 1.8h6.9v7.5H1.8z",
  dash: "M4 8h8",
  alert: "M8 3.5v5.5m0 3.4v.1",
};

export type IconName = keyof typeof SOLID | keyof typeof OUTLINE;
export const PATHS: Record<IconName, string> = { ...SOLID, ...OUTLINE };

export const icon = (name: IconName): TemplateResult =>
  html`<svg class=${name in SOLID ? "icon" : "icon outline"} viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
