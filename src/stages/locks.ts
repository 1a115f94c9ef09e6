import { lockChanges, lockOf } from "../floors/lock/changes.js";
import { isSupport } from "../floors/lock/test-support.js";
import { assemblyCommands } from "../pipeline/replay/state.js";
import type { LockChange } from "../runners/types.js";
import type { Change } from "../tree.js";
import type { Round } from "./round.js";

/** The runners' rules, and what only this plan and this round show to be a test. */
export async function locksOf(round: Round, commit: string, changes: Change[]): Promise<LockChange[]> {
  const { store, state, terms } = round;
  const { from } = terms.order;
  const { setup, checks } = state.approved.rules.testing;
  const commands = [...(setup ? [setup] : []), ...checks, ...assemblyCommands(state)];
  const { suites } = await round.project(from);
  const locks = await lockChanges({ before: store.tree(from), after: store.tree(commit), changes, suites, commands });

  const known = new Set(locks.map(({ path }) => path));
  const planned = new Set(state.plan?.reading.units.flatMap(({ files }) => files.test));
  for (const { path, change } of changes.filter((each) => !known.has(each.path))) {
    const isPlannedTest = planned.has(path) && !lockOf(path) && /[tT]est|[sS]pec\b/.test(path);
    if (isPlannedTest || (await isSupport(round, commit, path))) locks.push({ path, role: "test", change });
  }
  return locks;
}
