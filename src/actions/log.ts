import { clip, oneLine } from "../text/plain.js";

/** The runner acts on `::` at the start of a line and on `##[` anywhere, so foreign text gets neither. */
export function log(line: string): void {
  process.stdout.write(`slicegate: ${clip(oneLine(line), 2000).replaceAll("##[", "## [")}\n`);
}
