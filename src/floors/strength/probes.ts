// Runs that ask whether some tests notice an edit.
import { memoised } from "../../cache.js";
import type { TestResult } from "../../runners/types.js";
import type { Results, Run, RunRequest } from "../types.js";

/** Work that yields the runs that it needs next, and is resumed with their results. */
export type Inquiry<Answer> = Generator<RunRequest[], Answer, Run[]>;

/** Takes an inquiry as far as the results go. The same results always lead to the same runs. */
export function follow<Answer>(inquiry: Inquiry<Answer>, results: Results): { due: RunRequest[]; answer?: Answer } {
  for (let step = inquiry.next(); ;) {
    if (step.done) return { due: [], answer: step.value };
    const due = step.value.filter(({ name }) => !results.has(name));
    if (due.length > 0) return { due };
    step = inquiry.next(step.value.map(({ name }) => results.get(name)!));
  }
}

/** Tests that passed on the head, and how to ask for them. */
export interface Selection {
  tests: readonly TestResult[];
  files: NonNullable<RunRequest["tests"]>;
  /** Whether the runner is given their names as well. */
  byName: boolean;
}

/** `files` are where the tests lie. They are used only if the report names no files. */
export function byName(tests: readonly TestResult[], files: readonly string[]): Selection {
  const named = tests.map(({ file }) => file);
  const all = [...new Set(named.includes("") ? files : named)];
  return { tests, files: all.length === 0 || all.includes("") ? "all" : all, byName: true };
}

/** Every test in the files of these is run. */
export const byFile = (tests: readonly TestResult[]): Selection => ({ ...byName(tests, []), byName: false });

const SPARE_MS = 15_000;

/** An emptied function can make a test wait for ever, so each run gets thrice the whole suite's time and a little more. */
export function probeOf(head: Run, { tests, files, byName }: Selection, untilFailure: boolean): Partial<RunRequest> {
  const only = byName ? tests.map(({ file, suite, name }) => ({ file, suite, name })) : undefined;
  // A test that fails on the head too would end the run before it has shown anything.
  const mayStop = untilFailure && head.suite.tests.every(({ status }) => status !== "failed");
  return { tests: files, probe: { only, untilFailure: mayStop }, timeoutMs: 3 * head.testsMs + SPARE_MS };
}

/** `broken`: the tree did not compile or load, or the run left no sound report. That says nothing of any test. */
export type Outcome = "failed" | "timed-out" | "passed" | "broken";

/** What a run shows of each of the tests, in their order. */
export function outcomesIn(run: Run, tests: readonly TestResult[]): Outcome[] {
  // As a rule few tests are asked about, and the report may hold 100,000.
  const statuses = new Map<string, TestResult["status"] | undefined>();
  for (const { id } of tests) statuses.set(id, undefined);
  for (const { id, status } of run.suite.tests) if (statuses.has(id)) statuses.set(id, status);
  const failed = run.suite.tests.filter(({ status }) => status === "failed");
  return tests.map(({ id, file, suite, name }) => {
    const status = statuses.get(id);
    if (status === "passed" || status === "failed") return status;
    // A test that fails early never starts its subtests.
    const isBelow = (outer: TestResult): boolean =>
      outer.file === file && [...outer.suite, outer.name].every((part, at) => part === [...suite, name][at]);
    if (failed.some(isBelow)) return "failed";
    return run.timedOut ? "timed-out" : "broken";
  });
}

const failedIn = memoised(
  ({ suite }: Run): Set<string> => new Set(suite.tests.flatMap(({ id, status }) => (status === "failed" ? id : []))),
);

/** Whether a run went to its end, and nothing failed in it that does not on the head. It may have skipped tests. */
export function isAsGreen(head: Run, { setup, suite }: Run): boolean {
  return (
    setup.every(({ passed }) => passed) &&
    suite.faults.length + suite.disagreements.length + (suite.cutShort?.length ?? 0) === 0 &&
    suite.unloaded.every(({ path }) => head.suite.unloaded.some((each) => each.path === path)) &&
    suite.tests.every((test) => test.status !== "failed" || failedIn(head).has(test.id))
  );
}

/** For a run that was asked for these tests. One that it left out, as a probe does a test of types, noticed nothing. */
export const outcomesAsked = (head: Run, run: Run, tests: readonly TestResult[]): Outcome[] =>
  isAsGreen(head, run) ? tests.map(() => "passed") : outcomesIn(run, tests);

/** An edit is noticed if one test fails, and passes only if all of them do. */
export function outcomeOf(outcomes: readonly Outcome[]): Outcome {
  return (["failed", "timed-out", "broken"] as const).find((each) => outcomes.includes(each)) ?? "passed";
}
