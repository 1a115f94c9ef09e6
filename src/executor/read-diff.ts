import { posix } from "node:path";
import { missingFiles, missingNames } from "../floors/contract/promises.js";
import type { Diff } from "../floors/types.js";
import { testsIn } from "../source/tests.js";
import type { DeclaredTest } from "../runners/types.js";
import { addedSecrets, type ChangedFile } from "../secrets/secrets.js";
import { STAMP } from "../stages/build/commit-message.js";
import { locksOf } from "../stages/locks.js";
import type { Round } from "../stages/round.js";
import type { Change, Tree } from "../tree.js";

const textsOf = (changes: readonly Change[], before: Tree, after: Tree): Promise<ChangedFile[]> =>
  Promise.all(
    changes.map(async ({ path }) => ({ path, before: await before.read(path), after: (await after.read(path)) ?? "" })),
  );

async function declaredIn(texts: readonly ChangedFile[], side: "before" | "after"): Promise<DeclaredTest[]> {
  return (await Promise.all(texts.map(async (text) => (text[side] ? testsIn(text.path, text[side]) : [])))).flat();
}

const leadsOut = ({ path, after: target }: ChangedFile): boolean =>
  posix.isAbsolute(target) || /^(\.\.|\.git)(\/|$)/.test(posix.join(posix.dirname(path), target));

/** Reads committed trees only, so nothing that an agent did to its checkout bears on it. */
export async function diffOf(round: Round, commit: string): Promise<Diff> {
  const { store, terms } = round;
  const { from, since } = terms.order;
  const [before, after] = [store.tree(from), store.tree(commit)];
  const [changes, made] = await Promise.all([store.changes(from, commit), store.commit(commit)]);
  const texts = await textsOf(changes, before, after);
  const allNew = since === from ? texts : await textsOf(await store.changes(since, commit), store.tree(since), after);
  const locks = await locksOf(round, commit, changes);
  const testFiles = new Set(locks.filter(({ role }) => role === "test").map(({ path }) => path));
  const tests = texts.filter(({ path }) => testFiles.has(path));
  const conflicted = await Promise.all(terms.conflicts.map((path) => after.read(path)));
  return {
    commit,
    parents: made?.parents ?? [],
    stamped: made?.message.includes(`\n${STAMP}${round.record.issue}\n`) === true,
    changes,
    locks,
    strayLinks: texts
      .filter((text, index) => changes[index]?.kind === "symlink" && leadsOut(text))
      .map(({ path }) => path),
    secrets: await addedSecrets(allNew),
    declaredBefore: await declaredIn(tests, "before"),
    declared: await declaredIn(tests, "after"),
    missingFiles: await missingFiles(round, after, changes),
    missingNames: await missingNames(round, commit, texts),
    unresolved: terms.conflicts.filter((_, index) => /^(<{7}|>{7}) /m.test(conflicted[index] ?? "")),
  };
}
