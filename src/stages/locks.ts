import { posix } from "node:path";
import { isNamed } from "../floors/permission.js";
import { assemblyCommands } from "../pipeline/state.js";
import { pathsOf } from "../pipeline/work.js";
import { lockChanges, lockOf } from "../runners/locks.js";
import type { LockChange } from "../runners/types.js";
import type { Change } from "../tree.js";
import type { Round } from "./round.js";

export const DEPENDENCIES = /(^|[/.-])lock(\.|$)|(^|\/)(go\.(mod|sum)|Gemfile|requirements[^/]*\.txt)$/;
const PRODUCT_FOLDERS = ["src", "lib", "app", "cmd", "pkg", "internal", "packages"];
const DATA = /\.(json|ya?ml|csv|tsv|xml|txt|golden)$/i;
const IMPORTED_BY_NAME = /\.([cm]?[jt]sx?|py|rb)$/;
const ASSERTS = /\b(import|require|use)\b[^\n]{0,200}\b(assert|expect)\b/;

const topOf = (path: string): string => (path.includes("/") ? path.slice(0, path.indexOf("/")) : "");

/**
 * What the tests round added for its tests under a name that does not show it: data, a helper that asserts, or a file
 * far from all the code that the plan names. Among the code, a test must also mention it. So is a module that only
 * tests use. Anything else is a stub.
 */
async function isSupport(round: Round, commit: string, path: string): Promise<boolean> {
  const { store, terms, plannedPaths } = round;
  const { order } = terms;
  if (order.duty !== "code" || terms.frozen.length === 0 || lockOf(path) || isNamed(terms, path)) return false;
  const [text, wasThere] = await Promise.all([store.tree(order.from).read(path), store.tree(order.since).has(path)]);
  if (text === undefined || wasThere || DEPENDENCIES.test(path)) return false;
  const homes = new Set(plannedPaths.filter((each) => each.includes("/") && !lockOf(each)).map(topOf));
  const isAmongCode = homes.has(topOf(path)) || PRODUCT_FOLDERS.includes(topOf(path));
  const isFar = homes.size > 0 && topOf(path) !== "" && !isAmongCode;
  const servesTests = DATA.test(path) || ASSERTS.test(text);
  if (isFar || (servesTests && (!isAmongCode || (await testsMention(round, path))))) return true;
  return IMPORTED_BY_NAME.test(path) && onlyTestsUse(round, commit, path);
}

/** Where the unit names its own code, a further module that no product code uses is no stub for it. */
async function onlyTestsUse({ store, terms }: Round, commit: string, path: string): Promise<boolean> {
  const namesItsCode = terms.units.flatMap(pathsOf).some((each) => IMPORTED_BY_NAME.test(each) && !lockOf(each));
  const users = namesItsCode ? await store.filesWithWord(commit, posix.parse(path).name) : [];
  const others = users.filter((each) => each !== path && !each.endsWith(".md"));
  return others.length > 0 && others.every((each) => lockOf(each) === "test");
}

/** Whether a test of this unit names the file, or the folder that it lies in below the top one. */
async function testsMention({ store, terms: { order } }: Round, path: string): Promise<boolean> {
  const names = [posix.parse(path).name, ...path.split("/").slice(1, -1).slice(-1)];
  const tests = (await store.changes(order.since, order.from)).filter((each) => lockOf(each.path));
  const texts = await Promise.all(tests.map((each) => store.tree(order.from).read(each.path)));
  return texts.some((text) => names.some((name) => text?.includes(name)));
}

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
