import { missingFiles, missingNames } from "../floors/contract/promises.js";
import { checksOfChange } from "../floors/green/checks.js";
import { isLockedWhole, lockOf, locksOf } from "../floors/lock/changes.js";
import { isSupport } from "../floors/lock/test-support.js";
import type { ChangedFunction, StrengthFacts } from "../floors/strength/facts.js";
import type { ChangedFile, Demands, Diff } from "../floors/types.js";
import type { Store } from "../git/store.js";
import { listsDependencies } from "../paths/lockfiles.js";
import type { LockChange } from "../runners/types.js";
import { addedSecrets } from "../secrets/secrets.js";
import { testsIn } from "../source/tests.js";
import type { DeclaredTest } from "../source/types.js";
import type { CommitTree, FileChange, Trees } from "../tree.js";
import { projectAt } from "./project.js";

async function filesBetween(before: CommitTree, after: CommitTree): Promise<ChangedFile[]> {
  const read = async (file: FileChange): Promise<ChangedFile> => ({
    ...file,
    before: await before.read(file.path),
    after: (await after.read(file.path)) ?? "",
  });
  return Promise.all((await after.changesFrom(before)).map(read));
}

async function declaredIn(files: readonly ChangedFile[], side: "before" | "after"): Promise<DeclaredTest[]> {
  return (await Promise.all(files.map(async (file) => (file[side] ? testsIn(file.path, file[side]) : [])))).flat();
}

async function builtEarlier(store: Store, { duty, origin, base }: Demands): Promise<string[]> {
  const changes = duty === "tests" && origin ? await store.changes(origin, base) : [];
  return changes.map(({ path }) => path).filter((path) => !listsDependencies(path) && !isLockedWhole(path));
}

/** A merge holds no new work, and a tests round no code to measure. */
async function strengthOf(
  demands: Demands,
  trees: Trees,
  files: ChangedFile[],
  locks: LockChange[],
): Promise<StrengthFacts | undefined> {
  const { needsGreen, author, since, scenarios } = demands;
  if (!needsGreen || author === "nobody") return undefined;
  const support = new Set(locks.filter(({ role, part }) => role === "test" && !part).map(({ path }) => path));
  for (const { path, before } of files) {
    // What the tests round added and the builder left alone is not among the locks.
    const isUntouched = before === undefined && (await trees.base.read(path)) === (await trees.head.read(path));
    if (
      isUntouched &&
      ((demands.project.plannedTests.includes(path) && !lockOf(path)) || (await isSupport(demands, trees, path)))
    )
      support.add(path);
  }
  const { readStrength } = await import("../floors/strength/read/index.js");
  return readStrength({ since, files, head: trees.head, support, readsTests: scenarios.own.length > 0 });
}

/** Reads committed trees only, so nothing that an agent did to its checkout bears on it. */
export async function readDiff(store: Store, demands: Demands, head: string): Promise<Diff> {
  const { base, since, project, conflicts } = demands;
  const trees = { start: store.tree(demands.start), base: store.tree(base), head: store.tree(head) };
  const files = await filesBetween(trees.base, trees.head);
  const filesSince = since === base ? files : await filesBetween(store.tree(since), trees.head);
  const older = await projectAt(store, project, base);
  const locks = await locksOf(demands, trees, older);
  const testFiles = new Set(locks.filter(({ role }) => role === "test").map(({ path }) => path));
  const tests = files.filter(({ path }) => testFiles.has(path));
  const conflicted = await Promise.all(conflicts.map((path) => trees.head.read(path)));
  return {
    head,
    files,
    filesSince,
    builtEarlier: await builtEarlier(store, demands),
    locks,
    checks: checksOfChange(demands, locks, older.checks, (await projectAt(store, project, head)).checks),
    secrets: await addedSecrets(filesSince, (secret) => store.holdsText([since], secret)),
    testsBefore: await declaredIn(tests, "before"),
    testsAfter: await declaredIn(tests, "after"),
    blindTests: (await Promise.all(Object.entries(demands.blind).map(([path, text]) => testsIn(path, text)))).flat(),
    missingFiles: await missingFiles(demands, trees.head),
    missingNames: await missingNames(demands, trees.head, files),
    unresolved: conflicts.filter((_, index) => /^(<{7}|>{7}) /m.test(conflicted[index] ?? "")),
    strength: await strengthOf(demands, trees, filesSince, locks),
  };
}

/** The strength facts of just these functions, as far as they still differ from `since`. */
export async function readFunctions(
  store: Store,
  since: string,
  commit: string,
  wanted: readonly Pick<ChangedFunction, "path" | "name">[],
): Promise<StrengthFacts> {
  const head = store.tree(commit);
  const files = (await filesBetween(store.tree(since), head)).filter((file) =>
    wanted.some(({ path }) => path === file.path),
  );
  const facts = await (await import("../floors/strength/read/index.js")).readStrength({ since, files, head });
  return {
    ...facts,
    functions: facts.functions.filter((fn) => wanted.some(({ path, name }) => path === fn.path && name === fn.name)),
  };
}
