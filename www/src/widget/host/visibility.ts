import type { Widget } from "../component";

/** Reports whether anybody can see the widget, and pauses it when its slide is left. */
export function watchVisibility({ host, store, signal }: Widget, report: (seen: boolean) => void): void {
  let inView = true;
  const tell = () => report(inView && !document.hidden);
  const observer = new IntersectionObserver((entries) => {
    inView = entries.at(-1)?.isIntersecting ?? inView;
    tell();
  });
  observer.observe(host);
  signal.addEventListener("abort", () => observer.disconnect());
  document.addEventListener("visibilitychange", tell, { signal });

  // reveal.js posts a message to the frames of a slide that it leaves, and fires an event in its own page.
  const pause = () => store.shown.pause();
  addEventListener("message", ({ data }) => data === "slide:stop" && pause(), { signal });
  document.addEventListener("slidechanged", () => host.closest("section:not(.present)") && pause(), { signal });
}
