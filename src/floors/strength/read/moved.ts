// A function that a change moves or renames looks like an added one.
import { codeOf, type Defined } from "../../../source/strength-table.js";
import { textsOf } from "../../../source/syntax.js";
import type { ChangedFile } from "../../types.js";
import { readChanged, type ChangedSource } from "./changed-source.js";

/** The share of the shorter body's words and signs that the other must hold, where the name is another. */
const ALIKE = 0.6;

/** The functions that changed files no longer have, and those of the removed files among `files`. */
export async function droppedFrom(
  sources: readonly ChangedSource[],
  files: readonly ChangedFile[],
): Promise<ChangedSource[]> {
  const adds = sources.some(({ touched }) => touched.some(({ older }) => !older));
  const removed = adds ? files.filter(({ change, kind }) => change === "removed" && kind === "file") : [];
  return [...sources, ...(await Promise.all(removed.map(readChanged))).filter((each) => each !== undefined)];
}

function likeness(fn: Defined, older: Defined): number {
  const [name, olderName] = [fn, older].map((each) => each.name.split(".").at(-1));
  if (name === olderName && name !== "(anonymous)") return fn.name === older.name ? 3 : 2;
  if (codeOf(fn.node.child("parameters")) !== codeOf(older.node.child("parameters"))) return 0;
  const [now, then] = [new Set(textsOf(fn.block.tokens())), new Set(textsOf(older.block.tokens()))];
  return [...now].filter((word) => then.has(word)).length / Math.min(now.size, then.size);
}

/** The sources, with each added function paired with the dropped one of its language that it is most like. */
export function withMovedPaired(sources: readonly ChangedSource[], losers: readonly ChangedSource[]): ChangedSource[] {
  return sources.map((file) => {
    const dropped = losers.flatMap(({ table, dropped }) => (table === file.table ? dropped : []));
    const likeliest = (fn: Defined): Defined | undefined =>
      dropped
        .map((older) => ({ older, share: likeness(fn, older) }))
        .filter(({ share }) => share >= ALIKE)
        .sort((one, other) => other.share - one.share)[0]?.older;
    return { ...file, touched: file.touched.map(({ fn, older }) => ({ fn, older: older ?? likeliest(fn) })) };
  });
}
