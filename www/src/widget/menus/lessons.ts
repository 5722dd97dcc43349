// The lessons on offer, and where the one on show stands among them.
import { catalogue, scenariosOf } from "../../engine";
import { withDistinctTitles } from "../../titles";
import type { Store } from "../store";

export interface Entry {
  /** Tells it from every other entry. */
  key: string;
  title: string;
  source: string;
}

/** The built-in Python lessons hold reference solutions, so an element that sets an assignment offers it instead. */
function builtIn({ language, assignment, phrases, player }: Store, algorithm: string): Entry[] {
  const entries = scenariosOf(algorithm, language)
    .filter(({ name, isRepeat }) => !isRepeat || name === player.lesson.name)
    .map(({ name, title }) => ({ key: name, title, source: name }));
  if (algorithm !== "program" || !assignment) return entries;
  const { title, source } = assignment;
  return [
    entries.find(({ key }) => key === source) ?? { key: "assignment", title: title || phrases.t("own-run"), source },
  ];
}

/** A lesson that withholds the menus still leaves the way to the element's other lessons. */
export function lessonsOnOffer(store: Store): { own: Entry[]; builtIn: Entry[]; current: Entry | undefined } {
  const { lesson, source } = store.player;
  const own = withDistinctTitles(store.ownLessons).map((entry, index) => ({ ...entry, key: `own-${index}` }));
  const isListed = ({ source }: Entry) => own.some((entry) => entry.isAssignment && entry.source === source);
  const others = store.offers("menus") ? builtIn(store, lesson.algorithm).filter((entry) => !isListed(entry)) : [];
  const current =
    [...own, ...others].find((entry) => entry.source === source) ??
    (lesson.name ? others.find(({ key }) => key === lesson.name) : own.find(({ title }) => title === lesson.title));
  return { own, builtIn: others, current };
}

/** The one after the lesson on show: among the element's own, or else in the menus, on into the next algorithm. */
export function nextLesson(store: Store): Entry | undefined {
  const offered = lessonsOnOffer(store);
  const { own, current } = offered;
  if (!current) return undefined;
  if (own.includes(current)) return own[own.indexOf(current) + 1];
  const following = offered.builtIn[offered.builtIn.indexOf(current) + 1];
  if (following) return following;
  const algorithms = catalogue(store.language);
  const algorithm = store.player.program ? undefined : algorithms[algorithms.indexOf(store.player.algorithm) + 1];
  const first = algorithm && builtIn(store, algorithm.name)[0];
  if (!first) return undefined;
  return {
    ...first,
    title: store.phrases.t("lesson-of-algorithm", { algorithm: algorithm.title, lesson: first.title }),
  };
}

const storyOf = (name?: string | null) => name?.split("/").at(-1);

/** The same story under another algorithm if it has it, so that the two are easy to compare, or else its first. */
export function counterpart(store: Store, algorithm: string): Entry | undefined {
  const entries = builtIn(store, algorithm);
  return entries.find(({ key }) => storyOf(key) === storyOf(store.player.lesson.name)) ?? entries[0];
}
