// The DOM events by which a host page follows the run. The quiz, the challenge and Check fire their own results.
import type { Id } from "#engine";
import type { Move, Player } from "../../player";

export function fire(host: HTMLElement, name: string, detail: object): void {
  host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
}

/** Gives the function that tells `host` of each move that the player makes from now on. */
export function runEvents(host: HTMLElement, player: Player): (move: Move) => void {
  let before = player.frame;
  return ({ by }) => {
    const { moments, moment, leaders } = player.frame;
    const advanced = by !== "load" && moments > before.moments;
    const leadersBefore = before.leaders;
    // This is set before any listener runs, because one may move the run again.
    before = player.frame;
    if (!advanced || !moment) return;

    if (by !== "seek") fire(host, "step", { time: moment.position.time, caption: moment.caption });
    const wonAgain = (node: Id) => moment.tone === "elected" && moment.node === node;
    for (const node of leaders) if (!leadersBefore.includes(node) || wonAgain(node)) fire(host, "elected", { node });
  };
}
