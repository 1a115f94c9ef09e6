// The files and names that the plan promises, and that a commit lacks.
import { namesDeclaredIn } from "../../source/declarations.js";
import { testsIn } from "../../source/tests.js";
import type { CommitTree, Tree } from "../../tree.js";
import { lockOf } from "../lock/changes.js";
import { mayTouch } from "../lock/grants.js";
import type { ChangedFile, Demands } from "../types.js";

const MAX_FILES_SEARCHED = 50;
const COMMENT = /(?:^|\s)(?:\/\/|#(?=\s|$)|--(?=\s)).*|^[ \t]*(?:\/\*|\*\s)(?:(?!\*\/).)*/gm;

/** A plan for one package of a monorepo may give its paths from that package. */
async function exists(tree: Tree, path: string): Promise<boolean> {
  const [top = "", ...below] = path.replace(/\/$/, "").split("/");
  // A folder is not the file of its name.
  if (await tree.has([top, ...below].join("/"))) return !/\.\w+$/.test(path) || (await tree.read(path)) !== undefined;
  return below.length > 0 && !(await tree.has(top)) && (await tree.paths()).some((each) => each.endsWith(`/${path}`));
}

export async function missingFiles({ promises: { files } }: Demands, head: Tree): Promise<string[]> {
  const found = await Promise.all(files.map((path) => exists(head, path)));
  return files.filter((_, index) => !found[index]);
}

/** The changed files settle most names. Only the rest cost a search of the whole tree. */
export async function missingNames(
  demands: Demands,
  head: CommitTree,
  files: readonly ChangedFile[],
): Promise<string[]> {
  const { promises, work, locked, grants } = demands;
  if (promises.names.length === 0 || awaitsCode(demands)) return [];
  const isSource = (path: string): boolean => !path.endsWith(".md");
  // A plan may promise a test helper, but a test that calls a name does not make it exist.
  const counts = async (path: string, text: string): Promise<boolean> =>
    lockOf(path) !== "test" ||
    (work.tests !== "red" && (!work.code || mayTouch(grants, path))) ||
    (!locked.some(({ file }) => file === path) && (await testsIn(path, text)).length === 0);
  const namesIn = async (path: string, text: string): Promise<string[]> => {
    if (!isSource(path) || !(await counts(path, text))) return [];
    // In a language with no table any word will do.
    return [...((await namesDeclaredIn(path, text)) ?? text.replace(COMMENT, "").split(/[^\w$]+/))];
  };
  const declared = new Set((await Promise.all(files.map(({ path, after }) => namesIn(path, after)))).flat());
  const missing: string[] = [];
  for (const name of promises.names.filter((each) => !declared.has(each))) {
    const holders = (await head.filesWithWord(name)).filter(isSource).slice(0, MAX_FILES_SEARCHED);
    const found = await Promise.all(holders.map(async (path) => namesIn(path, (await head.read(path)) ?? "")));
    if (!found.some((names) => names.includes(name))) missing.push(name);
  }
  return missing;
}

export const awaitsCode = ({ duty, needsGreen }: Demands): boolean => duty === "tests" && !needsGreen;
