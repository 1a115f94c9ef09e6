import { missingFiles, missingNames } from "../floors/contract/promises.js";
import { checksOfChange } from "../floors/green/checks.js";
import { locksOf } from "../floors/lock/changes.js";
import type { ChangedFile, Demands, Diff } from "../floors/types.js";
import type { Store } from "../git/store.js";
import { addedSecrets } from "../secrets/secrets.js";
import { testsIn } from "../source/tests.js";
import type { DeclaredTest } from "../source/types.js";
import type { CommitTree, FileChange } from "../tree.js";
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

/** Reads committed trees only, so nothing that an agent did to its checkout bears on it. */
export async function readDiff(store: Store, demands: Demands, head: string): Promise<Diff> {
  const { base, since, project, conflicts } = demands;
  const trees = { since: store.tree(since), base: store.tree(base), head: store.tree(head) };
  const files = await filesBetween(trees.base, trees.head);
  const filesSince = since === base ? files : await filesBetween(trees.since, trees.head);
  const older = await projectAt(store, project, base);
  const locks = await locksOf(demands, trees, older);
  const testFiles = new Set(locks.filter(({ role }) => role === "test").map(({ path }) => path));
  const tests = files.filter(({ path }) => testFiles.has(path));
  const conflicted = await Promise.all(conflicts.map((path) => trees.head.read(path)));
  return {
    head,
    files,
    filesSince,
    locks,
    checks: checksOfChange(demands, locks, older.checks, (await projectAt(store, project, head)).checks),
    secrets: await addedSecrets(filesSince),
    testsBefore: await declaredIn(tests, "before"),
    testsAfter: await declaredIn(tests, "after"),
    blindTests: (await Promise.all(Object.entries(demands.blind).map(([path, text]) => testsIn(path, text)))).flat(),
    missingFiles: await missingFiles(demands, trees.head),
    missingNames: await missingNames(demands, trees.head, files),
    unresolved: conflicts.filter((_, index) => /^(<{7}|>{7}) /m.test(conflicted[index] ?? "")),
  };
}
