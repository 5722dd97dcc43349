// How a scorecard is kept in SCORM 1.2's data model.
import { stored } from "../../instructor/storage";
import type { Connect } from "./platform";
import { Adapter } from "./scorm-api";

/** As HHHH:MM:SS. */
function timespan(ms: number): string {
  const hours = String(Math.floor(ms / 3_600_000)).padStart(4, "0");
  return hours + new Date(ms).toISOString().slice(13, 19);
}

/** `ID:score,ID:score`, which has no quotes for a platform to mangle. Version 1 wrote only the scores. */
function readState(text: string): object {
  const entries = text.split(",").map((entry) => entry.split(":"));
  if (!text.includes(":")) return { scores: entries.map(([score]) => Number.parseFloat(score ?? "")) };
  return { tasks: Object.fromEntries(entries.map(([task, score]) => [task, Number.parseFloat(score ?? "")])) };
}

export const connectScorm: Connect = (card) => {
  const adapter = Adapter.connect();
  if (!adapter) return undefined;
  const began = performance.now();

  // A student may leave before the network is back. Others may use the same browser, so this needs the student's ID.
  const student = adapter.get("core.student_id");
  const unsaved = student ? stored(`ringleader-unsaved-${student}-${location.pathname}`) : undefined;

  card.restore(readState(adapter.get("suspend_data")));
  card.restore({ best: Number(adapter.get("core.score.raw")) / 100 });
  card.restore(unsaved?.read());
  const status = adapter.get("core.lesson_status");
  const wasFinished = status === "completed" || status === "passed";
  const results = () => ({
    "core.score.raw": String(Math.round(card.best * 100)),
    ...(!wasFinished && { "core.lesson_status": card.done === card.total ? "completed" : "incomplete" }),
    suspend_data: Object.entries(card.saved.tasks)
      .map((entry) => entry.join(":"))
      .join(),
  });
  const isBehind = card.isBegun && Object.entries(results()).some(([name, value]) => adapter.get(name) !== value);
  if (!isBehind && unsaved?.read()) unsaved.write(null);

  // Without "suspend" a platform may drop the saved scores. It is set now because a closing page may be cut short.
  adapter.save({ "core.exit": "suspend", ...(status === "not attempted" && { "core.lesson_status": "incomplete" }) });

  return {
    isBehind,
    save() {
      const isSaved = adapter.save({
        "core.exit": "suspend",
        "core.score.min": "0",
        "core.score.max": "100",
        ...results(),
      });
      if (!isSaved || unsaved?.read()) unsaved?.write(isSaved ? null : card.saved);
      return isSaved;
    },
    leave: () => adapter.finish(timespan(performance.now() - began)),
  };
};
