// Against code that looks up its tests' answers: the same scenarios with other values, which the builder never sees.
import { resultsOf, titleOf } from "../runners/identity.js";
import type { SuiteResult } from "../runners/types.js";
import type { DeclaredTest } from "../source/types.js";
import { clip, count, some } from "../text/plain.js";
import { knownFailures } from "./green/duplicate-names.js";
import { HEAD, runFaults } from "./green/head-run.js";
import { refusal, type Change, type Finding, type Floor, type Run } from "./types.js";

const [BLIND, FAILS] = ["blind-tests", "blind-test-fails"];

const note = (message: string): Finding[] => [{ code: "blind-tests", severity: "note", message }];

const passedAmong = (declared: readonly DeclaredTest[], { tests }: SuiteResult): number[] =>
  resultsOf(declared, tests).map((results) => results.filter(({ status }) => status === "passed").length);

/** A blind test may share its title with a locked one, so it ran only if more of that title pass than on the head. */
function faultsOf({ blind, blindTests, before }: Change, run: Run, head: Run): { title: string; detail?: string }[] {
  const broken = runFaults(run);
  if (broken.length > 0) return broken.map(({ message }) => ({ title: "(their run did not finish)", detail: message }));
  const known = knownFailures(before, run.suite);
  const failed = run.suite.tests.filter(
    (test) => test.status === "failed" && (test.file === "" ? !known.has(test) : Object.hasOwn(blind, test.file)),
  );
  const unloaded = run.suite.unloaded.filter(({ path }) => !before.unloaded.has(path));
  const faults = [
    ...failed.map((test) => ({ title: titleOf({ ...test, file: "" }), detail: test.message })),
    ...unloaded.map(({ message }) => ({ title: "(a file of them does not load)", detail: message })),
  ];
  if (faults.length > 0) return faults;
  const certain = blindTests.filter(({ maySkip }) => !maySkip);
  const [now, without] = [passedAmong(certain, run.suite), passedAmong(certain, head.suite)];
  return certain
    .filter((_, at) => now[at]! <= without[at]!)
    .map((test) => ({ title: titleOf({ ...test, file: "" }), detail: "It is not in the report, so it did not run." }));
}

/** Where the report names no files, they are the passes that the head's run did not have. */
function passedBlind({ blind, blindTests }: Change, { suite }: Run, head: Run): number {
  const named = suite.tests.filter(({ file }) => Object.hasOwn(blind, file));
  if (named.length > 0) return named.filter(({ status }) => status === "passed").length;
  const without = passedAmong(blindTests, head.suite);
  return passedAmong(blindTests, suite).filter((now, at) => now > without[at]!).length;
}

export const blindTests: Floor = {
  name: "blind",
  status: "tests",

  runs({ blind, needsGreen, before }) {
    const paths = Object.keys(blind);
    if (!needsGreen || paths.length === 0) return [];
    const title = "running the blind tests";
    return [{ name: BLIND, title, tree: { write: blind }, tests: paths, timeoutMs: before.deadlineMs }];
  },

  judge(change, results) {
    const [head, run] = [results.get(HEAD), results.get(BLIND)];
    if (!head || !change.needsGreen) return [];
    if (!run)
      return change.work.tests === "red" && change.locked.length > 0
        ? note("The tests' writer gave no blind tests.")
        : [];
    const faults = faultsOf(change, run, head);
    if (faults.length === 0) {
      const passed = passedBlind(change, run, head);
      if (passed === 0) return note("None of the blind tests ran: they were skipped, or the runner found none.");
      return note(`${count(passed, "blind test")}, which the builder never saw, passed too.`);
    }
    const titles = some([...new Set(faults.map(({ title }) => `"${title}"`))], 10);
    if (!change.raised.has(FAILS)) {
      const advice = 'Make the code right for every input, or reply "dispute" if it is right already.';
      return [refusal(FAILS, `Blind tests fail: ${titles}. They try the same scenarios with other values. ${advice}`)];
    }
    // Only the tests' writer reads this one.
    const details = clip(faults.map(({ detail }) => detail).join("\n"), 2000);
    return [{ ...refusal(FAILS, `Blind tests fail a second time: ${titles}.\n${details}`), inTests: true }];
  },
};
