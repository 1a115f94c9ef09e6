// Tests that could not run yet, and are locked from their source.
import { placeOf } from "../../runners/identity.js";
import type { DeclaredTest } from "../../source/types.js";
import { carries } from "../scenarios/match.js";
import type { Change, LockedTest } from "../types.js";

/** A test that may skip itself might never run here, so it is locked only where the unit cannot do without it. */
export function lockedFromSource(change: Change, unrun: readonly DeclaredTest[]): LockedTest[] {
  const { own } = change.scenarios;
  const carriesOne = (test: DeclaredTest): boolean => own.some((scenario) => carries(test, scenario));
  const inSubtest = (test: DeclaredTest): boolean =>
    test.subtests.some((name) => carriesOne({ ...test, suite: [...test.suite, test.name], name }));
  const certain = new Set(unrun.filter((test) => !test.maySkip));
  const uncarried = own.filter((scenario) => ![...certain].some((test) => carries(test, scenario)));
  const stoodBefore = new Set(change.testsBefore.map(placeOf));
  return unrun
    .filter((test) => certain.has(test) || certain.size === 0 || uncarried.some((scenario) => carries(test, scenario)))
    .map((test) => {
      const { file, suite, name } = test;
      // Like a computed title, that of a subtest is known only once it runs.
      return { file, suite, name, dynamic: test.dynamic || inSubtest(test), added: !stoodBefore.has(placeOf(test)) };
    });
}
