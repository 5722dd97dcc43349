// A class's programs, and what has come of each so far.
import type { AssignmentView, CheckOutcome, HandIn, ProgramReport } from "#engine";

export interface HandedIn {
  /** Tells this class from one that another tab has put in its place. */
  id: string;
  /** The draft's ID or the built-in name, as the menu has it. */
  challenge: string;
  /** The assignment's name or text, as it was when the marking began. */
  source: string;
  assignment: AssignmentView;
  students: HandIn[];
  /** Groups of students whose programs are the same but for names, spacing and comments. */
  alike: number[][];
}

/** A report, or why there can be none. */
export type Outcome = { report: ProgramReport; problem?: undefined } | { report?: undefined; problem: string };

export interface MarkedClass extends HandedIn {
  /** One for each student. It is undefined until they have had their turn. */
  outcomes: (Outcome | undefined)[];
}

export interface SharedReason {
  /** As the first of them was told it. */
  reason: string;
  students: number[];
}

const MOST_REASONS_SHOWN = 5;

export const firstFailure = (outcome: Outcome | undefined): CheckOutcome | undefined =>
  outcome?.report?.checks.find(({ passed }) => !passed);

/** Why students first failed, the commonest first. Reasons that differ only in their nodes and numbers are one. */
export function commonestReasons(outcomes: MarkedClass["outcomes"]): SharedReason[] {
  const groups = new Map<string, SharedReason>();
  for (const [student, outcome] of outcomes.entries()) {
    const reason = firstFailure(outcome)?.reason;
    if (reason === undefined) continue;
    const key = reason.replace(/P?\d+(?:(?:[,.] ?| and )P?\d+)*/g, "#");
    const group = groups.get(key) ?? { reason, students: [] };
    group.students.push(student);
    groups.set(key, group);
  }
  return [...groups.values()].sort((a, b) => b.students.length - a.students.length).slice(0, MOST_REASONS_SHOWN);
}
