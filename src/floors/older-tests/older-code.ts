// The hollow tree empties a function that it cannot put back, and even a weakened test fails on an empty function.
// These trees are closer to what the code did before, so an edited test that passes on one does not need the change.
import { posix } from "node:path";
import { listsDependencies } from "../../paths/lockfiles.js";
import type { Defined } from "../../source/strength-table.js";
import { changesBody, liesIn, readChanged, type ChangedSource } from "../strength/read/changed-source.js";
import { hollowTrees } from "../strength/read/hollow-trees.js";
import { droppedFrom, withMovedPaired } from "../strength/read/moved.js";
import type { ChangedFile, TreeEdits } from "../types.js";

/** Past this, pairing each added function with each dropped one would take too long. */
const MAX_PAIRS = 100_000;

export interface OlderCode {
  /** The head's tests on the base's code. Absent where tests and code share a file. */
  asOnBase?: TreeEdits;
  /** The same with the added files and functions, for a test whose file does not load without them. */
  withAdded?: TreeEdits;
  /** A hollow tree in which code that was moved or renamed is put back. Absent if none of it also changed. */
  movedBack?: TreeEdits;
  /** Those of the added functions and files. */
  addedNames: ReadonlySet<string>;
}

const addedIn = ({ touched }: ChangedSource): Defined[] => touched.flatMap(({ fn, older }) => (older ? [] : fn));

/** An added file is read against the removed one that had most of its functions, so that its values are paired too. */
async function asMoved(file: ChangedSource, removed: readonly ChangedSource[]): Promise<ChangedSource> {
  const names = new Set(addedIn(file).map(({ name }) => name));
  const shared = ({ dropped }: ChangedSource): number => dropped.filter(({ name }) => names.has(name)).length;
  const from = file.then ? undefined : removed.find((each) => 2 * shared(each) > names.size);
  const [before, after] = [from?.then?.root.fileText, file.now.root.fileText];
  return (from && (await readChanged({ path: file.path, change: "changed", kind: "file", before, after }))) ?? file;
}

async function movedBack(
  since: string,
  sources: ChangedSource[],
  losers: ChangedSource[],
): Promise<TreeEdits | undefined> {
  const added = sources.flatMap(addedIn).length;
  if (added === 0 || added * losers.flatMap(({ dropped }) => dropped).length > MAX_PAIRS) return undefined;
  const removed = losers.filter((each) => !sources.includes(each));
  const paired = withMovedPaired(await Promise.all(sources.map((file) => asMoved(file, removed))), losers);
  const isAnyMoved = paired.flatMap(addedIn).length < added;
  const differs = ({ touched, values }: ChangedSource): boolean =>
    values.length > 0 || touched.some((each) => each.older && changesBody(each));
  if (!isAnyMoved || !paired.some(differs)) return undefined;
  return hollowTrees({ since, sources: paired, others: [], changesSetup: false, keepsNames: true })[0]?.tree;
}

/** Each changed file as it was, followed by its new statements that hold nothing but added functions. */
function withAdded(
  since: string,
  files: readonly ChangedFile[],
  sources: readonly ChangedSource[],
): TreeEdits | undefined {
  if (sources.every((file) => addedIn(file).length === 0)) return undefined;
  const write: Record<string, string> = {};
  for (const file of sources) {
    const added = addedIn(file);
    const statements = file.now.root.children.filter((node) =>
      added.some((fn) => liesIn(fn.node, node) && fn.line <= node.line + 1),
    );
    if (file.then) write[file.path] = [file.then.root.fileText, ...statements.map(({ text }) => text), ""].join("\n");
  }
  const paths = files.flatMap(({ path, change }) => (change === "added" || path in write ? [] : path));
  return { write, ...(paths.length > 0 && { restore: { from: since, paths } }) };
}

/** `product` are the changed files that are not tests. */
export async function readOlderCode(since: string, product: readonly ChangedFile[]): Promise<OlderCode> {
  const files = product.filter(({ path }) => !listsDependencies(path));
  const present = files.filter(({ change, kind }) => change !== "removed" && kind === "file");
  const sources = (await Promise.all(present.map(readChanged))).filter((each) => each !== undefined);
  const isApart = files.length > 0 && !files.some(({ path }) => path.endsWith(".rs"));
  return {
    asOnBase: isApart ? { restore: { from: since, paths: files.map(({ path }) => path) } } : undefined,
    withAdded: isApart ? withAdded(since, files, sources) : undefined,
    movedBack: await movedBack(since, sources, await droppedFrom(sources, files)),
    addedNames: new Set([
      ...sources.flatMap(addedIn).map(({ name }) => name.split(".").at(-1)!),
      ...files.flatMap(({ path, change }) => (change === "added" ? posix.parse(path).name : [])),
    ]),
  };
}
