import { memoised } from "../../cache.js";
import { scenariosOfUnit } from "../../floors/scenarios/index.js";
import { wordsOf } from "../../floors/scenarios/spelling.js";
import type { Terms } from "../../floors/types.js";
import { testOf } from "../../runners/identity.js";
import type { TestRef } from "../../runners/types.js";
import type { TiedScenario } from "../record/approved.js";
import type { Failure } from "../record/results.js";
import { scenariosOf, type State } from "../replay/state.js";

const lettersOf = memoised(({ name }: TiedScenario): string =>
  wordsOf(name)
    .map(({ text }) => text)
    .join(""),
);

/** The scenarios floor for one round. Its cost does not grow with the plan. */
export function scenariosOwed(state: State, terms: Terms, tests: readonly TestRef[]): Failure[] {
  const { work } = terms;
  const own = scenariosOf(state, work).map(lettersOf);
  // Another unit's scenario can claim a test only if its name holds the name of one of these.
  const scenarios = terms.scenarios.filter((each) => own.some((letters) => lettersOf(each).includes(letters)));
  // A unit that a new plan kept, and that gained a scenario, has the tests of its older ones already.
  const earlier = state.landings.filter((landing) => landing.work.units.some((unit) => work.units.includes(unit)));
  return scenariosOfUnit({ ...terms, scenarios }, [...tests, ...earlier.flatMap((each) => each.tests.map(testOf))]);
}
