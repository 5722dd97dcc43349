// The card above the picture in a challenge: the goal, the actions left, the verdict and the link.
import { html, nothing } from "lit/html.js";
import type { ChallengeView, Verdict } from "#engine";
import catalogue from "#words/widget-challenge";
import shareWords from "#words/widget-share";
import { messageOf } from "../../errors";
import { translator } from "../../words";
import { type Action, isOnStage } from "../actions";
import { textBox } from "../fields";
import { addressOf } from "../share/link";
import { linkField } from "../share/link-field";
import { visitTab } from "../tabs/tabs";
import type { View, Widget } from "../view";

interface Status {
  text: string;
  tone: "hint" | "error" | "solved";
}

/** One set of the student's actions. It ends when they act, reset or go back to the start. */
interface Attempt {
  link: string;
  verdict?: Verdict;
  /** What came of the last press of Draw or Copy. */
  outcome?: Status;
}

export function createChallenge(widget: Widget): View {
  const { store, host, root } = widget;
  const { player } = store;
  const t = translator(catalogue, store.language);
  const share = translator(shareWords, store.language);
  const typedName = store.cell("");
  const attempt = store.runCell<Attempt>({ link: "" });
  const note = (outcome: Status) => attempt.set({ ...attempt.value, outcome });

  /** Going back takes back no action: each is still judged, and handed in. */
  const unspent = () => Math.max(0, (player.lesson.challenge?.budget ?? 0) - player.session.taken());
  const actionsAhead = () => player.session.taken() - player.session.spent();
  /** The marker runs the lesson's own Python, so a verdict on any other would mislead. */
  const isProgramEdited = () => (player.program?.source ?? undefined) !== player.starter;

  function beginAttempt() {
    try {
      attempt.set({ link: addressOf(player.session.linkToHandIn(), host) });
    } catch (error) {
      attempt.set({
        link: "",
        outcome: { text: share("share-no-link", { problem: messageOf(error) }), tone: "error" },
      });
    }
  }

  function judge() {
    if (isProgramEdited()) return;
    const { link, verdict: earlier } = attempt.value;
    const verdict = earlier ?? player.session.verdict() ?? undefined;
    attempt.set({ link, verdict });
    // While actions are left, a goal that is not met is no failure.
    if (!verdict || earlier || (!verdict.solved && unspent() > 0)) return;
    host.dispatchEvent(new CustomEvent("challenge", { bubbles: true, detail: { solved: verdict.solved, link } }));
  }

  function checkRun() {
    player.run();
    judge();
  }

  function drawRing() {
    try {
      const drawn = player.session.drawnFor(typedName.value);
      // Drawing the same ring again must not wipe the work done on it.
      if (drawn.lesson().challenge?.student === player.lesson.challenge?.student) drawn.free();
      else player.load(drawn);
    } catch (error) {
      note({ text: t("challenge-not-drawn", { problem: messageOf(error) }), tone: "error" });
    }
  }

  function status(): Status {
    const { obstacle, turnedAway } = store;
    const { outcome, verdict } = attempt.value;
    if (obstacle && turnedAway && !outcome) return { text: t(`challenge-${obstacle}`), tone: "error" };
    if (isProgramEdited()) return { text: t("challenge-program-edited"), tone: "error" };
    if (outcome) return outcome;
    if (actionsAhead() > 0) return { text: t("challenge-ahead", { count: actionsAhead() }), tone: "hint" };
    if (verdict) {
      const reasons = verdict.reasons.join(" ");
      if (verdict.solved) return { text: t("challenge-solved", { reasons }), tone: "solved" };
      if (unspent() > 0) return { text: t("challenge-go-on", { reasons, left: unspent() }), tone: "hint" };
      return { text: t("challenge-not-solved", { reasons }), tone: "error" };
    }
    if (obstacle === "needs-name") return { text: t("challenge-needs-name"), tone: "hint" };
    return { text: t(obstacle ? "challenge-now-check" : "challenge-now-act"), tone: "hint" };
  }

  function brief({ goal, allow, hint, budget }: ChallengeView) {
    const actions = allow.map((action) => t(`action-${action as Action}`));
    const faults = html`<button class="quiet" @click=${() => visitTab(widget, "network")}>${t("challenge-faults")}</button>`;
    return html`<div>
      <p class="goal"><strong>${t("challenge-goal")}</strong> ${goal.join(" ")}</p>
      <p>${t("challenge-allowed", { actions: t.list(actions, "or") })}
        <strong>${t("challenge-left", { left: unspent(), budget })}</strong>
        ${allow.every(isOnStage) ? nothing : faults}</p>
      ${hint ? html`<details><summary>${t("challenge-hint")}</summary>${hint}</details>` : nothing}
    </div>`;
  }

  const naming = () =>
    html`<div class="naming">
      ${textBox(t("challenge-name"), typedName, drawRing)}<button @click=${drawRing}>${t("challenge-draw")}</button>
    </div>`;

  function handIn() {
    const onCopy = (copied: boolean) =>
      note({ text: share(copied ? "share-copied" : "share-not-copied"), tone: "hint" });
    return html`<div>
      <button @click=${checkRun}>${t("challenge-check")}</button>
      ${linkField(attempt.value.link, { field: t("challenge-link"), button: t("challenge-copy") }, onCopy)}
    </div>`;
  }

  const takeBack = () =>
    html`<button class="quiet" @click=${() => player.load(player.session.withoutLaterActions())}>${t("challenge-take-back", { count: actionsAhead() })}</button>`;

  let wasTurnedAway = false;

  return {
    render() {
      const { challenge } = player.lesson;
      if (!challenge) return nothing;
      const { text, tone } = status();
      return html`<div class="challenge" role="group" aria-label=${t("challenge")}>
        ${brief(challenge)}
        <div class="actions">
          ${challenge.personal ? naming() : nothing}${store.obstacle === "needs-name" ? nothing : handIn()}
        </div>
        <p><span role="status" class=${tone}>${text}</span> ${actionsAhead() > 0 ? takeBack() : nothing}</p>
      </div>`;
    },
    updated(change) {
      const { challenge } = player.lesson;
      if (!challenge || change === "tick" || change === "mode") return;
      const isNewlyTurnedAway = store.turnedAway && !wasTurnedAway;
      wasTurnedAway = store.turnedAway;
      if (isNewlyTurnedAway) {
        attempt.set({ ...attempt.value, outcome: undefined });
        if (store.obstacle === "needs-name") root.querySelector<HTMLElement>(".naming input")?.focus();
      }
      if (change === "view") return;

      const { atStart, finished, interfered } = player.frame;
      if (change === "load" && challenge.student) typedName.set(challenge.student);
      if (change === "load" || change === "act" || atStart) beginAttempt();
      if (finished && interfered && !attempt.value.verdict) judge();
    },
  };
}
