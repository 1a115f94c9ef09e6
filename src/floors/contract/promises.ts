import { posix } from "node:path";
import { testsIn } from "../../source/tests.js";
import type { ChangedFile } from "../../secrets/secrets.js";
import type { Round } from "../../stages/round.js";
import type { Change, Tree } from "../../tree.js";
import { lockOf } from "../lock/changes.js";
import { isNamed } from "../permission.js";
import type { Diff } from "../types.js";

// The files and names that the plan promises, and that a commit lacks.

/** A plan for one package of a monorepo may give its paths from that package. */
async function exists(tree: Tree, path: string): Promise<boolean> {
  const [top = "", ...below] = path.replace(/\/$/, "").split("/");
  // A folder is not the file of its name.
  if (await tree.has([top, ...below].join("/"))) return !/\.\w+$/.test(path) || (await tree.read(path)) !== undefined;
  return below.length > 0 && !(await tree.has(top)) && (await tree.paths()).some((each) => each.endsWith(`/${path}`));
}

/** Files that an earlier unit had to create, and that this one removes without a word from the plan. */
function takenBack({ terms, state }: Round, changes: readonly Change[]): string[] {
  const { units } = terms;
  const removed = changes.filter(({ change }) => change === "removed").map(({ path }) => path);
  if (removed.length === 0 || terms.work.tests !== "red") return [];
  const earlier = state.plan?.reading.units.filter(({ position }) => units.every((unit) => position < unit.position));
  const created = new Set(earlier?.flatMap(({ files }) => files.create));
  const isMentioned = (path: string): boolean =>
    isNamed(terms, path) || units.some(({ text }) => text.includes(posix.parse(path).name));
  return removed.filter((path) => created.has(path) && !lockOf(path) && !isMentioned(path));
}

export async function missingFiles(
  round: Round,
  tree: Tree,
  changes: readonly Change[],
): Promise<Diff["missingFiles"]> {
  const { units } = round.terms;
  const removed = units.flatMap(({ files }) => files.remove);
  const own = units.flatMap(({ files }) => files.create).filter((path) => !removed.includes(path));
  const promised = [...own, ...takenBack(round, changes)];
  const found = await Promise.all(promised.map((path) => exists(tree, path)));
  return promised.filter((_, index) => !found[index]).map((path) => ({ path, isTest: lockOf(path) === "test" }));
}

const MAX_FILES_SEARCHED = 50;
const COMMENT = /(?:^|\s)(?:\/\/|#(?=\s|$)|--(?=\s)).*|^[ \t]*(?:\/\*|\*\s)(?:(?!\*\/).)*/gm;

/** The changed files settle most names. Only the rest cost a search of the whole tree. */
export async function missingNames(
  { store, terms }: Round,
  commit: string,
  texts: readonly ChangedFile[],
): Promise<string[]> {
  const { units, order, work, frozen } = terms;
  const promised = units.flatMap(({ produces }) => produces);
  if (promised.length === 0 || (order.duty === "tests" && !order.last)) return [];
  const isSource = (path: string): boolean => !path.endsWith(".md");
  // A plan may promise a test helper, but a test that calls a name does not make it exist.
  const counts = async (path: string, text: string): Promise<boolean> =>
    lockOf(path) !== "test" ||
    (work.tests !== "red" && (!work.code || isNamed(terms, path))) ||
    (!frozen.some(({ file }) => file === path) && (await testsIn(path, text)).length === 0);
  const codeIn = async (path: string, text: string): Promise<string> =>
    (await counts(path, text)) ? text.replace(COMMENT, "") : "";
  const changed = await Promise.all(
    texts.filter(({ path }) => isSource(path)).map(({ path, after }) => codeIn(path, after)),
  );
  const words = new Set(changed.flatMap((code) => code.split(/[^\w$]+/)));
  const missing: string[] = [];
  for (const name of promised.filter((each) => !words.has(each))) {
    const files = (await store.filesWithWord(commit, name)).filter(isSource).slice(0, MAX_FILES_SEARCHED);
    const found = await Promise.all(
      files.map(async (path) => codeIn(path, (await store.tree(commit).read(path)) ?? "")),
    );
    if (!found.some((code) => code.includes(name))) missing.push(name);
  }
  return missing;
}
