// The button that offers the faults, its menus, and the strip that says what a tool is waiting for.
import { html, nothing } from "lit";
import { icon } from "../icons";
import { clientName } from "../phrases";
import { type Faults, isClient } from "./faults";
import { clamp } from "./geometry";
import { proposalStrip } from "./proposal-controls";
import type { Placed } from "./stage";

export function faultsButton(faults: Faults, { scene: { t } }: Placed): unknown {
  if (!faults.offered || faults.tool) return nothing;
  const open = faults.menu === "faults";
  // Safari gives a clicked button the focus only if it has a tabindex, and the menu goes by where the focus went.
  return html`<button class="faults quiet" tabindex="0" aria-haspopup="menu" aria-expanded=${open}
    @click=${() => faults.open(open ? undefined : "faults")}>${icon("bolt")}${t("faults")}</button>`;
}

function moveFocus(event: KeyboardEvent) {
  const items = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const at = items.indexOf(event.target as HTMLButtonElement);
  const wanted: Record<string, number> = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 };
  const index = wanted[event.key];
  if (index === undefined) return;
  event.preventDefault();
  items.at(index)?.focus();
}

export function faultsMenu(faults: Faults, { scene: { t, phrases } }: Placed): unknown {
  const { menu } = faults;
  if (menu === undefined) return nothing;
  const choices = faults.choicesIn(menu);
  const item = (label: string, choose?: () => void) => {
    const onClick = () => {
      faults.open(undefined);
      choose?.();
    };
    return html`<button role="menuitem" tabindex="-1" aria-disabled=${!choose} @click=${onClick}>${label}</button>`;
  };
  // The button closes its own menu, and would otherwise open it again.
  const onLeave = ({ currentTarget, relatedTarget }: FocusEvent) => {
    const next = relatedTarget as Element | null;
    const stays = (currentTarget as Element).contains(next) || next?.matches(".faults");
    if (!stays && faults.menu === menu) faults.open(undefined);
  };
  return html`<div class="menu" role="menu" tabindex="-1" aria-label=${menu === "faults" ? t("faults") : isClient(menu) ? menu : phrases.name(menu)}
    @keydown=${moveFocus} @focusout=${onLeave}>
    ${choices.length > 0 ? choices.map(({ label, choose }) => item(label, choose)) : item(t("faults-none"))}
  </div>`;
}

/** Beside what opened it, and within the picture. */
export function placeMenu(menu: HTMLElement, opener: HTMLElement, board: HTMLElement): void {
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = opener;
  const beside = offsetLeft < board.clientWidth / 2 ? offsetLeft + offsetWidth + 4 : offsetLeft - menu.offsetWidth - 4;
  const [left, top] = opener.matches(".faults") ? [board.clientWidth, offsetHeight + 2] : [beside, offsetTop];
  menu.style.left = `${clamp(left, 0, board.clientWidth - menu.offsetWidth)}px`;
  menu.style.top = `${clamp(top, 0, board.clientHeight - menu.offsetHeight)}px`;
}

export function toolStrip(faults: Faults, { scene }: Placed): unknown {
  const { t, phrases } = scene;
  const { tool } = faults;
  if (!tool) return nothing;
  if (tool.name === "propose") return proposalStrip(faults, tool, scene);
  let [prompt, extra]: [string, unknown] = [t("tool-node"), nothing];
  if (tool.name === "wall") {
    prompt = t("tool-wall");
    extra = html`<button class="primary" aria-disabled=${!faults.sides} @click=${() => faults.buildWall()}
      >${t("tool-wall-build")}</button>`;
  } else if (tool.name === "ask") {
    prompt = t("tool-ask", { client: clientName(tool.client) });
    extra = html`<label class="check"><input type="checkbox" .checked=${tool.retry}
      @change=${() => faults.take({ ...tool, retry: !tool.retry })}>${t("tool-ask-retry")}</label>`;
  } else if (tool.name === "edge") {
    const idle = t(tool.refused ? "tool-edge-refused" : "tool-edge");
    prompt = tool.from === undefined ? idle : t("tool-edge-to", { node: phrases.name(tool.from) });
  } else if (tool.name === "cut") {
    prompt = tool.from === undefined ? t("tool-cut") : t("tool-cut-to", { node: phrases.name(tool.from) });
    extra = html`<label class="check"><input type="checkbox" .checked=${tool.bothWays} ?disabled=${!faults.canCutBothWays}
      @change=${() => faults.take({ ...tool, bothWays: !tool.bothWays })}>${t("tool-cut-both")}</label>`;
  }
  return html`<div class="tool">
    <p role="status">${prompt}</p>${extra}
    <button class="quiet" @click=${() => faults.take(undefined)}>${t(tool.name === "edge" ? "tool-done" : "tool-cancel")}</button>
  </div>`;
}
