// The faults that can be made on the picture: which there are just now, and what has been chosen so far.
import type { Action, ActionDetails, ActionOn, ActionValues, Control, Id, NodeView } from "#engine";
import { messageOf } from "../../errors";
import { tracked, watch } from "../../signals";
import { isAlive } from "../frames";
import { inFormWords, parseOption } from "../network/parse";
import type { ClientName } from "../phrases";
import type { Store } from "../store";
import type { Choice } from "./choice";
import { requestsTo } from "./client-choices";
import { toggleEdge } from "./edges";
import { type Words, wordsIn } from "./words";

/** While a tool is out, a click on a node chooses it instead of crashing it. */
export type Tool =
  | { name: "node" }
  | { name: "ask"; client: number; retry: boolean }
  | { name: "propose"; proposer: Id; problem?: string }
  | { name: "wall"; chosen: Id[] }
  | { name: "cut"; from?: Id; bothWays: boolean }
  | { name: "edge"; from?: Id; refused?: boolean };

/** The button's menu, a node's or a client's. */
export type Menu = "faults" | Id | ClientName;

export const isClient = (menu: Menu): menu is ClientName => typeof menu === "string" && /^C\d$/.test(menu);

/** What a node's menu has that no click on the picture does. */
const MENU_ONLY = ["pause", "resume", "write", "propose", "fire", "leave"] as const;

export class Faults {
  @tracked accessor #tool: Tool | undefined;
  @tracked accessor #menu: Menu | undefined;

  constructor(
    private readonly store: Store,
    signal: AbortSignal,
  ) {
    const putAway = () => {
      this.#tool = undefined;
      this.#menu = undefined;
    };
    watch(() => store.player.runs, putAway, signal);
  }

  private get t(): Words {
    return wordsIn(this.store.language);
  }

  get tool(): Tool | undefined {
    return this.#tool;
  }

  get menu(): Menu | undefined {
    return this.#menu;
  }

  /** Whether the lesson offers anything for the button to open. */
  get offered(): boolean {
    const onGraph: Control[] = this.store.player.frame.graph ? ["setup"] : [];
    const controls: Control[] = [...MENU_ONLY, "cut", "partition", "heal", ...onGraph];
    return controls.some((control) => this.store.offers(control));
  }

  /** The run waits while a menu is open, so that its choices still apply when one is made. */
  open(menu: Menu | undefined): void {
    if (menu !== undefined) this.store.player.pause();
    this.#menu = menu;
  }

  take(tool: Tool | undefined): void {
    if (tool) this.store.player.pause();
    this.#tool = tool;
  }

  choicesIn(menu: Menu): Choice[] {
    const { nodes, services } = this.store.player.frame;
    const node = [...nodes, ...services].find(({ id }) => id === menu);
    const choices =
      menu === "faults"
        ? this.#tools()
        : isClient(menu)
          ? this.#requestsOf(Number(menu.slice(1)))
          : node
            ? this.#actionsOn(node)
            : [];
    return choices.filter((choice): choice is Choice => choice !== false && this.store.offers(choice.control));
  }

  /** A click on a node while a tool is out. */
  pick(id: Id): void {
    const { tool } = this;
    if (tool?.name === "edge" && typeof id !== "number") return;
    if (tool?.name === "node" || tool?.name === "ask" || tool?.name === "propose") this.open(id);
    else if (tool?.name === "wall") {
      const others = tool.chosen.filter((other) => other !== id);
      this.take({ ...tool, chosen: tool.chosen.includes(id) ? others : [...others, id] });
    } else if (tool?.from !== undefined && tool.from !== id) this.#join(tool.from, id);
    else if (tool) this.take({ ...tool, from: tool.from === id ? undefined : id });
  }

  isChosen(id: Id): boolean {
    const { tool } = this;
    return tool?.name === "wall" ? tool.chosen.includes(id) : tool !== undefined && "from" in tool && tool.from === id;
  }

  /** The second of two nodes has been chosen. */
  #join(from: Id, to: Id): void {
    if (this.tool?.name === "cut") {
      this.cut(from, to);
      return;
    }
    try {
      toggleEdge(this.store, from, to);
      this.take({ name: "edge" });
    } catch {
      this.take({ name: "edge", refused: true });
    }
  }

  cut(from: Id, to: Id): void {
    const ways: [Id, Id][] = [[from, to]];
    if (this.tool?.name === "cut" && this.tool.bothWays && this.canCutBothWays) ways.push([to, from]);
    const { cuts } = this.store.player.frame;
    const [first, second] = ways.filter(([a, b]) => !cuts.some((cut) => cut[0] === a && cut[1] === b));
    if (first) this.#act("cut", first, second && { both_ways: true });
  }

  /** A proposes "a", so that it is plain whose value is whose. */
  usualValue(proposer: Id): string {
    return this.store.phrases.name(proposer).toLowerCase();
  }

  /** A blank leaves the choice to the proposer. A refusal keeps the tool out, and what was typed in it. */
  propose(proposer: Id, value: string, ballot: string): void {
    const details = {
      value: value.trim() || this.usualValue(proposer),
      ballot: parseOption(ballot) as number | string,
    };
    try {
      this.store.act("propose", proposer, { ...details, ballot: details.ballot === "" ? undefined : details.ballot });
      this.take(undefined);
    } catch (error) {
      this.take({ name: "propose", proposer, problem: inFormWords(messageOf(error), undefined) });
    }
  }

  /** A challenge counts each way as an action. */
  get canCutBothWays(): boolean {
    return this.store.actionsLeft >= 2;
  }

  /** The chosen on one side and the other nodes on the other. Undefined unless both have somebody. */
  get sides(): Id[][] | undefined {
    const chosen = this.tool?.name === "wall" ? this.tool.chosen : [];
    const present = this.store.player.frame.nodes.map(({ id }) => id);
    const rest = present.filter((id) => !chosen.includes(id));
    const apart = chosen.filter((id) => typeof id !== "number" || present.includes(id));
    return apart.length > 0 && rest.length > 0 ? [apart, rest] : undefined;
  }

  buildWall(): void {
    const partition = this.sides;
    if (partition) this.#act("partition", partition);
  }

  #act<A extends Action>(action: A, value: ActionValues[A], details?: ActionDetails[A]): void {
    this.take(undefined);
    this.store.actAndPlay(action, value, details);
  }

  /** In a challenge, the student chooses to spend two actions. */
  #scissors(from?: Id): Tool {
    return { name: "cut", from, bothWays: !this.store.player.lesson.challenge };
  }

  #tools(): (Choice | false)[] {
    const { t, store } = this;
    const { partition, cuts, graph } = store.player.frame;
    const tool = (control: Control, label: string, taken: Tool) => ({ control, label, choose: () => this.take(taken) });
    const onNodes = MENU_ONLY.find((control) => store.offers(control));
    return [
      tool("cut", t("faults-cut"), this.#scissors()),
      tool("partition", t("faults-wall"), { name: "wall", chosen: [] }),
      graph !== null && tool("setup", t("faults-edges"), { name: "edge" }),
      onNodes !== undefined && tool(onNodes, t("faults-node"), { name: "node" }),
      partition.length + cuts.length > 0 && {
        control: "heal",
        label: t("faults-heal"),
        choose: () => this.#act("heal", true),
      },
    ];
  }

  /** A client is offered each node that says it leads, and then the choice of any other. */
  #requestsOf(client: number): Choice[] {
    const { store, t } = this;
    const leaders = store.player.frame.nodes.filter(({ leads }) => leads);
    const choose = () => this.take({ name: "ask", client, retry: false });
    const control = (["read", "write", "resend"] as const).find((it) => store.offers(it)) ?? "read";
    return [
      ...leaders.flatMap(({ id }) => requestsTo(store, client, id, false, () => this.take(undefined))),
      { control, label: t("menu-ask"), choose },
    ];
  }

  #actionsOn(actor: NodeView): (Choice | false)[] {
    const { t, tool, store } = this;
    if (tool?.name === "ask") return requestsTo(store, tool.client, actor.id, tool.retry, () => this.take(undefined));
    const { id, name: node, status, timers, leads, figure } = actor;
    const isNode = typeof id === "number";
    const isUp = status === "up";
    const action = (control: ActionOn<Id>, label: string) => ({ control, label, choose: () => this.#act(control, id) });
    const write = store.player.algorithm.writeTarget === "store" ? "menu-write-store" : "menu-write";
    return [
      isNode && isUp && leads && action("write", t(write, { node })),
      isUp &&
        figure.proposer && {
          control: "propose",
          label: t("menu-propose"),
          choose: () => this.take({ name: "propose", proposer: id }),
        },
      isAlive(actor)
        ? action("crash", t("picture-crash", { node }))
        : action("restart", t("picture-restart", { node })),
      isUp && action("pause", t("menu-pause", { node })),
      status === "paused" && action("resume", t("menu-resume", { node })),
      isUp && timers.length > 0 && action("fire", t("menu-fire")),
      isNode && isUp && action("read", t("menu-read", { node })),
      { control: "cut", label: t("menu-cut"), choose: () => this.take(this.#scissors(id)) },
      { control: "partition", label: t("menu-wall"), choose: () => this.take({ name: "wall", chosen: [id] }) },
      isNode && action("leave", t("menu-leave", { node })),
    ];
  }
}
