import { review, unreviewed } from "../../floors/review.js";
import { scenarioRows, scenarios, unprovedScenario, type ScenarioRow } from "../../floors/scenarios/index.js";
import { testOf } from "../../runners/identity.js";
import type { TiedScenario } from "../record/approved.js";
import { failuresOf, type Failure } from "../record/results.js";
import { greenOfLane, type State } from "../replay/state.js";
import { passedAt } from "../replay/suites.js";

/** The checks that passed with the proved head's suite. Undefined while nothing has landed. */
export function checksOnHead({ landings, approved }: State): readonly string[] | undefined {
  const last = landings.at(-1);
  return last && (greenOfLane(last)?.checks ?? approved.rules.testing.checks);
}

/** Each scenario with what proves it on the proved head. */
export function scenariosOnHead(state: State): ScenarioRow<TiedScenario>[] {
  const passed = passedAt(state, state.proved);
  const renames = [...state.suites.values()].flatMap(({ renamed = [] }) => renamed);
  const idNow = (id: string): string =>
    passed.has(id) ? id : renames.reduce((now, [old, renamed]) => (now === old ? renamed : now), id);
  const tests = state.landings.flatMap(({ work, tests }) =>
    tests
      .map(idNow)
      .map((id) => ({ ...testOf(id), units: work.units, status: passed.has(id) ? "passed" : "skipped" }) as const),
  );
  return scenarioRows(state.scenarios ?? [], tests, {
    commands: state.assembled === state.proved,
    checks: checksOnHead(state),
  });
}

/** The floors that judge the branch as a whole. Green needs no second look: every landed head has passed it. */
export const assembledFailures = (state: State): Failure[] => [
  ...failuresOf(
    scenarios.name,
    scenariosOnHead(state)
      .filter(({ result }) => result === "missing")
      .map(unprovedScenario),
  ),
  ...failuresOf(review.name, unreviewed(state.head, state.bases, state.reviewed)),
];

/** Every floor but delivery holds for the head, and nobody has asked for more. */
export const isProved = ({ ready, head, requests, lanes }: State): boolean =>
  ready === head && requests.length === 0 && [...lanes.values()].every(({ cause }) => cause === "queue");
