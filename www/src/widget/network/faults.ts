// Faults that strike one node, one link or one message.
import { html, nothing } from "lit";
import type { ActionOn, Frame, Id, NodeView } from "#engine";
import { checkbox } from "../fields";
import { isAlive, keyOf } from "../frames";
import { MESSAGE_ACTIONS, messageButtons, messageFacts } from "../inspector/message";
import { type Form, row, type Section } from "./form";

const everyone = ({ nodes, services }: Frame) => [...nodes, ...services];

export const nodeSection: Section = {
  name: "node",
  controls: ["pause", "resume", "write", "read", "leave", "fire"],
  render(form) {
    const { t, store } = form;
    const { frame, algorithm } = store.player;
    const { chosen: node, menu } = form.nodeChoice(form.field("network-node"), everyone(frame));
    if (!node) return menu;
    const timers = form.choice(form.field("network-timers"), node.timers, ({ name, label }) => [name, label]);
    const button = (verb: ActionOn<Id>, text: string, enabled: boolean, details = {}) =>
      form.button(verb, text, () => store.act(verb, node.id, details), { disabled: !enabled });

    const isPaused = node.status === "paused";
    // A lesson that offers only one of the two always shows that one.
    const pausing = store.offers("resume") && (isPaused || !store.offers("pause")) ? "resume" : "pause";
    const isNode = typeof node.id === "number";
    const field = form.field("network-value");
    const write = () => store.act("write", node.id, { value: form.entry(field)?.trim() || undefined });
    const fire = button("fire", t("network-fire"), node.timers.length > 0, { timer: timers.chosen?.name });
    return [
      row(
        menu,
        button(
          pausing,
          t(`network-${pausing}`, { node: node.name }),
          isAlive(node) && isPaused === (pausing === "resume"),
        ),
        button("leave", t("network-leave"), isNode),
      ),
      row(
        store.offers("write") && algorithm.writeTarget === "log"
          ? form.input({ field, actual: "", onEnter: write })
          : nothing,
        form.button("write", t(`network-write-${algorithm.writeTarget}`), write, { disabled: !isNode, field }),
        store.offers("read") ? button("read", t("network-read"), isNode) : nothing,
      ),
      store.offers("fire") ? row(timers.menu, fire) : nothing,
    ];
  },
};

function partitionChoices(form: Form): { choices: unknown; sides(): NodeView[][] } {
  const members = everyone(form.store.player.frame);
  const fieldOf = ({ id, name }: NodeView) => ({ key: `apart ${id}`, label: name });
  const isApart = (member: NodeView) => form.entry(fieldOf(member)) !== undefined;
  const boxes = members.map((it) =>
    checkbox(it.name, isApart(it), (on) => form.enter(fieldOf(it), on ? "" : undefined)),
  );
  return {
    choices: html`<p class="hint">${form.t("network-apart")}</p>
      <div class="choices" role="group" aria-label=${form.t("network-apart")}>${boxes}</div>`,
    sides: () => [members.filter(isApart), members.filter((member) => !isApart(member))],
  };
}

export const linksSection: Section = {
  name: "links",
  controls: ["partition", "heal", "cut"],
  render(form) {
    const { t, store } = form;
    const { choices, sides } = partitionChoices(form);
    function partition() {
      if (sides().some((side) => side.length === 0)) throw new Error(t("network-tick-some"));
      store.act(
        "partition",
        sides().map((side) => side.map(({ id }) => id)),
      );
    }

    const members = everyone(store.player.frame);
    const from = form.nodeChoice(form.field("network-from"), members);
    const to = form.nodeChoice(form.field("network-to"), members, members[1]);
    function cut() {
      if (!from.chosen || !to.chosen || from.chosen === to.chosen) throw new Error(t("network-two-ends"));
      store.act("cut", [from.chosen.id, to.chosen.id]);
    }

    return [
      store.offers("partition") ? choices : nothing,
      row(
        form.button("partition", t("network-partition"), partition),
        form.button("heal", t("network-heal"), () => store.act("heal", true)),
      ),
      store.offers("cut") ? row(from.menu, to.menu, form.button("cut", t("network-cut"), cut)) : nothing,
    ];
  },
};

export const messageSection: Section = {
  name: "message",
  controls: MESSAGE_ACTIONS,
  render(form) {
    const { player, phrases } = form.store;
    const { chosen, menu } = form.choice(form.field("network-in-flight"), player.frame.messages, (message) => [
      keyOf(message.name),
      phrases.message(message),
    ]);
    // A list that changed under the pointer would be impossible to choose from.
    return html`<div @focusin=${() => player.pause()}>${menu}</div>
      ${chosen ? messageFacts(form.store, chosen) : html`<p class="facts hint">${form.t("network-none-in-flight")}</p>`}
      ${row(messageButtons(form.store, chosen))}`;
  },
};
