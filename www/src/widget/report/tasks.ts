// What there is to score in a set of lessons.
import type { Session, Tasks } from "#engine";
import { ENGLISH } from "../../words";

export interface ScoredLesson extends Tasks {
  /** Version 1 counted two like challenges as two tasks if these differed. */
  words: string;
}

export function scoredLesson(session: Session): ScoredLesson {
  const { title, description } = session.lesson(ENGLISH);
  return { ...session.tasks(), words: title + description };
}

/** Each task's ID. Lessons that set the same task share it. */
export const tasksOf = (lessons: Tasks[]): string[] => [
  ...new Set(
    lessons
      .flatMap(({ challenge, assignment, quiz }) => [challenge, assignment, quiz])
      .filter((id) => typeof id === "string"),
  ),
];

/** The assignments among `lessons` whose marks are decided by `rules`. */
export const assignmentsUnder = (rules: Tasks["rules"], lessons: Tasks[]): Tasks["assignment"][] =>
  lessons.filter((lesson) => lesson.rules === rules).map(({ assignment }) => assignment);

/** Today's ID for each of version 1.1's. It is null where two tasks shared one, as the score could be either's. */
export function renamedTasks(lessons: Tasks[]): Map<string, string | null> {
  const ids = new Map<string, string | null>();
  for (const [old, id] of lessons.flatMap(({ renamed }) => renamed)) {
    ids.set(old, ids.has(old) && ids.get(old) !== id ? null : id);
  }
  return ids;
}

/** The task at each place in the list of scores that version 1 kept for these lessons. */
export function versionOneTasks(lessons: ScoredLesson[]): string[] {
  const places = new Map<string, string>();
  for (const { challenge, quiz, words } of lessons) {
    if (challenge) places.set(challenge + words, challenge);
    if (quiz) places.set(quiz, quiz);
  }
  return [...places.values()];
}
