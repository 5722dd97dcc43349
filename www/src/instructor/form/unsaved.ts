// What an author has put in the form that the lesson's text has no place for. It is stored beside the text.
import type { Anchor } from "#engine";
import type { OtherAnswers } from "./question-edits";

export interface Refusal {
  /** As it was typed. */
  value: unknown;
  problem: string;
}

/** The keys of both records are paths, as in `Fields`. */
export interface Unsaved {
  refused: Record<string, Refusal>;
  /** For each question, what it had while it was of other kinds. */
  otherAnswers: Record<string, OtherAnswers>;
  /** In English, whatever the page's language. */
  anchors: Anchor[];
}

export const NOTHING_UNSAVED: Unsaved = { refused: {}, otherAnswers: {}, anchors: [] };

export const without = <T>(record: Record<string, T>, isGone: (path: string) => boolean): Record<string, T> =>
  Object.fromEntries(Object.entries(record).filter(([path]) => !isGone(path)));

/** The path once the items of `list` are in another `order`, which has their old places. Undefined if its item is gone. */
export function movedPath(path: string, list: string, order: number[]): string | undefined {
  const [place = "", ...rest] = path.slice(list.length + 1).split(".");
  if (!path.startsWith(`${list}.`) || !/^\d+$/.test(place)) return path;
  const index = order.indexOf(Number(place));
  return index < 0 ? undefined : [list, index, ...rest].join(".");
}

export function rearranged(unsaved: Unsaved, list: string, order: number[]): Unsaved {
  const moved = <T>(record: Record<string, T>): Record<string, T> =>
    Object.fromEntries(
      Object.entries(record).flatMap(([old, value]) => {
        const path = movedPath(old, list, order);
        return path ? [[path, value]] : [];
      }),
    );
  return { ...unsaved, refused: moved(unsaved.refused), otherAnswers: moved(unsaved.otherAnswers) };
}

/**
 * The old place of each item of a list after an edit of the text, or -1 if it is new. An item is known by
 * its name, such as a question's prompt, and those whose names have changed by their order.
 */
export function placesBefore(before: string[], after: string[]): number[] {
  const free = new Set(before.keys());
  function take(fits: (place: number) => boolean): number | undefined {
    const place = [...free].find(fits);
    return free.delete(place ?? -1) ? place : undefined;
  }
  const known = after.map((name) => take((place) => before[place] === name));
  return known.map((place) => place ?? take(() => true) ?? -1);
}
