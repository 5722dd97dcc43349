// Which runs the page offers, and which it can draw.
import type { Session } from "#engine";
import words from "#words/widget-loading";
import { catalogue, scenariosOf } from "../../engine";
import { translator } from "../../words";

export const MOST_NODES = 16;

export function requireDrawable(session: Session, language: string): void {
  const count = session.lesson(language).nodes.length;
  if (count > MOST_NODES) throw new Error(translator(words, language)("load-too-many", { most: MOST_NODES, count }));
}

/** What the `algorithm` and `scenario` attributes ask for, alone or together. */
export function chooseSource(algorithmName: string | null, scenario: string | null, language: string): string {
  if (scenario && !(algorithmName && /^[\w-]+$/.test(scenario))) return scenario;

  const wanted = algorithmName?.trim().toLowerCase();
  const algorithm = catalogue(language).find(
    ({ name, title }) => !wanted || name === wanted || title.toLowerCase() === wanted,
  );
  if (!algorithm) {
    const names = catalogue(language).map(({ name }) => name);
    const values = { name: algorithmName ?? "", names: names.join(", ") };
    throw new Error(translator(words, language)("load-no-algorithm", values));
  }
  return scenario
    ? `${algorithm.name}/${scenario}`
    : (scenariosOf(algorithm.name, language)[0]?.name ?? algorithm.name);
}
