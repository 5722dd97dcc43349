// Nodes and services. Every state has a shape or a symbol as well as a colour.
import type { NodeView } from "#engine";
import { isAlive } from "../frames";
import type { IconName } from "../icons";
import { clamp, disc, type Point, TURN, towards } from "./geometry";
import type { Place } from "./layout";
import { paintBadge, paintDie } from "./paint-badges";
import { shadeToken, type Token } from "./palette";
import type { Ink, Pen } from "./pen";
import { justActed, type Scene } from "./scene";

export function paintNodes(pen: Pen, scene: Scene): void {
  const { frame, layout } = scene;
  for (const node of [...frame.nodes, ...frame.services]) {
    const place = layout.place(node.id);
    if (!place) continue;
    const isService = typeof node.id !== "number";
    const body = (radius: number) => ({ ...disc(place, radius), ...(isService && { corner: radius * 0.3 }) });

    if (justActed(frame) === node.id) {
      pen.box(body(place.radius * 1.28), { fill: isAlive(node) ? "accent" : "bad", opacity: 0.14 });
    }
    pen.box(body(place.radius), { fill: "paper" });
    const { stamp, die } = node.figure;
    if (stamp) pen.box(body(place.radius), { fill: shadeToken(stamp.shade), opacity: 0.13 });
    else if (node.electing) pen.box(body(place.radius), { fill: "accent", opacity: 0.09 });
    pen.box(body(place.radius), outlineOf(node, isService));

    const { roomy } = place;
    // While rivals lead, the fault is marked on them and not on everyone who follows one.
    const mistaken = node.mistaken && (node.leads || !frame.leaders.some((id) => id === node.leader));
    // Where nobody leads, a node has no belief to show.
    const hasStanding = roomy && !isService && (!frame.choice || node.tally !== null || !isAlive(node));
    paintName(pen, node, isService ? node.name : scene.phrases.shortName(node.id), place, hasStanding);
    if (hasStanding) paintStanding(pen, { ...node, mistaken }, place, scene);
    paintBadge(pen, node, place, scene);
    paintMarkers(pen, { ...node, mistaken }, place);
    if (die !== null && isAlive(node)) paintDie(pen, die, markerSpot(place, 2), roomy ? 10 : 7);
  }
}

function outlineOf(node: NodeView, isService: boolean): Ink {
  if (!isAlive(node)) return { fill: "raised", stroke: "line", dash: [4, 5] };
  const dash = node.status === "paused" ? [9, 6] : [];
  if (node.leads) return { fill: "leader", stroke: "leader-ink", width: 2.5, dash };
  if (isService) return { fill: "raised", stroke: "ink", dash };
  return node.electing ? { stroke: "accent", width: 2.5, dash } : { stroke: "ink", dash };
}

function paintName(pen: Pen, node: NodeView, name: string, { x, y, radius }: Place, raised: boolean): void {
  const colour = isAlive(node) ? "ink" : "muted";
  const size = typeof node.id === "number" ? clamp(radius * 0.6, 11, 18) : clamp(radius * 0.5, 10, 15);
  pen.text(name, { x, y: raised ? y - radius * 0.24 : y }, { size, colour, within: radius * 1.65 });
}

/** Beneath the name: that it leads or is down, how many votes it has, or whom it takes for the leader. */
function paintStanding(pen: Pen, node: NodeView, place: Place, { phrases, t }: Scene): void {
  const { x, radius } = place;
  const [y, size] = [place.y + radius * 0.34, clamp(radius * 0.38, 9.5, 11.5)];
  const word = (text: string, colour: Token, weight = 500) =>
    pen.text(text, { x, y }, { size, colour, weight, within: radius * 1.55 });

  if (!isAlive(node)) word(node.status === "left" ? node.role : t("node-crashed-word"), "muted");
  else if (node.leads) word(t("node-leader-word"), "ink");
  else if (node.tally) word(t("tally", { count: node.tally.granted.length, needed: node.tally.needed }), "ink", 600);
  else {
    const belief = node.leader === null ? "?" : phrases.shortName(node.leader);
    const colour = node.mistaken ? "bad" : "muted";
    const width = Math.min(pen.measure(belief, size), radius);
    pen.icon("crown", { x: x - width / 2 - 1, y }, size, colour);
    pen.text(belief, { x: x + size / 2 + 1, y }, { size, colour, within: radius });
    const strike = [-1, 1].map((side) => ({ x: x + (side * (width + size + 6)) / 2, y }));
    if (node.mistaken) pen.line(strike, { stroke: colour, width: 1 });
  }
}

/** On the rim, to either side of the start button, where no arrow arrives. */
function markerSpot(place: Place, index: number): Point {
  const { roomy } = place;
  // Below a node there may be a badge, so those at the bottom wear their symbols on top.
  const low = roomy && Math.sin(place.outward) > 0.2;
  const outwards = Math.cos(place.outward) > 0.01 ? 1 : -1;
  // Nor may a symbol lie level with the words inside.
  const atTheSide = roomy && Math.abs(Math.cos(place.outward)) > 0.5;
  const turns = low ? [0.07, -0.06, -0.19] : atTheSide ? [-0.125, -0.25, -0.38] : [-0.125, 0.125, -0.25];
  const angle = (low ? -TURN / 4 : place.outward) + outwards * (turns[index] ?? 0) * TURN;
  return towards(place, angle, place.radius + (roomy ? 1 : 3));
}

function paintMarkers(pen: Pen, node: NodeView, place: Place): void {
  const [alive, { roomy }] = [isAlive(node), place];
  const candidates: [boolean, IconName, Token][] = [
    [node.status === "crashed", "cross", "bad"],
    [!alive && roomy && node.figure.stamp !== null, "disk", "muted"],
    [alive && node.leads, "crown", "leader-ink"],
    [node.status === "paused", "pause", "ink"],
    [alive && node.electing && !node.leads, "flag", "accent"],
    [alive && node.mistaken && (node.leads || !roomy), "alert", "bad"],
  ];
  const size = roomy ? clamp(place.radius * 0.33, 7.5, 9) : clamp(place.radius * 0.4, 5.5, 7);
  const shown = candidates.filter(([applies]) => applies).slice(0, 2);
  for (const [index, [, symbol, colour]] of shown.entries()) {
    const at = markerSpot(place, index);
    pen.box(disc(at, size), { fill: colour, stroke: "paper" });
    pen.icon(symbol, at, size * 1.25, "paper");
  }
}
