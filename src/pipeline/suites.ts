import type { Expected } from "../floors/evidence.js";
import type { TestResult } from "../runners/types.js";
import type { SuiteState } from "./results.js";
import { lockOfLane, type Lane, type State } from "./state.js";

/** The tests that passed at a proved commit. */
export function passedAt({ suites }: State, commit: string): Set<string> {
  const chain = new Set<SuiteState>();
  for (let suite = suites.get(commit); suite && !chain.has(suite); suite = suites.get(suite.from ?? ""))
    chain.add(suite);
  const passed = new Set<string>();
  for (const { gained, lost } of [...chain].reverse()) {
    for (const id of lost) passed.delete(id);
    for (const id of gained) passed.add(id);
  }
  return passed;
}

function expectedAt(state: State, commit: string): Expected {
  const { failing = [], unloaded = [], bare = false } = state.suites.get(commit) ?? {};
  return { commit, passed: passedAt(state, commit), failing: new Set(failing), unloaded: new Set(unloaded), bare };
}

/** In a merge, a test must pass unless one side dropped it. */
function merged(ancestor: Expected, ours: Expected, theirs: Expected): Expected {
  const survives = (id: string): boolean => !ancestor.passed.has(id) || (ours.passed.has(id) && theirs.passed.has(id));
  const passed = new Set([...ours.passed, ...theirs.passed].filter(survives));
  return {
    commit: ours.commit,
    passed,
    failing: new Set([...ours.failing, ...theirs.failing].filter((id) => !passed.has(id))),
    unloaded: new Set([...ours.unloaded, ...theirs.unloaded]),
    bare: ours.bare && theirs.bare,
  };
}

/** What the suite must show for the lane's next commit. */
export function expectedIn(state: State, lane: Lane): Expected {
  const at = (commit: string): Expected => expectedAt(state, commit);
  if (lane.finished && lane.merge) return merged(at(lane.start), at(lane.merge.onto), at(lane.tip));
  if (lane.rounds.some(({ green }) => green)) return at(lane.tip);

  const { base = state.base } = lane;
  const expected = base === state.base ? at(lane.start) : merged(at(state.base), at(lane.start), at(base));
  for (const id of lockOfLane(lane)?.retired ?? []) expected.passed.delete(id);
  return expected;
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
  };
}
