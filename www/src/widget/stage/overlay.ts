// Real buttons laid over the canvas, so that keyboards, fingers and screen readers reach what it draws.

import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Id, NodeView } from "#engine";
import { isAlive } from "../frames";
import { icon } from "../icons";
import { type ClientName, clientName } from "../phrases";
import type { Store } from "../store";
import type { Faults } from "./faults";
import { type Box, between, disc, overlaps, type Point } from "./geometry";
import { START_BUTTON } from "./layout";
import { linksOf } from "./paint-links";
import { type Pill, TARGET } from "./pills";
import type { Placed } from "./stage";

/** A spot on each link that is clear of the nodes and of the other spots. A crowded link gets none. */
function linkSpots({ scene: { frame, layout } }: Placed): { from: Id; to: Id; at: Point }[] {
  const taken: Box[] = [...layout.obstacles];
  const isCut = (from: Id, to: Id) => frame.cuts.some(([a, b]) => a === from && b === to);
  return linksOf(frame, layout).flatMap(([from, to]) => {
    const a = layout.place(from);
    const b = layout.place(to);
    const route = layout.route(from, to);
    if (!a || !b || !route || isCut(from, to)) return [];
    const spots = [0.5, 0.4, 0.6].map((share) => (layout.isRing ? route.at(share) : between(a, b, share)));
    const at = spots.map((spot) => disc(spot, TARGET / 2)).find((spot) => !taken.some((it) => overlaps(it, spot)));
    if (at) taken.push(at);
    return at ? [{ from, to, at }] : [];
  });
}

export function overlay(store: Store, faults: Faults, placed: Placed): unknown {
  const { scene, pills, zoom } = placed;
  const { frame, layout, phrases, t } = scene;
  const { tool } = faults;
  const over = ({ x, y }: Point, width: number, height = width) =>
    `left:${(x - width / 2) * zoom}px;top:${(y - height / 2) * zoom}px;width:${width * zoom}px;height:${height * zoom}px`;

  function nodeButton(node: NodeView, where: string) {
    const { id, name } = node;
    const action = isAlive(node) ? "crash" : "restart";
    const hasMenu = faults.choicesIn(id).some(({ control }) => control !== action);
    const onMenu = (event: Event) => {
      if (!hasMenu) return;
      event.preventDefault();
      faults.open(id);
    };
    const direct = !tool && store.offers(action);
    const chooses = tool && !["node", "ask", "propose"].includes(tool.name);
    const label = direct ? t(`picture-${action}`, { node: name }) : chooses ? name : t("picture-menu", { node: name });
    const hint =
      direct && t(`picture-${action}-hint`, { description: phrases.node(node, frame), menu: String(hasMenu) });
    const onClick = () => {
      // WebKit follows the press that opened the menu with a click. Any later press closes the menu first.
      if (faults.menu === id) return;
      if (direct) store.actAndPlay(action, id);
      else if (tool) faults.pick(id);
      else faults.open(id);
    };
    return html`<button class="node" data-node=${id} data-control=${direct ? action : nothing} .style=${where}
      ?hidden=${!direct && !tool && !hasMenu} aria-label=${label} title=${hint || phrases.node(node, frame)}
      aria-pressed=${chooses ? faults.isChosen(id) : nothing} aria-haspopup=${direct || chooses ? nothing : "menu"}
      @click=${onClick} @contextmenu=${onMenu}></button>`;
  }

  function startButton({ id, name, status }: NodeView, at: Point) {
    const label = t("picture-start", { node: name });
    return html`<button class="start" data-control="start" .style=${over(at, START_BUTTON)} aria-label=${label}
      title=${label} ?hidden=${Boolean(tool) || !store.offers("start")} ?disabled=${status !== "up"}
      @click=${() => store.actAndPlay("start", id)}>${icon("play")}</button>`;
  }

  function proposeButton({ id, name, status, figure }: NodeView, at: Point) {
    const control = store.offers("propose") ? "propose" : "start";
    const label = t("picture-propose", { node: name });
    const propose = () => store.actAndPlay(control, id, control === "propose" ? { value: faults.usualValue(id) } : {});
    return html`<button class="start" data-control=${control} .style=${over(at, START_BUTTON)} aria-label=${label}
      title=${label} ?hidden=${Boolean(tool) || !figure.proposer || !store.offers(control)}
      ?disabled=${status !== "up"} @click=${propose}>${icon("play")}</button>`;
  }

  function buttonsOf(node: NodeView) {
    const place = layout.place(node.id);
    if (!place) return nothing;
    const start =
      typeof node.id === "number" ? (frame.choice ? proposeButton : startButton)(node, place.start) : nothing;
    return html`${nodeButton(node, over(place, Math.max(TARGET, 2 * place.radius)))}${start}`;
  }

  function clientMenuButton(name: ClientName, box: Box | undefined) {
    if (!box || tool || faults.choicesIn(name).length === 0) return nothing;
    const label = t("client-menu", { client: name });
    return html`<button class="client" data-node=${name} .style=${over(box, 2 * box.halfWidth, 2 * box.halfHeight)}
      aria-label=${label} title=${label} aria-haspopup="menu" @click=${() => faults.open(name)}></button>`;
  }

  function clientButtons() {
    const names = frame.clients.map(({ client }) => clientName(client));
    if (names.length > 0) return names.map((name) => clientMenuButton(name, layout.place(name)?.badge));
    const place = layout.place("client");
    return place && store.offers("read") ? clientMenuButton("C1", disc(place, place.radius)) : clientButton();
  }

  /** A client turns to a node that says it leads, and of two to the one that is right. */
  function clientButton() {
    const place = layout.place("client");
    if (!place || tool || !store.offers("write")) return nothing;
    const leaders = frame.nodes.filter(({ leads, status }) => leads && status === "up");
    const leader = leaders.find(({ mistaken }) => !mistaken) ?? leaders[0];
    const label = leader ? t("client-write", { node: leader.name }) : t("client-no-leader");
    return html`<button class="client" data-control="write" .style=${over(place, 2 * place.radius)} aria-label=${label}
      title=${label} aria-disabled=${!leader} @click=${() => leader && store.actAndPlay("write", leader.id)}></button>`;
  }

  function messageButton(pill: Pill) {
    const { message } = pill.flight;
    const words = phrases.message(message);
    const delivers = store.deliversByHand && !message.held;
    const onMenu = (event: Event) => {
      if (!delivers) return;
      event.preventDefault();
      store.inspect(message.name);
    };
    return html`<button class="message" .style=${over(pill, Math.max(TARGET, 2 * pill.halfWidth), TARGET)} title=${words}
      aria-label=${t(delivers ? "picture-deliver" : "picture-inspect", { message: words })}
      @click=${() => store.touch(message.name)} @contextmenu=${onMenu}></button>`;
  }

  function linkButton({ from, to, at }: { from: Id; to: Id; at: Point }, bothWays: boolean) {
    const ends = { from: phrases.name(from), to: phrases.name(to) };
    const label = t(bothWays ? "tool-cut-between" : "tool-cut-from", ends);
    return html`<button class="link" .style=${over(at, TARGET)} aria-label=${label} title=${label}
      @click=${() => faults.cut(from, to)}>${icon("scissors")}</button>`;
  }

  // Only a ring's link has a direction of its own. Any other is cut one way by choosing its ends.
  const cutsLinks = tool?.name === "cut" && tool.from === undefined && (tool.bothWays || layout.kind === "ring");
  // By hand, even a message that has shrunk to a dot must be within reach of a keyboard.
  const labelled = tool ? [] : pills.filter(({ flight, text }) => flight.live && (text || store.deliversByHand));
  return html`<div class="overlay">
    ${[...frame.nodes, ...frame.services].map(buttonsOf)}${clientButtons()}
    ${cutsLinks ? linkSpots(placed).map((spot) => linkButton(spot, tool.bothWays)) : nothing}
    ${repeat(labelled, ({ flight }) => flight.key, messageButton)}
  </div>`;
}
