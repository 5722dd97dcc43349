// A share link is the page's own address with the run in its fragment, so it works wherever the widget does.
import type { ComparisonRequest } from "../compare/comparison";

/** It also matches what an email may leave of a link, so that the engine can say what is wrong. */
const FRAGMENT = /^#(?:widget=(\d+)&)?((?:typed=[^&]*&)?(?:compare=[^&]*&)?run(?:$|[=%].*))/;
const COMPARISON = /^\S*[#&]compare=([\w-]+)\.(\d+)&run=/;

/** Counts from 1, among the page's widgets. */
export const placeOf = (host: Element): number =>
  Math.max(1, [...document.querySelectorAll(host.localName)].indexOf(host) + 1);
const pageAddress = () => location.href.split("#")[0];

/** A page that was written into a frame has no address, and its link is the fragment alone. */
export const pageHasAddress = (): boolean => !["about:", "blob:", "data:"].includes(location.protocol);

/** The link that opens `run`, a fragment that the engine made, in the widget `host`. */
export function addressOf(run: string, host: Element): string {
  if (!pageHasAddress()) return `#${run}`;
  const place = placeOf(host);
  return `${pageAddress()}#${place > 1 ? `widget=${place}&` : ""}${run}`;
}

/** The comparison that `source` asks for, if it is a link made in the Compare tab. */
export function comparisonIn(source: string): ComparisonRequest | undefined {
  const [, rival, stops] = COMPARISON.exec(source) ?? [];
  return rival ? { rival, stops: Number(stops) } : undefined;
}

/** The link in the page's address, if it is meant for `host`. */
export function linkFor(host: Element): string | undefined {
  const [, place = 1, run] = FRAGMENT.exec(location.hash) ?? [];
  return run && Number(place) === placeOf(host) ? `${pageAddress()}#${run}` : undefined;
}

/** Names the page's place in the browser's history, where the browser tells. */
const historyEntry = () => (globalThis as { navigation?: Navigation }).navigation?.currentEntry?.key;

/** Opens the link in the address, and each new one. Going Back to the last of them finds the run as it was left. */
export function followLinks(host: Element, open: (link: string) => void, signal: AbortSignal): void {
  let followed: { link: string; entry: string | undefined } | undefined;
  function follow() {
    const link = linkFor(host);
    const entry = historyEntry();
    if (!link || (link === followed?.link && entry === followed.entry)) return;
    followed = { link, entry };
    open(link);
  }
  follow();
  addEventListener("hashchange", follow, { signal });
}
