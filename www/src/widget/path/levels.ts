// A path is a list of ordinary lessons. This reads what the page needs of each.
import { builtInPath, type LevelView, type Session } from "#engine";
import { digest } from "../../digest";
import { draftId } from "../../programs/drafts";
import { ENGLISH } from "../../words";
import { inspect } from "../loading/own-lessons";

/** The event that tells of a win, or else "ending", where there is nothing to do but watch. */
export type Goal = "challenge" | "assignment" | "quiz" | "ending";

export interface Level extends LevelView {
  source: string;
  description: string;
  /** Progress is stored under this, so it holds when levels are reordered or reworded. */
  key: string;
  goal: Goal;
  /** The ID under which a course platform keeps its score. */
  task: string | undefined;
  /** Where the student's program for it is kept, and what that begins as. */
  draft: { id: string; starter: string } | undefined;
}

function levelOf(source: string, session: Session, language: string): Level {
  const tasks = session.tasks();
  const lesson = session.lesson(ENGLISH);
  const goal = (["challenge", "assignment", "quiz"] as const).find((it) => tasks[it]);
  const task = (goal && tasks[goal]) ?? undefined;
  const starter = session.program(ENGLISH)?.source;
  // Every lesson of one algorithm has the same built-in quiz, and so the same task.
  const ownKey = goal === "quiz" || !goal ? digest(lesson.title + (task ?? source)) : task;
  return {
    ...session.level(language),
    source,
    description: session.lesson(language).description,
    key: lesson.name ?? ownKey ?? "",
    goal: goal ?? "ending",
    task,
    draft: typeof starter === "string" ? { id: draftId(lesson, starter), starter } : undefined,
  };
}

export const readLevels = (sources: string[], language: string): Level[] =>
  sources.map((source) => inspect(source, (session) => levelOf(source, session, language), language));

/** An element's own lessons, or else the built-in path. A lesson that is listed twice is one level. */
export const sourcesOfPath = (own: { source: string }[]): string[] =>
  own.length > 0 ? [...new Set(own.map(({ source }) => source))] : builtInPath();

/** Each run of levels under one heading. */
export function chaptersOf(levels: Level[]): Level[][] {
  const chapters: Level[][] = [];
  for (const level of levels) {
    if (level.chapter || chapters.length === 0) chapters.push([]);
    chapters.at(-1)?.push(level);
  }
  return chapters;
}
