// What an operator meets: a handover, a lost disk and a clock that drifts.
import { nothing } from "lit";
import { row, type Section } from "./form";

export const operatorSection: Section = {
  name: "operator",
  controls: ["transfer", "wipe", "clock"],
  render(form) {
    const { t, store } = form;
    const { frame, algorithm } = store.player;
    const leader = frame.nodes.find(({ leads }) => leads);
    const { chosen: node, menu } = form.nodeChoice(form.field("network-machine"), frame.nodes, leader);
    if (!node) return menu;

    const others = frame.nodes.filter((other) => other !== node);
    const heir = algorithm.handover === "heir" ? form.nodeChoice(form.field("network-heir"), others) : undefined;
    const transfer = () => store.act("transfer", heir?.chosen ? [node.id, heir.chosen.id] : node.id);
    // A leader waits for its heir while this timer runs, and stops if it is told to name itself.
    const isHandingOver = heir && node.timers.some(({ name }) => name === "handover");
    const callOff = () => store.act("transfer", [node.id, node.id]);
    const handover = row(
      heir?.menu,
      form.button("transfer", t(heir ? "network-hand-over" : "network-release"), transfer, {
        disabled: !node.leads || (heir !== undefined && !heir.chosen),
      }),
      isHandingOver ? form.button("transfer", t("network-call-off"), callOff) : nothing,
    );

    const rate = form.field("network-rate");
    function setClock() {
      const typed = (form.entry(rate) ?? "0.5").trim();
      if (node) store.act("clock", node.id, { rate: Number(typed.replace(",", ".")) || typed });
    }
    const clock = row(
      form.input({ field: rate, actual: 0.5, onEnter: setClock }),
      form.button("clock", t("network-set-clock"), setClock, { field: rate }),
    );

    const wipe = () => store.act("wipe", node.id);
    return [
      row(menu, form.button("wipe", t("network-wipe"), wipe, { disabled: node.status !== "crashed" })),
      algorithm.handover && store.offers("transfer") ? handover : nothing,
      store.offers("clock") ? clock : nothing,
    ];
  },
};
