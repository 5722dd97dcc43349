// Reads captions to a screen reader.
import { watch } from "../../signals";
import type { Widget } from "../component";
import { verdictOf } from "../monitors/monitors";
import type { Store } from "../store";

/** During Play, captions come faster than speech. Only the latest is spoken, this often. */
const PAUSE_BETWEEN_ANNOUNCEMENTS = 4000;

/** A violation is in its caption, but a monitor that is undecided when the run ends would go unheard. */
function undecided({ phrases, player: { frame } }: Store): string[] {
  return frame.monitors
    .map((monitor) => verdictOf(phrases, frame, monitor))
    .filter(({ state }) => state === "undecided")
    .map(({ text }) => phrases.t("announce-undecided", { text }));
}

function describe(store: Store): string {
  const { t } = store.phrases;
  const sides = store.comparison?.sides.map(({ algorithm, frame }) =>
    t("announce-side", { algorithm: algorithm.title, caption: frame.moment?.caption ?? t("announce-at-start") }),
  );
  if (sides) return sides.join(" ");
  const { frame, lesson, scripted } = store.player;
  if (!frame.moment) return t("announce-start", { title: lesson.title });
  const closing = frame.finished
    ? [...undecided(store), scripted && !lesson.challenge && store.phrases.over(lesson)]
    : [];
  return [frame.moment.say, frame.moment.caption, ...closing].filter(Boolean).join(" ");
}

export function announceMoves({ store, signal }: Widget): void {
  const opening = store.shown.move;
  let waiting: number | undefined;

  function announce() {
    clearTimeout(waiting);
    waiting = undefined;
    store.announce(describe(store));
  }

  watch(
    () => store.shown.move,
    (move) => {
      if (move.by === "step" && store.shown.playing) waiting ??= setTimeout(announce, PAUSE_BETWEEN_ANNOUNCEMENTS);
      else if (move !== opening) announce();
    },
    signal,
  );
  watch(
    () => store.shown.playing,
    (playing) => !playing && waiting !== undefined && announce(),
    signal,
  );
  // What was last said must not linger in another language.
  watch(
    () => store.language,
    () => store.announce(""),
    signal,
  );
  signal.addEventListener("abort", () => clearTimeout(waiting));
}
