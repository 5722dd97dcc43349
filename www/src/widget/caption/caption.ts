import { html, nothing, type TemplateResult } from "lit";
import programWords from "#words/program";
import challengeWords from "#words/widget-challenge";
import type { Widget } from "../component";
import { paragraphs } from "../fields";
import { nextLesson } from "../menus/lessons";
import { withCode } from "../program/code";
import { hasSource } from "../program/panel";
import type { Store } from "../store";

/** Nobody leads, and nothing will change that unless the student starts an election. */
function isStalled(store: Store): boolean {
  const { leaders, endless, nodes, choice } = store.player.frame;
  const isIdle = nodes.some(({ status }) => status === "up") && !nodes.some(({ electing }) => electing);
  return !choice && leaders.length === 0 && !endless && isIdle && store.offers("start");
}

const awaitsClicks = (store: Store): boolean => store.deliversByHand && store.player.frame.messages.length > 0;

/** The next step is the program's to give, and it has not yet. */
const isWaiting = (store: Store): boolean => hasSource(store) && store.player.lacksStep;

/** What the student might do now, where that is not simply to go on. */
function hint(store: Store): string {
  const { t } = store.phrases;
  const { frame, lesson, scripted } = store.player;
  const mayCrash = store.offers("crash");
  const programText = store.words(programWords);
  if (store.player.playing && !frame.moment) return "";
  if (lesson.challenge && store.path?.current && !frame.moment) return store.words(challengeWords)("challenge-now-act");
  if (lesson.challenge || store.path?.isWatching) return "";
  if (isWaiting(store)) return programText("program-waiting");
  if (hasSource(store) && !frame.moment && !frame.stopped) return programText("program-begin");
  if (lesson.opensOnQuiz && !frame.moment) return t("hint-quiz");
  if (!frame.moment) return frame.stopped ? "" : t(mayCrash ? "hint-begin-or-crash" : "hint-begin");
  if (!frame.finished) return scripted && frame.interfered && frame.moment.tone === "fault" ? t("hint-changed") : "";
  if (frame.moment.tone !== "quiet") return "";
  if (isStalled(store)) return t("hint-stalled");
  if (!scripted && frame.endless) return t(mayCrash ? "hint-heartbeats-or-crash" : "hint-heartbeats");
  return t(mayCrash ? "hint-rest-or-crash" : "hint-rest");
}

/** Says that the lesson is over, and offers the next. */
function ending({ store, root }: Widget): unknown {
  const { player } = store;
  const { t } = store.phrases;
  // A challenge, an assignment or a level ends with its verdict, and not with a run.
  const isTask = player.lesson.challenge || player.program?.hasChecks || store.path?.current;
  if (!player.scripted || isTask || !player.frame.finished || awaitsClicks(store) || player.frame.stopped)
    return nothing;
  const next = nextLesson(store);
  function goOn(source: string) {
    store.load(source);
    // This button has gone, and the keyboard must not be lost with it.
    root.querySelector<HTMLElement>("[data-control=step]")?.focus({ preventScroll: true });
  }
  return html`<div class="ending">
    <b>${player.exhausted ? store.phrases.over(player.lesson) : t("lesson-over-run-not")}</b>
    ${next ? html`<button @click=${() => goOn(next.source)}>${t("lesson-next", { title: next.title })}</button>` : nothing}
  </div>`;
}

/** What just happened and by which rule, or before the first step what the lesson is about. */
export function caption(widget: Widget): TemplateResult {
  const { store } = widget;
  const { frame, lesson, program } = store.player;
  const opening = {
    tone: "opening",
    heading: lesson.title,
    // A level's card has its description.
    caption: frame.bootCaption || (store.path?.current && !store.path.isWatching ? "" : lesson.description),
    say: null,
  };
  const { tone, heading, caption: text, say } = frame.moment ?? opening;
  const format = program ? withCode : undefined;
  const isStopped = frame.stopped && !isWaiting(store) && !text.includes(frame.stopped);
  const stopped = isStopped ? paragraphs(frame.stopped ?? "", "error", format) : nothing;
  return html`<div class="caption" role="group" aria-label=${store.phrases.t("caption")} tabindex="-1" data-tone=${tone}
    ><strong>${heading}</strong>${paragraphs(text, undefined, format)}${stopped}${paragraphs(say ?? hint(store), "aside")}${ending(widget)}</div>`;
}
