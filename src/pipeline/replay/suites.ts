import { duplicatesIn } from "../../floors/green/duplicate-names.js";
import { deadlineAfter } from "../../floors/green/head-run.js";
import type { Baseline } from "../../floors/types.js";
import type { TestResult } from "../../runners/types.js";
import type { SuiteState } from "../record/results.js";
import { newIdsOf } from "./renamed-groups.js";
import { greenOfLane, lockOfLane, type Lane, type State } from "./state.js";

// A round asks for the suite that the one before it added. Only a few are kept, since each may hold 100,000 tests.
const MAX_REMEMBERED = 8;
const remembered = new Map<SuiteState, Set<string>>();

/** The tests that passed at a proved commit. Callers must not change the result. */
export function passedAt({ suites }: State, commit: string): Set<string> {
  const wanted = suites.get(commit);
  const chain = new Set<SuiteState>();
  let suite = wanted;
  for (; suite && !remembered.has(suite) && !chain.has(suite); suite = suites.get(suite.from ?? "")) chain.add(suite);
  const known = suite && remembered.get(suite);
  if (!wanted || chain.size === 0) return known ?? new Set();

  const passed = new Set(known);
  for (const { gained, lost } of [...chain].reverse()) {
    for (const id of lost) passed.delete(id);
    for (const id of gained) passed.add(id);
  }
  remembered.set(wanted, passed);
  if (remembered.size > MAX_REMEMBERED) remembered.delete(remembered.keys().next().value!);
  return passed;
}

export function randomPlacesIn({ suites, lanes, landings }: State): Set<string> {
  const rounds = [...lanes.values(), ...landings].flatMap((each) => each.rounds);
  return new Set([...suites.values(), ...rounds].flatMap(({ random = [] }) => random));
}

function baselineAt(state: State, commit: string): Baseline {
  const { failing = [], unloaded = [], twins, bare = false } = state.suites.get(commit) ?? {};
  return {
    commit,
    passed: passedAt(state, commit),
    failing: new Set(failing),
    unloaded: new Set(unloaded),
    duplicates: twins,
    bare,
  };
}

export interface Expected extends Baseline {
  /** Tests that a merge may have renamed, with their possible new ids. They are not in `passed`: any one id will do. */
  renamable?: ReadonlyMap<string, string[]>;
}

/** In a merge, a test must pass unless one side dropped it. */
function merged(ancestor: Baseline, ours: Baseline, theirs: Baseline): Expected {
  const renamable = new Map([
    ...newIdsOf(ancestor.passed, ours.passed, theirs.passed),
    ...newIdsOf(ancestor.passed, theirs.passed, ours.passed),
  ]);
  const survives = (id: string): boolean => !ancestor.passed.has(id) || (ours.passed.has(id) && theirs.passed.has(id));
  const passed = new Set([...ours.passed, ...theirs.passed].filter((id) => survives(id) && !renamable.has(id)));
  return {
    commit: ours.commit,
    renamable,
    passed,
    failing: new Set([...ours.failing, ...theirs.failing].filter((id) => !passed.has(id) && !renamable.has(id))),
    unloaded: new Set([...ours.unloaded, ...theirs.unloaded]),
    duplicates: ours.duplicates,
    bare: ours.bare && theirs.bare,
  };
}

/** What the suite must show for the lane's next commit. */
export function baselineIn(state: State, lane: Lane): Expected {
  const { suites, approved } = state;
  const base = lane.base ?? state.base;
  const { commandMs, isGiven } = approved.rules.timeouts;
  const testsMs = Math.max(...[base, lane.start, lane.tip].map((commit) => suites.get(commit)?.testsMs ?? 0));
  return {
    ...testsExpected(state, lane),
    excusedChecks: suites.get(base)?.checks?.flatMap(({ command, result }) => (result === "passes" ? [] : command)),
    deadlineMs: isGiven || testsMs === 0 ? undefined : Math.min(commandMs, deadlineAfter(testsMs)),
  };
}

function testsExpected(state: State, lane: Lane): Expected {
  const at = (commit: string): Baseline => baselineAt(state, commit);
  if (lane.finished && lane.merge) return merged(at(lane.start), at(lane.merge.onto), at(lane.tip));
  if (greenOfLane(lane)) return at(lane.tip);

  const { base = state.base } = lane;
  const expected = base === state.base ? at(lane.start) : merged(at(state.base), at(lane.start), at(base));
  const retired = new Set(lockOfLane(lane)?.retired);
  if (retired.size === 0) return expected;
  const passed = new Set([...expected.passed].filter((id) => !retired.has(id)));
  return { ...expected, passed };
}

export function suiteStateOf(
  tests: readonly TestResult[],
  unloaded: readonly { path: string }[],
  earlier?: { commit: string; passed: ReadonlySet<string>; flaky: readonly string[] },
): SuiteState {
  const withStatus = (status: TestResult["status"]): string[] =>
    tests.filter((test) => test.status === status).map(({ id }) => id);
  const passed = new Set([...withStatus("passed"), ...(earlier?.flaky ?? [])]);
  return {
    from: earlier?.commit,
    gained: [...passed].filter((id) => !earlier?.passed.has(id)),
    lost: [...(earlier?.passed ?? [])].filter((id) => !passed.has(id)),
    failing: withStatus("failed").filter((id) => !passed.has(id)),
    unloaded: unloaded.map(({ path }) => path),
    twins: duplicatesIn(tests),
    skipped: withStatus("skipped").length || undefined,
  };
}
