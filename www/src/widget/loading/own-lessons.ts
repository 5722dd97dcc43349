// The lessons that an element brings with it: the file in `src`, then its child scripts.
import { Session } from "#engine";
import catalogue, { type Messages } from "#words/widget-loading";
import { messageOf } from "../../errors";
import { withSession } from "../../player";
import { outOfScript } from "../../script-text";
import { ENGLISH, type Translator, translator } from "../../words";
import { requireDrawable } from "./sources";

export interface OwnLesson {
  title: string;
  source: string;
  isAssignment: boolean;
}

export const ownLesson = (source: string, session: Session, language: string): OwnLesson => ({
  title: session.lesson(language).title,
  source,
  isAssignment: Boolean(session.program(language)?.hasChecks),
});

/** Throws unless `source` is a lesson that the widget can show. */
export function inspect<T>(source: string, read: (session: Session) => T, language = ENGLISH): T {
  return withSession(new Session(source, language), (session) => {
    requireDrawable(session, language);
    return read(session);
  });
}

/** A snippet brings its lesson in the address. That is the element's own too, unless it is built in or a bare run. */
export function linkedLesson(source: string, language: string): OwnLesson[] {
  if (!/(^|#)(typed=[^&]*&)?run=/.test(source)) return [];
  const read = (session: Session) => (session.lesson(language).name ? [] : [ownLesson(source, session, language)]);
  return inspect(source, read, language).filter(({ title }) => title);
}

/** An element can be connected before the parser has reached its children. */
export async function pageParsed(): Promise<void> {
  if (document.readyState !== "loading") return;
  await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}

async function fetchText(address: string, t: Translator<Messages>): Promise<string> {
  const response = await fetch(address).catch(() => {
    throw new Error(t(location.protocol === "file:" ? "load-from-disk" : "load-unreachable"));
  });
  if (!response.ok) throw new Error(t("load-status", { status: response.status }));
  return response.text();
}

/** Line 1 is the line after the opening tag. */
const textOf = (script: Element) => outOfScript(script.textContent).replace(/^[ \t]*\n/, "");

/** One bad lesson does not spoil the others: it becomes one of `problems`. */
export async function readOwnLessons(host: Element, language: string) {
  const t = translator(catalogue, language);
  const src = host.getAttribute("src");
  // MkDocs Material takes the type off each script when it swaps a page in.
  const scripts = [...host.querySelectorAll(':scope > script:is([type="application/toml"], :not([type]))')];
  const origins = [
    ...(src ? [{ name: src, read: () => fetchText(src, t) }] : []),
    ...scripts.map((script, index) => ({ name: t("load-lesson", { number: index + 1 }), read: () => textOf(script) })),
  ];

  const lessons: OwnLesson[] = [];
  const problems: string[] = [];
  for (const { name, read } of origins) {
    try {
      const text = await read();
      if (!text.trim()) throw new Error(t("load-empty"));
      // A built-in name has no `=`, and must come without the white space around it.
      const source = text.includes("=") ? text : text.trim();
      const lesson = inspect(source, (session) => ownLesson(source, session, language), language);
      lessons.push({ ...lesson, title: lesson.title || name });
    } catch (error) {
      problems.push(t("load-problem", { name, problem: messageOf(error) }));
    }
  }
  return { lessons, problems };
}
