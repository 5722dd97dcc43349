import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { browserTest, open, snapshot } from "../browser/support/harness.js";
import { assertElected, assertHoldsSite, checkout, project, version } from "./support.js";

browserTest("the zip unpacks to the whole site, which opens from its folder", async (page) => {
  const user = project();
  const name = `ringleader-site-${version}`;
  user.run("make", "-C", checkout, "--old-file=dist", "zip", `ZIPS=${user.folder}`);
  user.run("python3", "-m", "zipfile", "--extract", `${name}.zip`, "Mis descargas #2");
  const folder = join(user.folder, "Mis descargas #2", name);
  assertHoldsSite(folder);

  await open(page, pathToFileURL(join(folder, "index.html")));
  const widget = await open(page, pathToFileURL(join(folder, "embed.html")));
  await widget.evaluate((element) => element.simulation.run());
  assertElected(await snapshot(widget));
});
