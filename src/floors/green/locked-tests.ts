import { hasRun, isLaterDuplicate, placeOf, resultsOf, titleOf } from "../../runners/identity.js";
import type { SuiteResult, TestResult } from "../../runners/types.js";
import type { TestRef } from "../../source/types.js";
import { clip } from "../../text/plain.js";
import { isNewSince, refusal, type Baseline, type Finding, type LockedTest } from "../types.js";
import { knownFailures } from "./duplicate-names.js";

/** The code of every finding about a locked test. Those get no second chance. */
export const LOCKED_TEST_FAILS = "locked-test-fails";

export const describeResult = ({ status, message, ...test }: TestResult): string =>
  `"${titleOf(test)}" ${status === "failed" ? "fails" : "was skipped"}${message ? `: ${clip(message, 1000)}` : "."}`;

/** The ids that no result has. As a rule there are none, which counting shows sooner than a set of 100,000. */
export function absentFrom(results: readonly TestResult[], ids: ReadonlySet<string>): string[] {
  if (results.filter(({ id }) => ids.has(id)).length === ids.size) return [];
  const present = new Set(results.map(({ id }) => id));
  return [...ids].filter((id) => !present.has(id));
}

/** Of the results that have a new test's name, those that no older test of that name accounts for. */
function newAmong(found: readonly TestResult[], before: Baseline, known: ReadonlySet<TestResult>): TestResult[] {
  if (!found.some((test) => hasRun(test) && isNewSince(before, test)))
    return found.filter(({ status }) => status === "skipped");
  const isOlder = (test: TestResult): boolean =>
    before.passed.has(test.id) ||
    known.has(test) ||
    (test.status === "skipped" && test.file === "" && isLaterDuplicate(test));
  return found.filter((test) => !isOlder(test));
}

export interface LockedResults {
  tests: TestResult[];
  faults: Finding[];
}

/** The report's entries for the locked tests, and what is wrong with them. */
export function lockedResults(locked: readonly LockedTest[], before: Baseline, suite: SuiteResult): LockedResults {
  const ids = new Set(locked.map(({ id }) => id));
  const byId = new Map(suite.tests.filter(({ id }) => ids.has(id)).map((test) => [test.id, test]));
  const known = knownFailures(before, suite);
  const fromSource = locked.filter(({ id }) => id === undefined);
  const declared = fromSource.map((test) => ({ ...test, dynamic: test.dynamic === true }));
  const matches = new Map(resultsOf(declared, suite.tests).map((results, index) => [fromSource[index], results]));
  const silent = new Set(suite.silent);

  const resultsFor = (test: LockedTest): TestResult[] => {
    // The locked file ran no tests, so a passing test with this name is a copy.
    if (test.file !== "" && !test.dynamic && silent.has(test.file)) return [];
    if (test.id === undefined)
      return test.added ? newAmong(matches.get(test) ?? [], before, known) : (matches.get(test) ?? []);
    const result = byId.get(test.id);
    if (!result || !known.has(result) || before.failing.has(test.id)) return result ? [result] : [];
    const namesakes = suite.tests.filter((each) => placeOf(each) === placeOf(result));
    return newAmong(namesakes, before, known);
  };

  const tests = new Set<TestResult>();
  const faults: Finding[] = [];
  const fault = ({ file }: TestRef, what: string): void =>
    void faults.push(refusal(LOCKED_TEST_FAILS, `The locked test ${what}`, file || undefined));
  const counts = new Map<string, number>();
  for (const test of locked) {
    const results = resultsFor(test);
    // Two locked tests of one name need two results.
    const key = results[0]?.id ?? "";
    const wanted = test.dynamic ? 1 : (counts.get(key) ?? 0) + 1;
    counts.set(key, wanted);
    if (results.length < wanted) fault(test, `"${titleOf(test)}" is not in the report, so it did not run.`);
    for (const result of results) tests.add(result);
  }
  for (const test of tests) if (test.status !== "passed") fault(test, describeResult(test));
  return { tests: [...tests], faults };
}
