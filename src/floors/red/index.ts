import { isCode } from "../../paths/code-paths.js";
import { listsDependencies } from "../../paths/lockfiles.js";
import { hasRun, placeOf, testOf, titleOf } from "../../runners/identity.js";
import type { SuiteResult } from "../../runners/types.js";
import type { TestRef } from "../../source/types.js";
import { oneLine, some } from "../../text/plain.js";
import { failedCommands, faultsOfRunOn, HEAD, headRun, runFaults, suiteRun } from "../green/head-run.js";
import { absentFrom, lockedResults } from "../green/locked-tests.js";
import { newTitlesRun } from "../green/random-titles.js";
import { lockOf } from "../lock/changes.js";
import { mayRetire } from "../lock/grants.js";
import { refusal, type Change, type Finding, type Floor, type Results, type Run, type RunRequest } from "../types.js";
import { ownFilesOf } from "./own-files.js";
import { freshTests, ranWhole, retiredTests } from "./retired.js";
import { neverEnded, testFilesIn, testsToLock, type TestsToLock } from "./tests-to-lock.js";
import { failsTypeCheck, typeCheckRun } from "./type-tests.js";

const [ON_OLDER_CODE, ON_ORIGIN] = ["on-older-code", "on-origin"];
const MAX_TITLES_TO_ALLOW = 5;

/** Older code or data that a tests round changed. Red has to hold without that too, or breaking the code would do for red. */
function editedCode({ work, files, locks }: Change): string[] {
  const locked = new Set(locks.map(({ path }) => path));
  const edited = files.filter(
    ({ path, change }) => change !== "added" && !locked.has(path) && !listsDependencies(path),
  );
  return work.tests === "red" ? edited.map(({ path }) => path) : [];
}

/** Without its fix, the test of an endless loop or a crash never ends, and that may count as red. */
const mayNeverEnd = (change: Change, run: Run): boolean =>
  change.work.tests === "red" &&
  editedCode(change).length === 0 &&
  change.locks.every(({ role }) => role === "test") &&
  testsToLock(change)(run).isRed;

/** A test may also hang or crash by mistake, so the agent is sent back once to make sure. */
function askToConfirm({ raised, isLastAttempt }: Change, code: "tests-hang" | "tests-die", what: string): Finding[] {
  const message =
    `${what} If a test ${code === "tests-hang" ? "waits or loops" : "exits, crashes or hangs"} by mistake, mend it. ` +
    "If it does so only until the unit's code is there, leave it as it is, and that counts as red.";
  return raised.has(code) || isLastAttempt ? [] : [refusal(code, message)];
}

function faultsOfRedRun(change: Change, run: Run): Finding[] {
  if (!neverEnded(run) || !mayNeverEnd(change, run)) return faultsOfRunOn(change, run);
  const others = faultsOfRunOn(change, { ...run, suite: { ...run.suite, faults: [] } });
  return [...others, ...askToConfirm(change, run.timedOut ? "tests-hang" : "tests-die", run.suite.faults.join(" "))];
}

function faultsOfUnloaded(change: Change, run: Run): Finding[] {
  return testsToLock(change)(run).unloaded.flatMap(({ path, message, died, cause }) => {
    if (!("other" in cause)) return [];
    if (died && mayNeverEnd(change, run))
      return askToConfirm(change, "tests-die", `${path} did not finish: ${oneLine(message)}`);
    const why = `${path || "The suite"} does not load, and not for want of the unit's code: ${cause.other}`;
    return refusal("does-not-load", why, path || undefined);
  });
}

function judgeTrees(change: Change): Finding[] {
  const { work, testsBefore, testsAfter, grants } = change;
  if (work.tests === "red" && testFilesIn(change).length === 0)
    return [refusal("no-test-file", "No test file was added or changed.")];
  const before = new Set(testsBefore.map(placeOf));
  const added = testsAfter.filter((test) => !before.has(placeOf(test)));
  const onlySkips = added.length > 0 && added.every((test) => test.skipped && !mayRetire(grants, test));
  if (work.code || !onlySkips) return [];
  const message = "Every test that was added is skipped.";
  return [
    { code: "only-skips", severity: "wait", path: added[0]?.file, message, allow: added.map(({ name }) => name) },
  ];
}

/** Older tests that no longer run. Where part of the suite did not run, the report cannot tell. */
function vanishedTests(change: Change, suite: SuiteResult, retired: readonly string[]): TestRef[] {
  const { before } = change;
  const { tests } = suite;
  if (!ranWhole(before, suite)) return [];
  const excused = new Set(retired);
  const own = ownFilesOf(change);
  const ran = own && new Set([...own, ...tests.map(({ file }) => file)]);
  return absentFrom(tests.filter(hasRun), before.passed)
    .filter((id) => !excused.has(id))
    .map(testOf)
    .filter(({ file }) => ran?.has(file) ?? true);
}

/** One finding for each file. */
function removedTests({ files }: Change, gone: readonly TestRef[]): Finding[] {
  return [...new Set(gone.map(({ file }) => file))].map((file) => {
    const titles = gone.filter((test) => test.file === file).map(({ suite, name }) => [...suite, name].join(" > "));
    const isWhole =
      files.some(({ path, change }) => path === file && change === "removed") ||
      (file !== "" && titles.length > MAX_TITLES_TO_ALLOW);
    const message =
      `Older tests were removed, renamed or skipped${file && ` in ${file}`}: ${some(titles)}. ` +
      "No `Retires:` line of the plan names them.";
    const allow = isWhole ? [file] : [...new Set(titles)];
    return { code: "test-removed", severity: "wait", path: file || undefined, message, allow };
  });
}

/** Tests that pass at once may be for code that an earlier unit's builder wrote, unless this round wrote code itself. */
const mayBeBuiltAlready = ({ work, builtEarlier, files, locks }: Change, { isRed, locked }: TestsToLock): boolean =>
  work.tests === "red" &&
  !isRed &&
  locked.length > 0 &&
  builtEarlier.length > 0 &&
  files.every(
    ({ path }) =>
      listsDependencies(path) || locks.some((lock) => lock.path === path && !lock.part) || lockOf(path) === "mixed",
  );

/** Whether the tests pass at once, and fail without what earlier units built. */
export function isBuiltAlready(change: Change, written: TestsToLock, results: Results): boolean {
  const run = mayBeBuiltAlready(change, written) ? results.get(ON_ORIGIN) : undefined;
  return (
    !!run && runFaults(run).length === 0 && lockedResults(written.locked, change.before, run.suite).faults.length > 0
  );
}

/** Tests that pass at once may yet be red: without the earlier units' code, or in the type check. */
function runsForPassingTests(change: Change, written: TestsToLock, soFar: Results): RunRequest[] {
  if (change.origin && mayBeBuiltAlready(change, written)) {
    const restore = { from: change.origin, paths: change.builtEarlier };
    const onOrigin = suiteRun(change, ON_ORIGIN, "running the suite without the earlier units' code", { restore });
    if (!soFar.has(ON_ORIGIN) || isBuiltAlready(change, written, soFar)) return [onOrigin];
  }
  const mayTestTypes = change.work.tests === "red" && written.locked.length > 0 && editedCode(change).length === 0;
  return mayTestTypes ? typeCheckRun(change) : [];
}

function whyNotRed(change: Change, { locked, unloaded }: TestsToLock): Finding {
  if (unloaded.length > 0)
    return refusal(
      "no-test-names",
      "The tests do not load, and no test name can be read from them. Add stubs so that they run and fail.",
    );
  const unrun = freshTests(change).map(titleOf);
  if (locked.length === 0)
    return refusal(
      "no-test-ran",
      `No new or changed test ran${unrun.length > 0 ? `, not even ${some(unrun)}` : ""}. ` +
        "Put the tests where the runner finds them, and behind no skip, tag or condition.",
    );
  const code = change.files.map(({ path }) => path).filter((path) => isCode(path) && lockOf(path) !== "test");
  return refusal(
    "already-green",
    `Every new test passes before any code is written, so none proves the unit: ${some(locked.map(titleOf))}. ` +
      (code.length > 0 ? `If this round wrote the unit's code in ${some(code)}, leave only stubs there. ` : "") +
      'If the target branch has the behaviour already, reply "blocked" and say so: the plan must then make this a unit that only adds tests.',
  );
}

function judgeOlderCode(change: Change, { locked }: TestsToLock, run: Run): Finding[] {
  const broken = failedCommands(run.setup, "setup-fails");
  if (broken.length > 0 || lockedResults(locked, change.before, run.suite).faults.length > 0) return broken;
  const edited = editedCode(change);
  const message = `The tests fail only because this round changed ${some(edited)}. Leave working code alone.`;
  return [refusal("red-by-breaking-code", message, edited[0])];
}

function runsDue(change: Change, soFar: Results): RunRequest[] {
  const [head, paths] = [soFar.get(HEAD), editedCode(change)];
  const own = ownFilesOf(change);
  if (!head) return [{ ...headRun(change), ...(own && { title: "running the unit's tests", tests: own }) }];
  if (!testsToLock(change)(head).isRed) return runsForPassingTests(change, testsToLock(change)(head), soFar);
  const tree = { restore: { from: change.base, paths } };
  const onOlderCode = suiteRun(change, ON_OLDER_CODE, "running the suite on the older code", tree);
  return [...newTitlesRun(change, head), ...(paths.length > 0 ? [onOlderCode] : [])];
}

/** A tests round's tests fail for want of their code. Where the plan asks for no red, they only have to be sound. */
export const red: Floor = {
  name: "red",
  status: "tests",

  runs(change, soFar) {
    if (change.duty !== "tests") return [];
    // A `prepare` script may compile the tests too, which fails until their code is there.
    const setUpWithout = change.needsGreen ? undefined : { from: change.base, paths: testFilesIn(change) };
    return runsDue(change, soFar).map((run) => ({ ...run, setUpWithout }));
  },

  judge(change, results) {
    if (change.duty !== "tests") return [];
    const run = results.get(HEAD);
    if (!run) return judgeTrees(change);
    const needsRed = change.work.tests === "red";
    const isNewProject = change.before.bare && testFilesIn(change).length === 0 && !needsRed;
    const faults = isNewProject ? [] : faultsOfRedRun(change, run);
    if (faults.length > 0) return faults;

    const written = testsToLock(change)(run);
    const findings = faultsOfUnloaded(change, run);
    const isRed = written.isRed || failsTypeCheck(change, results) || isBuiltAlready(change, written, results);
    if (findings.length === 0 && needsRed && !isRed) findings.push(whyNotRed(change, written));
    if (needsRed) findings.push(...run.suite.disagreements.map((message) => refusal("report-disagrees", message)));
    const onOlderCode = results.get(ON_OLDER_CODE);
    if (findings.length === 0 && onOlderCode) findings.push(...judgeOlderCode(change, written, onOlderCode));

    const { retired, ungranted } = retiredTests(change, run.suite, written.unrun);
    const gone = ungranted.length > 0 ? ungranted : vanishedTests(change, run.suite, retired);
    return [...removedTests(change, gone), ...findings];
  },
};
