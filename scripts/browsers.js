// The oldest browsers that the page works in. docs/platforms.md states them, and tests/browser/compatibility.test.js
// holds the page to them.

/** The keys are those of MDN's browser-compat-data. */
export const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 117, firefox: 121 };

/** The same as esbuild's `target`, which flattens nested CSS and adds prefixes. */
export const TARGET = Object.entries(OLDEST).map(([name, version]) => `${name.replace("safari_", "")}${version}`);

/**
 * A browser must parse a whole script before any of it can say that the browser is too old.
 * This is the syntax of Safari 12, from 2018.
 * @type {import("esbuild").BuildOptions}
 */
export const OLD_SYNTAX = { target: "es2018", supported: { "regexp-lookbehind-assertions": false } };
