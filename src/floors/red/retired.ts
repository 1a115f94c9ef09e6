import { hasRun, placeOf, resultsOf, testOf, versionOf } from "../../runners/identity.js";
import type { SuiteResult, TestResult } from "../../runners/types.js";
import type { DeclaredTest, TestRef } from "../../source/types.js";
import { mayRetire } from "../lock/grants.js";
import { isNewSince, type Baseline, type Change, type Diff } from "../types.js";
import { renamesAmong } from "./renames.js";

/** The tests that the round added or changed. */
export function freshTests({ testsBefore, testsAfter }: Diff): DeclaredTest[] {
  const before = new Set(testsBefore.map(versionOf));
  return testsAfter.filter((test) => !test.skipped && !before.has(versionOf(test)));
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
  const [ofSkipped, ofActive] = [resultsWith(true), resultsWith(false)];
  return tests.filter((test) => hasRun(test) && (ofActive.has(test) || !ofSkipped.has(test)));
}

/** Whether the report would show any test that still exists. */
export const ranWhole = (before: Baseline, { faults, cutShort = [], unloaded }: SuiteResult): boolean =>
  faults.length + cutShort.length === 0 && unloaded.every(({ path }) => before.unloaded.has(path));

/** A table's rows may lie outside its test, as in a constant. They may get other names, as long as no fewer run. */
function renamedRows<Row extends TestRef>({ testsAfter }: Diff, absent: Row[], added: TestResult[]): Row[] {
  const tables = testsAfter.filter(({ dynamic, skipped }) => dynamic && !skipped);
  const single = testsAfter.filter(({ dynamic }) => !dynamic);
  const ofSingle = new Set(resultsOf(single, added).flat());
  const newRows = resultsOf(tables, added).map((results) => results.filter((each) => !ofSingle.has(each)));
  return resultsOf(tables, absent).flatMap((lost, at) => (lost.length <= newRows[at]!.length ? lost : []));
}

/**
 * Older tests that the round removed or skipped: the ids that need no longer pass, and those that
 * nobody allowed to go. Judged from source, since a file that waits for code reports none of its tests.
 * `unrun` are the tests that were locked from their source.
 */
export function retiredTests(
  change: Change,
  suite: SuiteResult,
  unrun: readonly TestRef[] = [],
): { retired: string[]; ungranted: TestRef[] } {
  if (change.locks.every((lock) => lock.change === "added")) return { retired: [], ungranted: [] };
  const { passed, failing } = change.before;
  const mayGo = (test: TestRef): boolean => change.author === "person" || mayRetire(change.grants, test);
  const ran = reallyRan(change.testsAfter, suite);
  const running = new Set(ran.map(({ id }) => id));
  const absent = [...passed, ...failing].filter((id) => !running.has(id)).map((id) => ({ ...testOf(id), id }));

  // A test may move, and a table may name its rows anew, as long as no fewer of that name run.
  const fresh = freshTests(change);
  const locked = new Set(unrun.map(placeOf));
  const added = ran.filter((test) => isNewSince(change.before, test));
  const newResults = resultsOf(fresh, added);
  const successors = new Map<string, number>();
  fresh.forEach((test, index) => {
    const count = locked.has(placeOf(test)) ? Infinity : (newResults[index]?.length ?? 0);
    successors.set(test.name, (successors.get(test.name) ?? 0) + count);
  });

  const standing = new Set(change.testsAfter.filter(({ skipped }) => !skipped).map(placeOf));
  const gone = change.testsBefore.filter((test) => !standing.has(placeOf(test)));
  const renames = renamesAmong(gone, change);
  // The results of a table, or of a test that became one, have other names than the test.
  const rewritten = new Map(fresh.map((test) => [placeOf(test), test]));
  const tables = change.testsBefore.filter((test) => {
    const newer = rewritten.get(placeOf(test));
    return newer && (test.dynamic || newer.dynamic);
  });
  const candidates = [...gone, ...tables];
  const results = resultsOf(candidates, absent);
  // Only the report shows that a subtest went, or a test in a language whose source cannot be read.
  const isWhole = ranWhole(change.before, suite);
  const excused = isWhole ? [...absent.filter(mayGo), ...renamedRows(change, absent, added)] : [];
  const retired = new Set(excused.map(({ id }) => id));
  const ungranted: TestRef[] = [];
  candidates.forEach((test, index) => {
    const lost = results[index] ?? [];
    const unnamed = lost.filter((each) => !mayGo(each));
    const neverRan = test.skipped && !test.dynamic;
    const inItsPlace = Math.max(...[test, renames.get(test) ?? test].map(({ name }) => successors.get(name) ?? 0));
    if (!neverRan && unnamed.length > inItsPlace && !mayGo(test))
      ungranted.push(...unnamed.map((each) => ({ ...each, file: test.file })));
    else for (const { id } of lost) retired.add(id);
  });
  return { retired: [...retired], ungranted };
}
