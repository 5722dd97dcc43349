import programLayout from "../programs/layout.css";
import program from "../programs/program.css";
import caption from "./caption/caption.css";
import challenge from "./challenge/challenge.css";
import counters from "./counters/counters.css";
import inspector from "./inspector/inspector.css";
import lecture from "./lecture/lecture.css";
import downloads from "./loading/downloads.css";
import failure from "./loading/failure.css";
import log from "./log/log.css";
import menus from "./menus/menus.css";
import monitors from "./monitors/monitors.css";
import path from "./path/path.css";
import recording from "./recording/notice.css";
import report from "./report/report.css";
import share from "./share/share.css";
import legend from "./stage/legend.css";
import stage from "./stage/stage.css";
import beside from "./styles/beside.css";
import controls from "./styles/controls.css";
import dark from "./styles/dark.css";
import layout from "./styles/layout.css";
import phone from "./styles/phone.css";
import tokens from "./styles/tokens.css";
import { panels } from "./tabs/panels";
import tabs from "./tabs/tabs.css";
import transport from "./transport/transport.css";
import waiting from "./waiting/waiting.css";

let sheets: { base: CSSStyleSheet; dark: CSSStyleSheet } | undefined;

function sheetOf(parts: string[]): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(parts.join("\n"));
  return sheet;
}

/** These serve every widget on the page. Unlike a style element, they need no leave from a CSP. */
export function styleSheets() {
  if (!sheets) {
    const bar = [menus, report, share, challenge, path, recording];
    const scene = [stage, legend, transport, counters, caption, waiting, monitors, log, inspector];
    const below = [tabs, downloads, ...panels.map(({ styles }) => styles ?? "")];
    const arrangements = [layout, phone, lecture, beside, programLayout];
    // Those that arrange the others come last, and so have the last word.
    const base = sheetOf([tokens, controls, failure, ...bar, ...scene, ...below, program, ...arrangements]);
    sheets = { base, dark: sheetOf([dark]) };
  }
  return sheets;
}
