// chapters.js: shows one chapter at a time, the one that holds the address's anchor.
// It is a script of its own, so that the course can be read while the simulator is on its way.
import { isTooOld } from "../too-old";
import { find } from "./find";
import { anchorTarget, LAID_OUT, savedPlace, savePlace, TURNED } from "./place";

/** The place is saved once scrolling has rested this long, in ms, as browsers limit how often history may change. */
const SCROLL_REST = 150;

const chapterOf = (hash: string) => anchorTarget(hash)?.closest<HTMLElement>(".chapter");

const chapters = [...document.querySelectorAll<HTMLElement>(".chapter")];
const cover = find(".cover");
let open = cover;
let resting: number | undefined;

/** A place is measured from the anchor, so it holds whatever the height of the simulator above it. */
const anchorTop = () => (anchorTarget() ?? open).getBoundingClientRect().top;

function show(): void {
  const { chapter = -1, top } = savedPlace();
  // The simulator and share links belong to no chapter, and leave the reader's own open.
  open = (location.hash ? chapterOf(location.hash) : cover) ?? chapters[chapter] ?? open;
  for (const chapter of chapters) chapter.classList.toggle("closed", chapter !== open);
  for (const link of find(".contents").querySelectorAll("a")) {
    link.ariaCurrent = chapterOf(link.hash) === open ? "page" : null;
  }
  dispatchEvent(new Event(TURNED));
  if (top === undefined) goToAnchor();
  else scrollBy({ top: anchorTop() - top, behavior: "instant" });
}

/** The browser cannot go to an anchor that is not on show. */
function goToAnchor(): void {
  // The path is played in the simulator, and its text is only a note on that.
  const target = anchorTarget()?.closest("[data-path]") ? find("#simulator") : anchorTarget();
  if (!target) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

function save(): void {
  clearTimeout(resting);
  savePlace({ chapter: chapters.indexOf(open), top: anchorTop() });
}

function saveSoon(): void {
  clearTimeout(resting);
  resting = setTimeout(save, SCROLL_REST);
}

function keepPlace(): void {
  addEventListener("scroll", saveSoon);
  addEventListener("popstate", saveSoon);
  // A click may leave this entry of the history before scrolling has rested, and so may a reload.
  addEventListener("click", save, { capture: true });
  addEventListener("beforeunload", save);
}

history.scrollRestoration = "manual";
show();
addEventListener("popstate", show);
addEventListener(LAID_OUT, () => {
  show();
  keepPlace();
});
// A reader who has begun to scroll must not be taken back when the simulator arrives.
for (const gesture of ["wheel", "touchmove", "keydown"]) addEventListener(gesture, keepPlace, { once: true });

find("script[src='course.js']").addEventListener("error", () => {
  find("#arriving").hidden = true;
  find("#not-arrived").hidden = false;
});
find("#not-arrived button").addEventListener("click", () => location.reload());
// The element then has a sentence to show, whatever becomes of course.js.
if (isTooOld) find("#opening").hidden = true;
