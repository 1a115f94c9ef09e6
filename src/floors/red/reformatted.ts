import { placeOf, resultsOf, testOf } from "../../runners/identity.js";
import type { DeclaredTest } from "../../source/types.js";
import { carries } from "../scenarios/match.js";
import type { Change } from "../types.js";

/**
 * Tests that failed before, that the round only reformatted, and that carry none of its scenarios. They count as
 * untouched, so they neither make the round red nor have to pass.
 */
export function reformattedFailures(change: Change, fresh: readonly DeclaredTest[]): Set<DeclaredTest> {
  const { before, scenarios, testsBefore } = change;
  if (before.failing.size === 0) return new Set();
  const shapeOf = (test: DeclaredTest): string => placeOf(test) + test.unformatted;
  const older = new Set(testsBefore.filter(({ skipped }) => !skipped).map(shapeOf));
  const isOwn = (test: DeclaredTest): boolean => scenarios.own.some((scenario) => carries(test, scenario));
  const failures = resultsOf(fresh, [...before.failing].map(testOf));
  return new Set(fresh.filter((test, at) => failures[at]?.length && older.has(shapeOf(test)) && !isOwn(test)));
}
