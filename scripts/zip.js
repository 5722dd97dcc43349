// Packs dist/ as a zip that unpacks to one folder: `node scripts/zip.js FOLDER` writes it there.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder to write to, or use `make zip`.");

const name = `ringleader-site-${JSON.parse(readFileSync("package.json", "utf8")).version}`;
const files = readdirSync("dist", { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(join("dist", path)).isFile())
  .sort()
  .map((path) => [`${name}/${path}`, readFileSync(join("dist", path))]);

const zip = join(folder, `${name}.zip`);
mkdirSync(folder, { recursive: true });
writeFileSync(zip, zipSync(Object.fromEntries(files)));
console.log(`==> Wrote ${zip}.`);
