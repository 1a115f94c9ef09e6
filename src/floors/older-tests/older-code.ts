// The hollow tree empties a function that it cannot put back, and even a weakened test fails on an empty function.
// These trees are closer to what the code did before, so an edited test that passes on one does not need the change.
import { listsDependencies } from "../../paths/lockfiles.js";
import { changesBody, readChanged, type ChangedSource } from "../strength/read/changed-source.js";
import { hollowTrees } from "../strength/read/hollow-trees.js";
import { droppedFrom, withMovedPaired } from "../strength/read/moved.js";
import type { ChangedFile, TreeEdits } from "../types.js";

/** Past this, pairing each added function with each dropped one would take too long. */
const MAX_PAIRS = 100_000;

export interface OlderCode {
  /** The head's tests on the base's code. Absent where tests and code share a file. */
  asOnBase?: TreeEdits;
  /** A hollow tree in which a function that was moved or renamed has its older body. Absent if none was also changed. */
  movedBack?: TreeEdits;
}

function movedBack(since: string, sources: ChangedSource[], losers: ChangedSource[]): TreeEdits | undefined {
  const added = new Set(sources.flatMap(({ touched }) => touched.flatMap(({ fn, older }) => (older ? [] : fn))));
  if (added.size * losers.flatMap(({ dropped }) => dropped).length > MAX_PAIRS) return undefined;
  const paired = withMovedPaired(sources, losers);
  if (!paired.some(({ touched }) => touched.some((each) => added.has(each.fn) && each.older && changesBody(each))))
    return undefined;
  return hollowTrees({ since, sources: paired, others: [], changesSetup: false, keepsNames: true })[0]?.tree;
}

/** `product` are the changed files that are not tests. */
export async function readOlderCode(since: string, product: readonly ChangedFile[]): Promise<OlderCode> {
  const files = product.filter(({ path }) => !listsDependencies(path));
  const present = files.filter(({ change, kind }) => change !== "removed" && kind === "file");
  const sources = (await Promise.all(present.map(readChanged))).filter((each) => each !== undefined);
  const losers = await droppedFrom(sources, files);
  const isApart = files.length > 0 && !files.some(({ path }) => path.endsWith(".rs"));
  return {
    asOnBase: isApart ? { restore: { from: since, paths: files.map(({ path }) => path) } } : undefined,
    movedBack: movedBack(since, sources, losers),
  };
}
