// Shows one chapter at a time: the one that holds the address's anchor. Without this script, all show.
import { find } from "./find";
import { savedPlace, savePlace } from "./place";

/** The place is saved once scrolling has rested this long, in ms, as browsers limit how often history may change. */
const SCROLL_REST = 150;

/** A fragment need not be a valid selector, so it is looked up by ID. */
const targetOf = (hash: string) => document.getElementById(hash.slice(1));
const chapterOf = (hash: string) => targetOf(hash)?.closest<HTMLElement>(".chapter");

/** `laidOut` resolves once the simulator and the tools have taken up their room, which moves the text. */
export function followChapters(contents: HTMLElement, laidOut: Promise<unknown>): void {
  const chapters = [...document.querySelectorAll<HTMLElement>(".chapter")];
  const first = find(".chapter");
  let open = first;
  let resting: number | undefined;

  /** A place is measured from the anchor, so it holds whatever the height of the simulator above it. */
  const anchorTop = () => (targetOf(location.hash) ?? open).getBoundingClientRect().top;

  function show(): void {
    const { chapter = -1, top } = savedPlace();
    // The simulator and share links belong to no chapter, and leave the reader's own open.
    open = (location.hash ? chapterOf(location.hash) : first) ?? chapters[chapter] ?? open;
    for (const chapter of chapters) chapter.classList.toggle("closed", chapter !== open);
    for (const link of contents.querySelectorAll("a")) link.ariaCurrent = chapterOf(link.hash) === open ? "page" : null;
    if (top === undefined) goToAnchor();
    else scrollBy({ top: anchorTop() - top, behavior: "instant" });
  }

  /** The browser cannot go to an anchor that is not on show. */
  function goToAnchor(): void {
    const target = targetOf(location.hash);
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

  history.scrollRestoration = "manual";
  show();
  addEventListener("popstate", show);
  void laidOut.then(() => {
    show();
    addEventListener("scroll", saveSoon);
    addEventListener("popstate", saveSoon);
    // A click may leave this entry of the history before scrolling has rested, and so may a reload.
    addEventListener("click", save, { capture: true });
    addEventListener("beforeunload", save);
  });
}
