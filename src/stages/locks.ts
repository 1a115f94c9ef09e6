import { isNamed } from "../floors/permission.js";
import { assemblyCommands } from "../pipeline/judge.js";
import { lockChanges, lockOf } from "../runners/locks.js";
import type { LockChange } from "../runners/types.js";
import type { Change, Tree } from "../tree.js";
import type { Round } from "./round.js";

const DATA = /\.(json|ya?ml|csv|tsv|xml|txt|golden)$/i;
const ASSERTS = /\b(import|require|use)\b[^\n]{0,200}\b(assert|expect)\b/;

/** What the tests round added for its tests under a name that does not show it: data, and helpers that assert. */
async function isSupport({ store, terms }: Round, path: string): Promise<boolean> {
  const { order } = terms;
  if (order.duty !== "code" || terms.frozen.length === 0 || lockOf(path) || isNamed(terms, path)) return false;
  const [text, wasThere] = await Promise.all([store.tree(order.from).read(path), store.tree(order.since).has(path)]);
  return (
    text !== undefined && !wasThere && ((DATA.test(path) && !/lock|requirements/.test(path)) || ASSERTS.test(text))
  );
}

/** The runners' rules, and what only this plan and this round show to be a test. */
export async function locksOf(round: Round, after: Tree, changes: Change[]): Promise<LockChange[]> {
  const { store, state, terms } = round;
  const { from } = terms.order;
  const { setup, checks } = state.approved.rules.testing;
  const commands = [...(setup ? [setup] : []), ...checks, ...assemblyCommands(state)];
  const { suites } = await round.project(from);
  const locks = await lockChanges({ before: store.tree(from), after, changes, suites, commands });

  const known = new Set(locks.map(({ path }) => path));
  const planned = new Set(state.plan?.reading.units.flatMap(({ files }) => files.test));
  for (const { path, change } of changes.filter((each) => !known.has(each.path))) {
    const isPlannedTest = planned.has(path) && !lockOf(path) && /[tT]est|[sS]pec\b/.test(path);
    if (isPlannedTest || (await isSupport(round, path))) locks.push({ path, role: "test", change });
  }
  return locks;
}
