// Gives each script the notices of what it holds, so that they go wherever it is copied, and gathers them all.
import { bundledIn, cratesIn } from "./shipped.js";
import { noticesComment, noticesText } from "./text.js";

/** @type {Set<import("./licences.js").Notice>} */
const shipped = new Set();

/**
 * What must end a script that esbuild has bundled. `engine` is one that the script holds besides.
 * @type {(metafile: import("esbuild").Metafile, engine?: "full") => string}
 */
export function noticesFor(metafile, engine) {
  const notices = [...bundledIn(metafile), ...(engine ? cratesIn(engine) : [])];
  for (const notice of notices) shipped.add(notice);
  return notices.length > 0 ? noticesComment(notices) : "";
}

/** The site's NOTICES: of every script bundled so far, and of the command line, which the wheel holds beside it. */
export const allNotices = () => noticesText([...shipped, ...cratesIn("command-line")]);
