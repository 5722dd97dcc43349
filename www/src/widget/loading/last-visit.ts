// The lesson and the language that the reader last chose in a widget. docs/privacy.md lists the key.
import { stored } from "../../instructor/storage";
import { placeOf } from "../share/link";

interface Choices {
  lesson?: string;
  language?: string;
}

const storageOf = (host: Element) => stored(`ringleader-last-${placeOf(host)}-${location.pathname}`);

export function lastChoices(host: Element): Choices {
  const { lesson, language } = Object(storageOf(host).read());
  const text = (value: unknown) => (typeof value === "string" ? value : undefined);
  return { lesson: text(lesson), language: text(language) };
}

export function remember(host: Element, choices: Choices): void {
  storageOf(host).write({ ...lastChoices(host), ...choices });
}
