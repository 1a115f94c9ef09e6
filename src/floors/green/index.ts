import { memoised } from "../../cache.js";
import { hasRun, testOf, titleOf } from "../../runners/identity.js";
import type { LoadFailure, LockChange, SuiteResult, TestResult } from "../../runners/types.js";
import { clip, some, tail } from "../../text/plain.js";
import { isNewTest } from "../lock/index.js";
import { retiredTests } from "../red/retired.js";
import { testsToLock } from "../red/tests-to-lock.js";
import {
  refusal,
  type Baseline,
  type Change,
  type Finding,
  type Floor,
  type LockedTest,
  type Results,
  type Run,
} from "../types.js";
import { brokenDuplicates, knownFailures } from "./duplicate-names.js";
import { failedCommands, faultsOfRunOn, HEAD, headRun, suiteRun } from "./head-run.js";
import { absentFrom, describeResult, lockedResults, type LockedResults } from "./locked-tests.js";
import { newTitlesRun } from "./random-titles.js";

const MAX_SHOWN = 10;
const [AGAIN, WITHOUT_ADDED, WITHOUT_ADDED_AGAIN] = ["again", "without-added-tests", "without-added-tests-again"];
// A crate does not compile without a module that it declares.
const RUST_MODULE = /(^|\/)src\/.*\.rs$/;

export const noTests = (...faults: string[]): SuiteResult => ({ tests: [], unloaded: [], faults, disagreements: [] });

/** What the head's run shows of the tests that must pass. */
interface Green {
  run: Run;
  /** The project still has no working test set-up, as after groundwork in a new one. */
  bare: boolean;
  locked: readonly LockedTest[];
  own: LockedResults;
  /** Older tests that this very change was allowed to remove. */
  retired: readonly string[];
  /** Older tests that fail in this run, and so earn one more. */
  broken: TestResult[];
}

export const greenOf = memoised((change: Change) =>
  memoised((given: Run): Green => {
    const { before, duty, author } = change;
    const written = duty === "tests" ? testsToLock(change)(given) : undefined;
    const locked = written?.locked ?? change.locked;
    const bare = before.bare && given.suite.tests.length === 0 && locked.length === 0;
    const run = bare ? { ...given, suite: noTests() } : given;
    const own = lockedResults(locked, before, run.suite);
    const isOwn = new Set(own.tests);
    const retired = written || author === "person" ? retiredTests(change, given.suite, written?.unrun).retired : [];
    return {
      run,
      bare,
      locked,
      own,
      // Without a plan, the floor for older tests judges those that are gone.
      retired: author === "anyone" ? absentFrom(given.suite.tests.filter(hasRun), before.passed) : retired,
      broken: run.suite.tests.filter(
        (test) => test.status === "failed" && before.passed.has(test.id) && !isOwn.has(test),
      ),
    };
  }),
);

function passedAgain({ broken }: Green, again: Run | undefined): string[] {
  const tests = broken.length > 0 ? again?.suite.tests : undefined;
  const passed = new Set(tests?.filter(({ status }) => status === "passed").map(({ id }) => id));
  return broken.map(({ id }) => id).filter((id) => passed.has(id));
}

/** The ids of the older tests that failed, with or without the added tests, and then passed in a second such run. */
export function flakyTests(change: Change, found: Green, results: Results): string[] {
  const alone = results.get(WITHOUT_ADDED);
  const whenAlone = alone ? passedAgain(greenOf(change)(alone), results.get(WITHOUT_ADDED_AGAIN)) : [];
  return [...new Set([...passedAgain(found, results.get(AGAIN)), ...whenAlone])];
}

/**
 * The test files that a builder added, or added to. The older tests must pass without them: a copy in one could answer for a
 * locked test, and where tests share a process, one could patch the code or be the only place where it exists.
 */
function addedTestFiles({ duty, author, locked, before, locks }: Change, suite: SuiteResult): LockChange[] {
  const mustPass = locked.length > 0 || suite.tests.some(({ id }) => before.passed.has(id));
  if (duty !== "code" || author !== "agent" || !mustPass) return [];
  return locks.filter((lock) => isNewTest(lock) && !lock.part && (lock.onlyAdds ?? !RUST_MODULE.test(lock.path)));
}

export const unloadedFile = ({ path, message }: LoadFailure): Finding =>
  refusal("does-not-load", `${path || "The suite"} does not load: ${clip(message, 2000)}`, path || undefined);

function faultsOfSuite(
  before: Baseline,
  suite: SuiteResult,
  own: LockedResults,
  excused: ReadonlySet<string>,
): Finding[] {
  const known = knownFailures(before, suite);
  const isOwn = new Set(own.tests);
  const gone = absentFrom(suite.tests, before.passed)
    .filter((id) => !excused.has(id))
    .map((id) => `"${titleOf(testOf(id))}"`);
  const isWrong = (test: TestResult): boolean =>
    !excused.has(test.id) &&
    (before.passed.has(test.id) ? test.status !== "passed" : test.status === "failed" && !known.has(test));
  return [
    ...suite.unloaded.filter(({ path }) => !before.unloaded.has(path)).map(unloadedFile),
    ...own.faults,
    ...suite.tests
      .filter((test) => !isOwn.has(test) && isWrong(test))
      .map((test) => refusal("test-fails", describeResult(test), test.file || undefined)),
    ...(gone.length > 0
      ? [refusal("test-gone", `Tests that passed before are gone from the report: ${some(gone)}.`)]
      : []),
    ...brokenDuplicates(before, suite).map((message) => refusal("test-fails", message)),
    ...suite.disagreements.map((message) => refusal("report-disagrees", message)),
  ];
}

/** As many as an agent can use, with what the suite printed. */
export function firstFaults(faults: readonly Finding[], output: string): Finding[] {
  if (faults.length === 0) return [];
  const more = faults.length > MAX_SHOWN ? [refusal("more", `And ${faults.length - MAX_SHOWN} more.`)] : [];
  const printed = output.trim() ? [refusal("output", `The suite printed:\n${tail(output.trim(), 3000)}`)] : [];
  return [...faults.slice(0, MAX_SHOWN), ...more, ...printed];
}

export const green: Floor = {
  name: "green",
  status: "tests",

  runs(change, soFar) {
    const head = soFar.get(HEAD);
    if (!change.needsGreen) return [];
    if (!head) return [headRun(change)];
    const { run, own, broken } = greenOf(change)(head);
    if (faultsOfRunOn(change, run).length + own.faults.length > 0) return [];
    const runs = change.author === "anyone" ? [] : newTitlesRun(change, head);
    if (broken.length > 0) runs.push(suiteRun(change, AGAIN, "running the suite again, for older tests"));
    const paths = addedTestFiles(change, run.suite).map(({ path }) => path);
    const title = "running the suite without the added tests";
    const tree = { restore: { from: change.base, paths } };
    if (paths.length > 0) runs.push(suiteRun(change, WITHOUT_ADDED, title, tree));
    const alone = soFar.get(WITHOUT_ADDED);
    if (alone && greenOf(change)(alone).broken.length > 0)
      runs.push(suiteRun(change, WITHOUT_ADDED_AGAIN, `${title}, again`, tree));
    return runs;
  },

  judge(change, results) {
    const head = results.get(HEAD);
    if (!change.needsGreen || !head) return [];
    const { before } = change;
    const found = greenOf(change)(head);
    const { run, own, locked, retired } = found;
    const unproved = faultsOfRunOn(change, run);
    if (unproved.length > 0) return unproved;

    const faults = faultsOfSuite(
      before,
      run.suite,
      own,
      new Set([...retired, ...passedAgain(found, results.get(AGAIN))]),
    );
    const alone = faults.length === 0 ? results.get(WITHOUT_ADDED) : undefined;
    if (alone) {
      const excused = new Set([...retired, ...flakyTests(change, found, results)]);
      // Fewer tests may miss a threshold of coverage, and the command then fails with no test failing.
      const without = faultsOfSuite(
        before,
        { ...alone.suite, disagreements: [] },
        lockedResults(locked, before, alone.suite),
        excused,
      );
      for (const { path, message } of [...faultsOfRunOn(change, alone), ...without])
        faults.push(refusal("needs-added-tests", `Without the tests that this round added: ${message}`, path));
    }
    return [...firstFaults(faults, run.output), ...failedCommands(run.commands)];
  },
};
