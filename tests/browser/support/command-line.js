// The native program, built from this tree.
import { execFileSync } from "node:child_process";

/** Returns the path of the program. */
export function buildNative() {
  const output = execFileSync("cargo", ["build", "--quiet", "--bin=ringleader", "--message-format=json"], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const lines = output.trim().split("\n");
  return lines.map((line) => JSON.parse(line).executable).findLast(Boolean);
}
