// Whether a draft's text says all that its author meant. Nothing is made from one that does not.
import { type Anchor, anchorNotes, review } from "#engine";
import catalogue from "#words/instructor";
import { Phrases } from "../widget/phrases";
import { ENGLISH, translator } from "../words";
import type { Draft } from "./drafts";
import { fieldsOf } from "./form/fields";

/** Names captions by their words, and bare stopping points by their times. */
export function namesOf(anchors: Anchor[], language: string): { count: number; captions: string } {
  const t = translator(catalogue, language);
  const { time } = new Phrases(language);
  const names = anchors.map(({ say, at }) =>
    say ? t("form-quoted", { caption: say }) : t("form-bare-stop", { time: time(at) }),
  );
  return { count: names.length, captions: t.list(names) };
}

/** Throws if a field holds a value that the text does not, or a caption has left its step. */
export function requireSettled({ text, unsaved }: Draft, language: string): void {
  const lesson = unsaved && review(text, undefined, language).lesson;
  if (!lesson) return;
  const t = translator(catalogue, language);
  const fields = fieldsOf(lesson, language);
  for (const [path, { problem }] of Object.entries(unsaved.refused)) {
    const field = fields.get(path);
    if (field) throw new Error(t("form-field-not-saved", { field: field.name, problem }));
  }
  const astray = anchorNotes(text, unsaved.anchors, ENGLISH).filter(({ isAstray }) => isAstray);
  if (astray.length > 0) throw new Error(t("editor-astray", namesOf(astray, language)));
}
