import { linesOf, type Git } from "./git.js";
import type { State } from "../pipeline/replay/state.js";
import { count, oneLine, short } from "../text/plain.js";

const MOST_SHOWN = 20;

/** The commits that a new freeze takes off the branch, as a sentence and a list. Undefined if there are none. */
export async function describeRewind(git: Git, before: State, after: State): Promise<string | undefined> {
  const staying = [after.head, ...before.bases];
  const gone = linesOf(await git.text(["log", "--format=%h %s (%an)", before.head, "--not", ...staying, "--"]));
  if (gone.length === 0) return undefined;
  const shown = gone.slice(0, MOST_SHOWN).map(oneLine);
  if (gone.length > shown.length) shown.push(`and ${gone.length - shown.length} more`);
  const what = `${count(gone.length, "commit")} off ${before.approved.branch}, which is at ${short(before.head)}`;
  return `A replan takes ${what}:\n- ${shown.join("\n- ")}`;
}

/** The accepted tests of unfinished units that a new freeze gives up. They were never on the branch. */
export function describeDroppedTests(before: State, after: State): string[] {
  const kept = new Set([...after.lanes.values()].map(({ tip }) => tip));
  return [...before.lanes.values()]
    .filter(({ rounds, tip }) => rounds.length > 0 && !kept.has(tip))
    .map(({ work, tip }) => `"${oneLine(work.title)}" starts again. Its accepted work so far stays at ${short(tip)}.`);
}
