// Which language a widget speaks, and the pack that it needs for that.
import translations from "#words/languages";
import { runSiteFile } from "./site-files";
import { ENGLISH, packFor } from "./words";

export const LANGUAGES = [{ tag: ENGLISH, name: "English" }, ...translations];

export const packFile = (language: string): string => `language-${language}.js`;

/** A language and its script, which is implied where the tag leaves it out: "zh-CN" gives "zh Hans". */
function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag.trim().replace("_", "-")).maximize();
    return `${language} ${script}`;
  } catch {
    return undefined;
  }
}

/** The one of the site's languages, or of the packs that the page has added, that serves `tag`. */
function bestFor(tag: string): string {
  const known = [...LANGUAGES.map((it) => it.tag), ...Object.keys(globalThis.ringleaderLanguages ?? {})];
  const same = known.find((it) => it.toLowerCase() === tag.toLowerCase());
  return same ?? known.find((it) => writingOf(it) === writingOf(tag)) ?? ENGLISH;
}

/** By the element's own `lang`, then by the address, then by an `earlier` choice, then by the text around it. */
export function languageWantedBy(element: Element, earlier?: string): string {
  const inAddress = new URLSearchParams(location.search).get("lang");
  return bestFor(
    element.getAttribute("lang") || inAddress || earlier || element.closest("[lang]")?.getAttribute("lang") || ENGLISH,
  );
}

/** Resolves to `language` once it can be spoken, or to English if its pack cannot be had. */
export async function learn(language: string): Promise<string> {
  if (language !== ENGLISH && !packFor(language)) await runSiteFile(packFile(language)).catch(() => {});
  return packFor(language) ? language : ENGLISH;
}
