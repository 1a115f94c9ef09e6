import { hasRun, placeOf, resultsOf, testOf, titleOf } from "../../runners/identity.js";
import type { DeclaredTest, SuiteResult, TestRef, TestResult } from "../../runners/types.js";
import { mayRetire } from "../permission.js";
import type { Diff, Terms } from "../types.js";

/** The tests that the round added or changed. */
export function freshTests({ declared, declaredBefore }: Diff): DeclaredTest[] {
  const versionOf = (test: DeclaredTest): string => `${placeOf(test)}${test.skipped}${test.source}`;
  const before = new Set(declaredBefore.map(versionOf));
  return declared.filter((test) => !test.skipped && !before.has(versionOf(test)));
}

/** Some reports show a todo, or a test that is expected to fail, as a pass. Its source gives it away. */
export function reallyRan(declared: readonly DeclaredTest[], { tests }: SuiteResult): TestResult[] {
  const resultsWith = (skipped: boolean): Set<TestResult> =>
    new Set(
      resultsOf(
        declared.filter((test) => test.skipped === skipped),
        tests,
      ).flat(),
    );
  const [disowned, meant] = [resultsWith(true), resultsWith(false)];
  return tests.filter((test) => hasRun(test) && (meant.has(test) || !disowned.has(test)));
}

/**
 * Older tests that the round removed or skipped: the ids that need no longer pass, and the titles of those that
 * nobody allowed to go. Judged from source, since a file that waits for code reports none of its tests.
 * `waiting` are the tests that were frozen from their source.
 */
export function retiredTests(
  terms: Terms,
  diff: Diff,
  suite: SuiteResult,
  waiting: readonly TestRef[] = [],
): { retired: string[]; unasked: string[] } {
  if (diff.locks.every(({ change }) => change === "added")) return { retired: [], unasked: [] };
  const { passed, failing, unloaded } = terms.expected;
  const ran = reallyRan(diff.declared, suite);
  const running = new Set(ran.map(({ id }) => id));
  const absent = [...passed, ...failing].filter((id) => !running.has(id)).map((id) => ({ ...testOf(id), id }));

  // A test may move, and a table may name its rows anew, as long as no fewer of that name run.
  const fresh = freshTests(diff);
  const frozen = new Set(waiting.map(placeOf));
  const newResults = resultsOf(
    fresh,
    ran.filter(({ id }) => !passed.has(id) && !failing.has(id)),
  );
  const successors = new Map<string, number>();
  fresh.forEach((test, index) => {
    const count = frozen.has(placeOf(test)) ? Infinity : (newResults[index]?.length ?? 0);
    successors.set(test.name, (successors.get(test.name) ?? 0) + count);
  });

  const standing = new Set(diff.declared.filter(({ skipped }) => !skipped).map(placeOf));
  const rewritten = new Set(fresh.map(placeOf));
  const candidates = diff.declaredBefore.filter(
    (test) => !standing.has(placeOf(test)) || (test.dynamic && rewritten.has(placeOf(test))),
  );
  const results = resultsOf(candidates, absent);
  // Only the report shows that a subtest went, or a test in a language whose source cannot be read.
  const allLoaded = suite.unloaded.every(({ path }) => unloaded.has(path)) && !suite.cutShort?.length;
  const retired = new Set(absent.filter((test) => allLoaded && mayRetire(terms, test)).map(({ id }) => id));
  const unasked: string[] = [];
  candidates.forEach((test, index) => {
    const lost = results[index] ?? [];
    const unnamed = lost.filter((each) => !mayRetire(terms, each));
    const neverRan = test.skipped && !test.dynamic;
    if (!neverRan && unnamed.length > (successors.get(test.name) ?? 0) && !mayRetire(terms, test))
      unasked.push(...unnamed.map(titleOf));
    else for (const { id } of lost) retired.add(id);
  });
  return { retired: [...retired], unasked };
}
