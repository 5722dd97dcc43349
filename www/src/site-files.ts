// Loads the scripts that lie beside the widget's own, which only some students need.

/** A module and an inline script have no address of their own, and look beside the page. */
const ownAddress = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

const loading = new Map<string, Promise<void>>();

/** Runs the file, or waits for it if it is on its way. If it cannot be had, this rejects with its address. */
export function runSiteFile(name: string): Promise<void> {
  const started = new Promise<void>((resolve, reject) => {
    if (loading.has(name)) return resolve(loading.get(name));
    const script = document.createElement("script");
    script.src = new URL(name, ownAddress || document.baseURI).href;
    script.onload = () => resolve();
    script.onerror = () => reject(new Error(script.src));
    document.head.append(script);
  });
  loading.set(name, started);
  const forget = () => loading.delete(name);
  started.then(forget, forget);
  return started;
}
