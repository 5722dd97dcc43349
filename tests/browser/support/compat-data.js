// What MDN's data says of the oldest browsers that the page works in.
import { createRequire } from "node:module";
import { OLDEST } from "../../../scripts/browsers.js";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The first version with the feature, under its own name and with no flag. */
function since(feature, browser) {
  const plain = [feature.__compat.support[browser]]
    .flat()
    .filter((it) => !it.flags && !it.prefix && !it.alternative_name);
  const versions = plain.map(({ version_added }) => Number.parseFloat(String(version_added).replace("≤", "")));
  return Math.min(...versions.filter(Number.isFinite));
}

/** Whether one of `browsers` lacks the feature in its oldest version. What MDN does not list is not lacking. */
export const isLacking = (feature, browsers = Object.keys(OLDEST)) =>
  Boolean(feature?.__compat) && browsers.some((browser) => since(feature, browser) > OLDEST[browser]);

const partsOf = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");

/** Every class and member of JavaScript and the DOM, as `{ path, feature }`. A path is such as `["URL", "canParse"]`. */
export const APIS = [...partsOf(mdn.api), ...partsOf(mdn.javascript.builtins), ["WebAssembly", mdn.webassembly.api]]
  .flatMap(([owner, feature]) => [
    { path: [owner], feature },
    ...partsOf(feature).map(([name, feature]) => ({ path: [owner, name.replace(/_static$/, "")], feature })),
  ])
  .filter(({ path }) => path.every((name) => /^[a-z0-9]+$/i.test(name)) && path[0] !== path[1]);

/** Runs in a page or a worker. */
function remove(paths) {
  const unnamed = {
    Iterator: { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) },
    TypedArray: Object.getPrototypeOf(Int8Array),
    Window: globalThis,
  };
  const holders = paths.map(([owner, name]) => {
    const holder = name ? (unnamed[owner] ?? globalThis[owner]) : globalThis;
    return [holder ?? {}, name ?? owner];
  });
  for (const [holder, name] of holders) {
    Reflect.deleteProperty(holder, name);
    Reflect.deleteProperty(holder.prototype ?? {}, name);
  }
}

const notInSafari = APIS.filter(({ feature }) => isLacking(feature, ["safari"])).map(({ path }) => path);

/** A script that takes away every class and member that the oldest Safari lacks. */
export const AS_OLDEST_SAFARI = `(${remove})(${JSON.stringify(notInSafari)});`;
