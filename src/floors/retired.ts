import { resultsOf, testOf, titleOf } from "../runners/identity.js";
import type { DeclaredTest, SuiteResult } from "../runners/types.js";
import type { Diff, Terms } from "./evidence.js";
import { mayRetire } from "./permission.js";
import { placeOf } from "./twins.js";

/** The tests that the round added or changed. */
export function freshTests({ declared, declaredBefore }: Diff): DeclaredTest[] {
  const versionOf = (test: DeclaredTest): string => `${placeOf(test)}${test.skipped}${test.source}`;
  const before = new Set(declaredBefore.map(versionOf));
  return declared.filter((test) => !test.skipped && !before.has(versionOf(test)));
}

/**
 * Older tests that the round removed or skipped: the ids that need no longer pass, and the titles of those that
 * nobody allowed to go. Judged from source, since a file that waits for code reports none of its tests.
 */
export function retiredTests(terms: Terms, diff: Diff, suite: SuiteResult): { retired: string[]; unasked: string[] } {
  const standing = new Set(diff.declared.filter(({ skipped }) => !skipped).map(placeOf));
  const fresh = freshTests(diff);
  const rewritten = new Set(fresh.map(placeOf));
  const newNames = new Set(fresh.map(({ name }) => name));
  const isGone = (test: DeclaredTest): boolean => !standing.has(placeOf(test));
  // A table of cases that was edited may name its rows anew.
  const candidates = diff.declaredBefore.filter(
    (test) => isGone(test) || (test.dynamic && rewritten.has(placeOf(test))),
  );
  if (diff.locks.every(({ change }) => change === "added")) return { retired: [], unasked: [] };

  const running = new Set(suite.tests.filter(({ status }) => status !== "skipped").map(({ id }) => id));
  const absent = [...terms.expected.passed].filter((id) => !running.has(id)).map((id) => ({ ...testOf(id), id }));
  const results = resultsOf(candidates, absent);
  const retired: string[] = [];
  const unasked: string[] = [];
  candidates.forEach((test, index) => {
    const ids = (results[index] ?? []).map(({ id }) => id);
    if (!isGone(test) || newNames.has(test.name) || mayRetire(terms, test)) retired.push(...ids);
    else if (ids.length > 0) unasked.push(titleOf(test));
  });
  // In a language whose source cannot be read, only the report shows what went.
  if (diff.declaredBefore.length === 0 && suite.unloaded.length === 0) {
    retired.push(...absent.filter((test) => mayRetire(terms, test)).map(({ id }) => id));
  }
  return { retired, unasked };
}
