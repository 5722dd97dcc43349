// The HTML that puts a lesson in a course page.
import { setKey } from "#engine";
import type { Draft } from "../instructor/drafts";
import { inspect } from "../widget/loading/own-lessons";
import { ENGLISH } from "../words";

/** A built-in lesson goes by its name. Any other travels whole in the fragment, which no server sees. */
export function iframeFor(
  { title, text }: Draft,
  embed: URL,
  { splice, language }: { splice: boolean; language: string },
): string {
  const { name, challenge } = inspect(text, (session) => session.lesson(ENGLISH));
  const address = new URL(embed);
  address.search = [name && `scenario=${name}`, splice && "report=splice", language !== ENGLISH && `lang=${language}`]
    .filter(Boolean)
    .join("&");
  // The widget lists it by its title, so one that has none takes the name that it has here.
  if (!name) address.hash = inspect(setKey(text, "title", title, ENGLISH), (session) => session.link(ENGLISH));

  const frame = document.createElement("iframe");
  const height = challenge ? "840" : "720";
  const attributes = { src: address.href, title, width: "100%", height, allow: "fullscreen", style: "border: 0" };
  for (const [attribute, value] of Object.entries(attributes)) frame.setAttribute(attribute, value);
  return frame.outerHTML;
}
