import { placeOf, resultsOf, testOf } from "../../runners/identity.js";
import type { DeclaredTest } from "../../runners/types.js";
import { carries } from "../scenarios/match.js";
import type { Diff, Terms } from "../types.js";

export const STRING = /("(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|`(?:\\.|[^`\\])*`?)/g;

/** The source without what a formatter decides: spacing, quotes, semicolons, last commas, an arrow's brackets. */
const unformatted = (source: string): string =>
  JSON.stringify(
    source.split(STRING).map((piece, index) =>
      index % 2 === 1
        ? piece.replace(/^['"]|['"]$/g, '"').replace(/\\(?=['"])/g, "")
        : piece
            .replace(/[\s;]/g, "")
            .replace(/,(?=[)\]}])/g, "")
            .replace(/\(([\w$]+)\)=>/g, "$1=>"),
    ),
  );

/**
 * Tests that failed before, that the round only reformatted, and that the unit does not speak of. They count as
 * untouched, so they neither make the round red nor have to pass.
 */
export function reformattedFailures(terms: Terms, diff: Diff, fresh: readonly DeclaredTest[]): Set<DeclaredTest> {
  const { expected, scenarios, units, work } = terms;
  if (expected.failing.size === 0) return new Set();
  const versionOf = (test: DeclaredTest): string => placeOf(test) + unformatted(test.source);
  const before = new Set(diff.declaredBefore.filter(({ skipped }) => !skipped).map(versionOf));
  const own = scenarios.filter(({ unit }) => work.units.includes(unit ?? 0));
  const isSpokenOf = (test: DeclaredTest): boolean =>
    own.some((scenario) => carries(test, scenario)) || units.some(({ text }) => text.includes(test.name));
  const failures = resultsOf(fresh, [...expected.failing].map(testOf));
  return new Set(fresh.filter((test, at) => failures[at]?.length && before.has(versionOf(test)) && !isSpokenOf(test)));
}
