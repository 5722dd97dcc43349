// Turns a key and its arguments into a sentence, in one language. The catalogues are words/en/page/*.ftl.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

export const ENGLISH = "en-GB";

export type Messages = Record<string, [values?: Record<string, FluentVariable>]>;

/** What `import catalogue from "#words/AREA"` gives. `messages` exists only as a type. */
export interface Catalogue<M extends Messages> {
  english: string;
  messages?: M;
}

export interface Translator<M extends Messages> {
  <Key extends keyof M & string>(key: Key, ...values: M[Key]): string;
  /** "A, B and C", or with "or". */
  list(items: string[], word?: "and" | "or"): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
}

/** The Fluent text of one language: all of the page's catalogues, and all of the engine's. */
export interface LanguagePack {
  page: string;
  engine: string;
}

declare global {
  /** A pack is a classic script that adds itself here under its language tag. */
  var ringleaderLanguages: Record<string, LanguagePack> | undefined;
}

export const packFor = (language: string): LanguagePack | undefined => globalThis.ringleaderLanguages?.[language];

/** The language in which to word the tools inside `element`: its own, if the page has loaded that pack. */
export function languageOf(element: Element): string {
  const tag = element.closest("[lang]")?.getAttribute("lang") ?? ENGLISH;
  return packFor(tag) ? tag : ENGLISH;
}

const bundles = new Map<string, FluentBundle>();

function bundleOf(source: string, language: string): FluentBundle {
  let bundle = bundles.get(source);
  if (!bundle) {
    bundle = new FluentBundle(language, { useIsolating: false });
    bundle.addResource(new FluentResource(source));
    bundles.set(source, bundle);
  }
  return bundle;
}

const translators = new Map<object, Record<string, unknown>>();

/** The words of one catalogue. A key that the language's pack lacks is given in English. */
export function translator<M extends Messages>(catalogue: Catalogue<M>, language: string): Translator<M> {
  // Views ask at every rendering, and the formats of numbers and lists are slow to make.
  const made = translators.get(catalogue) ?? {};
  translators.set(catalogue, made);
  made[language] ??= makeTranslator(catalogue, language);
  return made[language] as Translator<M>;
}

function makeTranslator<M extends Messages>(catalogue: Catalogue<M>, language: string): Translator<M> {
  function translate(key: string, values?: Record<string, FluentVariable>): string {
    const pack = packFor(language);
    const translated = pack && bundleOf(pack.page, language);
    const bundle = translated?.hasMessage(key) ? translated : bundleOf(catalogue.english, ENGLISH);
    // With a list for its errors, Fluent marks a pack's mistake in the text instead of throwing.
    return bundle.formatPattern(bundle.getMessage(key)?.value ?? key, values, []);
  }

  const lists: { and?: Intl.ListFormat; or?: Intl.ListFormat } = {};

  function list(items: string[], word: "and" | "or" = "and"): string {
    lists[word] ??= new Intl.ListFormat(language, { type: word === "or" ? "disjunction" : "conjunction" });
    return lists[word].format(items);
  }

  let plain: Intl.NumberFormat | undefined;

  function number(value: number, options?: Intl.NumberFormatOptions): string {
    plain ??= new Intl.NumberFormat(language);
    return options ? value.toLocaleString(language, options) : plain.format(value);
  }

  return Object.assign(translate, { list, number }) as Translator<M>;
}
