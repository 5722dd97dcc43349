// Writes src/cli/NOTICES. The command line holds that file, as Cargo alone must be able to build it.
import { writeFileSync } from "node:fs";
import { cratesIn } from "./shipped.js";
import { noticesText } from "./text.js";

writeFileSync("src/cli/NOTICES", noticesText(cratesIn("command-line")));
