// The two programs that the manual has a student type.
import { readFileSync } from "node:fs";

const manual = readFileSync(new URL("../../../docs/programs.md", import.meta.url), "utf8");
export const [UNANNOUNCED, FINISHED] = [...manual.matchAll(/```python\n([^`]*)```/g)].map(([, source]) => source);

/** The finished one, except that a node with ID 0 names itself. */
export const FORGETS_ZERO = FINISHED.replace("self.leader = id", "self.leader = id if self.id else 0");
