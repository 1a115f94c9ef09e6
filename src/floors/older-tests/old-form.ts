// The head's code under the base's tests, helpers, fixtures and runner settings.
import { posix } from "node:path";
import { isLockfile } from "../../paths/lockfiles.js";
import { placeOf } from "../../runners/identity.js";
import type { LockChange } from "../../runners/types.js";
import { jsonOf, objectOf } from "../../text/json.js";
import type { CommitTree } from "../../tree.js";
import { lockOf } from "../lock/changes.js";
import { flawedTestsIn } from "../strength/read/flaws/index.js";
import type { Change, ChangedFile, TreeEdits } from "../types.js";
import { movedNames, reshapedNames } from "./adapted.js";
import { mayPatch, mayReachOlderTests } from "./additions.js";
import { withoutUneditedSettings } from "./edited-settings.js";
import { withOlderInlineTests } from "./inline-tests.js";
import { readOlderCode, type OlderCode } from "./older-code.js";
import { outlineOf, type Outline } from "./outline.js";

const MAX_NAMES_SOUGHT = 20;

/** What the floor knows of a change before anything is run. */
export interface OldForm {
  tree: TreeEdits;
  /** The test files that the edits can bear on. Empty where no older test was touched. */
  files: "all" | readonly string[];
  /** Of the changed test files and helpers, and of the files that use them. */
  before: readonly Outline[];
  after: readonly Outline[];
  reshaped: ReadonlySet<string>;
  movedNames: ReadonlySet<string>;
  olderCode: OlderCode;
  /** The runner settings that were edited, and the head with only those put back. */
  settings: { paths: readonly string[]; tree: TreeEdits };
  /** The places of the edited tests that plainly prove nothing: as they were, and as they are. */
  empty: Record<"before" | "after", ReadonlySet<string>>;
}

/** Only the locked parts go back, so that the code keeps the dependencies that it came with. */
function withOlderParts({ before = "", after }: ChangedFile, locks: readonly LockChange[]): string | undefined {
  const [older, newer] = [jsonOf(before), jsonOf(after)];
  if (!older || !newer) return undefined;
  const scripts = { ...objectOf(newer.scripts), ...objectOf(older.scripts) };
  const keys = locks.flatMap(({ part = "" }) => (part in older || part in newer ? part : []));
  return JSON.stringify({ ...newer, scripts, ...Object.fromEntries(keys.map((key) => [key, older[key]])) }, null, 2);
}

const isInline = (path: string): boolean => path.endsWith(".rs") && lockOf(path) === "mixed";

/** The head with these locked things as the base has them. */
async function treeWithOlder(change: Change, locks: readonly LockChange[]): Promise<TreeEdits> {
  const [paths, write]: [string[], Record<string, string>] = [[], {}];
  for (const file of change.files) {
    const { path } = file;
    const own = locks.filter((lock) => lock.path === path);
    // A lockfile belongs with the code, as does a Rust file that came or went with its tests.
    if (own.length === 0 || isLockfile(path) || (isInline(path) && file.change !== "changed")) continue;
    const text = isInline(path)
      ? await withOlderInlineTests(file)
      : posix.basename(path) === "package.json" && withOlderParts(file, own);
    if (text) write[path] = text;
    else paths.push(path);
  }
  return { restore: { from: change.base, paths }, write };
}

/** The other test files that name one of these files, or a helper in it that changed. Undefined if there are too many to seek. */
async function usersOf(edited: readonly Edited[], head: CommitTree): Promise<string[] | undefined> {
  const names = edited.flatMap(({ before, after }) => {
    const kept = new Set(after?.statements.map(({ words }) => words.join(" ")));
    return before?.statements.flatMap(({ words, names }) => (kept.has(words.join(" ")) ? [] : names)) ?? [];
  });
  const sought = new Set([...names, ...edited.map(({ path }) => posix.parse(path).name)]);
  if (sought.size > MAX_NAMES_SOUGHT) return undefined;
  const found = await Promise.all([...sought].map((name) => head.filesWithWord(name)));
  return [...new Set(found.flat())].filter((path) => lockOf(path) === "test");
}

async function emptyTestsIn(files: readonly ChangedFile[], tree: CommitTree): Promise<Set<string>> {
  return new Set((await Promise.all(files.map((file) => flawedTestsIn(file, tree)))).flat().map(placeOf));
}

interface Edited {
  path: string;
  before?: Outline;
  after?: Outline;
}

/** `isolates` is true where the runner gives each test file a process or a context of its own. */
export async function readOldForm(
  change: Change,
  { base, head }: Record<"base" | "head", CommitTree>,
  isolates: boolean,
): Promise<OldForm> {
  const locksOn = (path: string): LockChange[] => change.locks.filter((lock) => lock.path === path);
  const editedLocks = await withoutUneditedSettings(change, base);
  const settings = editedLocks.filter(({ role, fixture }) => role === "settings" && !fixture);
  const sides: Edited[] = [];
  const edited: Edited[] = [];
  let bearsOnAll = change.locks.some(({ role }) => role === "settings");
  for (const { path, before: older, after: newer, change: how } of change.files) {
    const locks = locksOn(path);
    if (!locks.some(({ role, fixture }) => role === "test" || fixture)) continue;
    const before = older === undefined ? undefined : await outlineOf(path, older);
    const after = how === "removed" ? undefined : await outlineOf(path, newer);
    const side = { path, before, after };
    sides.push(side);
    if (how === "added") bearsOnAll ||= !isolates && !isInline(path) && !!after && mayPatch(after);
    else if (!before?.tests.length && !isInline(path)) bearsOnAll = true;
    else {
      const onlyAdds = locks.every((lock) => lock.onlyAdds ?? (lock.part && lock.change === "added"));
      if (!onlyAdds || !before || !after || mayReachOlderTests(before, after)) edited.push(side);
    }
  }

  const users = await usersOf(bearsOnAll ? sides.filter(({ before }) => before) : edited, head);
  for (const path of users?.filter((each) => locksOn(each).length === 0) ?? []) {
    const outline = await outlineOf(path, (await head.read(path)) ?? "");
    sides.push({ path, before: outline, after: outline });
  }
  const declaring = sides.filter(({ path, before }) => users?.includes(path) && before?.tests.length);
  const files = bearsOnAll || !users ? "all" : [...new Set([...edited, ...declaring].map(({ path }) => path))];
  const product = change.files.filter(({ path }) => locksOn(path).length === 0 || isInline(path));
  const editedFiles = change.files.filter(({ path }) => edited.some((each) => each.path === path));
  // An older test may have moved into a new file, and lost its assertions on the way.
  const added = change.files.filter(({ path, change: how }) => how === "added" && locksOn(path).length > 0);
  const newForms = editedFiles.length > 0 ? [...editedFiles, ...added] : [];
  const reversed = editedFiles.map((file) => ({ ...file, before: file.after, after: file.before ?? "" }));
  return {
    empty: { before: await emptyTestsIn(reversed, base), after: await emptyTestsIn(newForms, head) },
    tree: await treeWithOlder(change, editedLocks),
    settings: { paths: [...new Set(settings.map(({ path }) => path))], tree: await treeWithOlder(change, settings) },
    files,
    before: sides.flatMap(({ before }) => before ?? []),
    after: sides.flatMap(({ after }) => after ?? []),
    reshaped: files.length > 0 ? await reshapedNames(product) : new Set(),
    movedNames: movedNames(product),
    olderCode: files.length > 0 ? await readOlderCode(change.base, product) : { addedNames: new Set() },
  };
}
