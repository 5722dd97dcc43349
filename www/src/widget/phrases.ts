// Names and sentences for what a frame holds, in one language.
import type { ChoiceView, Frame, Id, LessonView, MessageView, NodeName, NodeView, OperationReport } from "#engine";
import catalogue, { type Messages } from "#words/widget";
import { type Translator, translator } from "../words";
import { isAlive } from "./frames";

/** More nodes or messages than this are counted instead of named. */
const MOST_NAMED = 3;
const MOST_LETTERS = 9;
const KEPT_LETTERS = 5;

const folded = (name: string) => name.normalize("NFKC").trim().toLowerCase();

export type ClientName = `C${number}`;
export const clientName = (client: number): ClientName => `C${client}`;

/** The arguments with which a text words an operation's value. A read has none until it is answered. */
export const shownValue = ({ value, outcome }: OperationReport): { value: string; has: string } => ({
  value: value ?? "",
  has: value !== null ? "value" : outcome === "done" ? "empty" : "nothing",
});

export class Phrases {
  readonly t: Translator<Messages>;

  readonly #names: NodeName[];

  /** `names` are those that the scenario has given its nodes. */
  constructor(language: string, names: NodeName[] = []) {
    this.t = translator(catalogue, language);
    this.#names = names;
  }

  /** What a node or a service is called. Nothing else on the page makes up a name. */
  readonly name = (id: Id): string =>
    typeof id === "number"
      ? (this.#names.find((it) => it.id === id)?.name ?? this.t("node-name", { id: String(id) }))
      : this.t(`service-${id}`);

  /** For the picture, which has little room: a long name loses its end or its start, if it still tells who is meant. */
  readonly shortName = (id: Id): string => {
    const name = this.name(id);
    const letters = [...name];
    if (letters.length <= MOST_LETTERS || !this.#names.some((it) => it.id === id)) return name;
    const others = this.#names.filter((it) => it.id !== id).map((it) => it.name);
    const [start, end] = [letters.slice(0, KEPT_LETTERS).join(""), letters.slice(-KEPT_LETTERS).join("")];
    if (!others.some((it) => it.startsWith(start))) return `${start}…`;
    return others.some((it) => it.endsWith(end)) ? name : `…${end}`;
  };

  /** Reads a name in either case, or else "P5" or "5", as the engine does. */
  readonly nodeCalled = (typed: string): number | undefined => {
    const [, number] = /^p?(\d+)$/.exec(folded(typed)) ?? [];
    return this.#names.find(({ name }) => folded(name) === folded(typed))?.id ?? (number ? Number(number) : undefined);
  };

  readonly names = (ids: Id[]): string => this.t.list(ids.map(this.name));

  readonly time = (time: number): string => this.t("time", { time });

  readonly message = ({ label, name }: MessageView): string =>
    this.t("message-route", { label, from: this.name(name.from), to: this.name(name.to) });

  /** The leaders, for a counter, which has room for two names. */
  readonly leaders = ({ leaders }: Frame): string =>
    leaders.length > 2
      ? this.t("node-count", { count: leaders.length })
      : leaders.map(this.name).join(", ") || this.t("leader-none");

  readonly chosen = ({ values }: ChoiceView): string => values.join(", ") || this.t("chosen-none");

  /** What the nodes believe, to set beside who really leads. */
  readonly beliefs = ({ nodes, violations, choice }: Frame): string => {
    if (choice) return choice.sentence;
    const { t } = this;
    const alive = nodes.filter(isAlive);
    if (alive.length === 0) return t("beliefs-all-down");
    const claimants = alive.filter(({ leads }) => leads);
    const deposed = claimants.filter(({ mistaken }) => mistaken);
    if (claimants.length > 1) {
      const legal = violations.length === 0 && deposed.length === claimants.length - 1;
      return legal ? t("beliefs-old-leaders", this.#subject(deposed)) : t("beliefs-rivals", this.#subject(claimants));
    }
    if (deposed.length > 0) return t("beliefs-deposed", this.#subject(deposed));
    const mistaken = alive.filter((node) => node.mistaken);
    if (mistaken.length > 0) {
      const believed = [...new Set(mistaken.flatMap(({ leader }) => leader ?? []))].map(this.name);
      return t("beliefs-mistaken", { ...this.#subject(mistaken), believed: t.list(believed, "or") });
    }
    const unaware = alive.filter(({ leader }) => leader === null);
    if (unaware.length === alive.length) return t("beliefs-nobody-knows");
    return unaware.length > 0 ? t("beliefs-unaware", this.#subject(unaware)) : t("beliefs-agreed");
  };

  readonly node = (node: NodeView, { choice }: Frame): string => {
    const { t } = this;
    if (!isAlive(node)) return t(node.status === "left" ? "node-stopped" : "node-crashed", { node: node.name });
    const isService = typeof node.id !== "number";
    const badge = node.badge !== node.role && node.badge;
    const facts = [node.status === "paused" && t("node-paused"), !isService && node.role, badge].filter(Boolean);
    const who = facts.length > 0 ? t("node-with-facts", { node: node.name, facts: facts.join(", ") }) : node.name;
    if (isService || choice) return t("node-service", { node: who });
    if (node.leader === null) return t("node-unaware", { node: who });
    const values = { node: who, leader: this.name(node.leader) };
    if (node.leads) return t(node.mistaken ? "node-leads-wrongly" : "node-leads", values);
    return t(node.mistaken ? "node-follows-wrongly" : "node-follows", values);
  };

  /** What to say once a scripted run has played out. */
  readonly over = ({ isRecording, name }: LessonView): string =>
    this.t(isRecording && !name ? "recording-over" : "lesson-over");

  /** The picture in words. */
  readonly frame = (frame: Frame): string => {
    const { t, name, names } = this;
    const { nodes, leaders, partition, cuts, messages } = frame;
    const down = nodes.filter((node) => !isAlive(node));
    const flying = messages.filter(({ routine }) => !routine);
    const edges = (frame.layout === "graph" && frame.graph?.edges) || [];
    const edge = ([a, b]: [Id, Id]) => t("picture-edge", { from: name(a), to: name(b) });
    const inFlight = () =>
      flying.length > MOST_NAMED + 1
        ? t("picture-many-in-flight", { count: flying.length })
        : t("picture-in-flight", { messages: t.list(flying.map(this.message)) });
    return [
      t("picture-nodes", { count: nodes.length, nodes: names(idsOf(nodes)) }),
      edges.length > 0 && t("picture-edges", { edges: t.list(edges.map(edge)) }),
      !frame.choice && (leaders.length > 0 ? t("picture-leading", { nodes: names(leaders) }) : t("picture-no-leader")),
      this.beliefs(frame),
      down.length > 0 && t("picture-down", { nodes: names(idsOf(down)) }),
      partition.length > 0 && t("picture-split", { sides: partition.map(names).join("; ") }),
      ...cuts.map(([from, to]) => t("picture-cut", { from: name(from), to: name(to) })),
      flying.length > 0 && inFlight(),
    ]
      .filter(Boolean)
      .join(" ");
  };

  #subject(nodes: NodeView[]): { count: number; nodes: string } {
    const count = nodes.length;
    return { count, nodes: count > MOST_NAMED ? this.t("node-count", { count }) : this.names(idsOf(nodes)) };
  }
}

const idsOf = (nodes: NodeView[]) => nodes.map(({ id }) => id);
