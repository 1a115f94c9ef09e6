// Which tests a tests round answers for. `green/locked-tests.ts` finds them again in later reports.
import { posix } from "node:path";
import { memoised } from "../../cache.js";
import { covers } from "../../paths/globs.js";
import { placeOf, resultsOf } from "../../runners/identity.js";
import type { LoadFailure, SuiteResult, TestResult } from "../../runners/types.js";
import type { DeclaredTest, TestRef } from "../../source/types.js";
import type { Change, Diff, LockedTest, Run } from "../types.js";
import { lockedFromSource } from "./from-source.js";
import { reformattedFailures } from "./reformatted.js";
import { freshTests, reallyRan } from "./retired.js";

export const testFilesIn = ({ locks }: Diff): string[] =>
  locks.filter(({ role, change }) => role === "test" && change !== "removed").map(({ path }) => path);

const holds = (path: string, file: string): boolean => ["", "."].includes(path) || covers(path, file);

/** One file that does not compile stops the others of its build. */
const stops = ({ path, blocks }: LoadFailure, file: string): boolean =>
  holds(path, file) || (blocks !== undefined && holds(blocks, file) && posix.extname(path) === posix.extname(file));

/** The tests without a result, in a folder whose run was cut short. */
function unreachedAmong(fresh: readonly DeclaredTest[], { cutShort = [], tests }: SuiteResult): Set<DeclaredTest> {
  if (cutShort.length === 0) return new Set();
  const folders = new Set(cutShort.map((file) => posix.dirname(file)));
  const results = resultsOf(fresh, tests);
  return new Set(fresh.filter(({ file }, at) => results[at]?.length === 0 && folders.has(posix.dirname(file))));
}

/** The results that the round is answerable for: new ids, and those of the tests whose source changed. */
function ownResults(change: Change, suite: SuiteResult, loaded: DeclaredTest[]): TestResult[] {
  const { before, files, locks } = change;
  const ran = reallyRan(change.testsAfter, suite);
  const stoodBefore = new Set(change.testsBefore.map(placeOf));
  const edited = loaded.filter((test) => stoodBefore.has(placeOf(test)));
  // `maybe("…")` that becomes `it("…")` is new in the source, and older in the report.
  const uncovered = resultsOf(
    loaded.filter(({ dynamic }) => !dynamic),
    ran,
  )
    .flat()
    .filter(({ file, id }) => file && before.passed.has(id));
  const changed = new Set([...resultsOf(edited, ran).flat(), ...uncovered]);
  const locked = new Set(locks.map(({ path }) => path));
  // With no code touched, only a changed fixture or snapshot can have turned an older test red.
  const onlyTests = files.every(({ path }) => locked.has(path)) && locks.some((lock) => lock.change === "changed");
  return ran.filter((test) => {
    if (changed.has(test)) return true;
    if (before.passed.has(test.id)) return test.status === "failed" && onlyTests && loaded.length === 0;
    return !before.failing.has(test.id);
  });
}

/** For each result's id, the one of `declared` that it comes from. */
export const declarationsById = <Test extends DeclaredTest>(
  declared: readonly Test[],
  results: readonly (TestRef & { id: string })[],
): Map<string, Test> =>
  new Map(resultsOf(declared, results).flatMap((own, at) => own.map(({ id }) => [id, declared[at]!] as const)));

/** Where the report names no file, the source does. */
function lockedFromReport(
  own: readonly TestResult[],
  fresh: readonly DeclaredTest[],
  suite: SuiteResult,
): LockedTest[] {
  const declared = fresh.filter(({ file }) => !suite.silent?.includes(file));
  const sources = declarationsById(declared, own);
  return own.map(({ file, suite, name, id, status }) => ({
    file: file || (sources.get(id)?.file ?? ""),
    suite,
    name,
    id,
    guard: status === "passed",
  }));
}

/** A test that hangs, or that takes its runner down, leaves no result of any test. */
export const neverEnded = ({ timedOut, suite }: Run): boolean => timedOut || suite.died === true;

export interface TestsToLock {
  locked: LockedTest[];
  /** Those of them that could not run, and were read from their source. */
  unrun: LockedTest[];
  /** The load failures that stop one of the round's test files. */
  unloaded: Run["causes"];
  isRed: boolean;
}

export const testsToLock = memoised((change: Change) =>
  memoised((run: Run): TestsToLock => {
    const { suite, causes } = run;
    const files = testFilesIn(change);
    const unloaded = causes.filter((failure) => files.some((file) => stops(failure, file)));
    const touched = freshTests(change);
    const reformatted = reformattedFailures(change, touched);
    const fresh = touched.filter((test) => !reformatted.has(test));
    const unreached = neverEnded(run) ? new Set(fresh) : unreachedAmong(fresh, suite);
    const didNotLoad = (test: DeclaredTest): boolean =>
      unreached.has(test) || unloaded.some((failure) => stops(failure, test.file));
    const loaded = fresh.filter((test) => !didNotLoad(test));
    const own = ownResults(change, suite, loaded);
    const unrun = lockedFromSource(change, fresh.filter(didNotLoad));
    // Someone else's broken file may hold the unit's tests up, but it does not make them red.
    const waitsForCode =
      unrun.length > 0 &&
      (neverEnded(run) || unloaded.some(({ path }) => change.locks.some((lock) => holds(path, lock.path))));
    const isRed = waitsForCode || own.some(({ status }) => status === "failed");
    const asReported = (test: LockedTest): LockedTest => ({
      ...test,
      file: unloaded.find(({ path }) => path === test.file)?.compiled ?? test.file,
    });
    return { locked: [...lockedFromReport(own, fresh, suite), ...unrun.map(asReported)], unrun, unloaded, isRed };
  }),
);
