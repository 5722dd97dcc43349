// course.js: the simulator, on the student's engine, and whatever in the text drives it.
import "../ringleader";
import { effect } from "@preact/signals-core";
import { builtInPath, quiz } from "#engine";
import words from "#words/course";
import { followAddress } from "../address";
import { ready } from "../engine";
import { Shelf } from "../programs/shelf";
import { mountCheck } from "../quiz/check";
import { isTooOld } from "../too-old";
import type { LeaderElection } from "../widget/element";
import { chooseSource } from "../widget/loading/sources";
import { prefersStillness } from "../widget/motion";
import { Progress } from "../widget/path/progress";
import { pickRecording, takeDrops } from "../widget/recording/view";
import { languageOf, translator } from "../words";
import { Dock } from "./dock";
import { find } from "./find";
import { mountLessons } from "./lessons";
import { LAID_OUT } from "./place";
import { loadToolsOnDemand } from "./tool-loader";

const simulator = find<LeaderElection>("#simulator leader-election");
followAddress(simulator);
const isNamedInAddress = ["scenario", "algorithm", "path"].some((name) => simulator.hasAttribute(name));

/** Once a level is won, Start says how far the reader has come. */
function showProgress(progress: Progress): void {
  const t = translator(words, languageOf(document.body));
  const label = find("#start > :first-child");
  const tally = find("#start .tally");
  const start = label.textContent;
  const levels = builtInPath();
  effect(() => {
    const won = levels.filter((key) => progress.best({ key }) !== undefined).length;
    label.textContent = won > 0 ? t("course-continue") : start;
    tally.textContent = won > 0 ? `${won}/${levels.length}` : "";
  });
}

/** The cover opens on a live election, unless the address or the reader's last visit chose a lesson. */
function mountCover({ store, player }: Dock): void {
  const lecture = find<HTMLButtonElement>("#lecture");
  lecture.disabled = false;
  lecture.addEventListener("click", () => simulator.shadowRoot?.querySelector("ringleader-lecture")?.enter());
  const isOpening = !isNamedInAddress && player.source === chooseSource(null, null, player.language);
  if (isOpening && !find(".cover").matches(".closed") && !prefersStillness()) store?.player.play();
}

function mountOpener(dock: Dock): void {
  const button = find<HTMLButtonElement>("#open-recording");
  button.disabled = false;
  button.addEventListener("click", () => dock.store && pickRecording(dock.store, () => dock.show(button)));
}

function mount(hasEngine: boolean): void {
  find("#opening").remove();
  if (hasEngine) {
    const dock = new Dock();
    if (dock.store) {
      mountCover(dock);
      showProgress(new Progress(new Shelf(dock.store.work)));
    }
    mountOpener(dock);
    takeDrops(document.body, () => dock.store);
    mountLessons(dock, isNamedInAddress);
    mountCheck(find("#check-root"), quiz("chang-roberts", languageOf(document.body)));
    loadToolsOnDemand(dock);
  }
  dispatchEvent(new Event(LAID_OUT));
}

// If the engine cannot start, the simulator says why and the chapters can still be read.
void Promise.allSettled([ready, simulator.ready]).then(([engine]) => mount(engine.status === "fulfilled" && !isTooOld));
