import type { FrozenTest } from "../../pipeline/record/results.js";
import { hasRun, isLaterTwin, placeOf, resultsOf, titleOf } from "../../runners/identity.js";
import type { SuiteResult, TestResult } from "../../runners/types.js";
import { clip } from "../../text/plain.js";
import type { Expected, Terms } from "../types.js";
import { knownFailures } from "./duplicate-names.js";

/** How every fault of a frozen test begins. */
export const LOCKED_TEST = "The locked test";

export const describeResult = ({ status, message, ...test }: TestResult): string =>
  `"${titleOf(test)}" ${status === "failed" ? "fails" : "was skipped"}${message ? `: ${clip(message, 1000)}` : "."}`;

/** The ids that no result has. As a rule there are none, which counting shows sooner than a set of 100,000. */
export function absentFrom(results: readonly TestResult[], ids: ReadonlySet<string>): string[] {
  if (results.filter(({ id }) => ids.has(id)).length === ids.size) return [];
  const present = new Set(results.map(({ id }) => id));
  return [...ids].filter((id) => !present.has(id));
}

/** Of the results that have a new test's name, those that no older test of that name accounts for. */
function newAmong(
  found: readonly TestResult[],
  { passed, failing }: Expected,
  known: ReadonlySet<TestResult>,
): TestResult[] {
  const ran = found.filter(hasRun);
  if (ran.every(({ id }) => passed.has(id) || failing.has(id)))
    return found.filter(({ status }) => status === "skipped");
  const isOlderTwin = (test: TestResult): boolean =>
    passed.has(test.id) || known.has(test) || (test.status === "skipped" && test.file === "" && isLaterTwin(test));
  return found.filter((test) => !isOlderTwin(test));
}

export interface FrozenResults {
  tests: TestResult[];
  faults: string[];
}

/** The report's entries for the frozen tests, and what is wrong with them. They get no second chance. */
export function frozenResults({ frozen, expected }: Terms, suite: SuiteResult): FrozenResults {
  const ids = new Set(frozen.map(({ id }) => id));
  const byId = new Map(suite.tests.filter(({ id }) => ids.has(id)).map((test) => [test.id, test]));
  const known = knownFailures(expected, suite);
  const fromSource = frozen.filter(({ id }) => id === undefined);
  const declared = fromSource.map((test) => ({ ...test, dynamic: test.dynamic === true, skipped: false, source: "" }));
  const matches = new Map(resultsOf(declared, suite.tests).map((results, index) => [fromSource[index], results]));

  const silent = new Set(suite.silent);
  const resultsFor = (test: FrozenTest): TestResult[] => {
    // Whatever has this test's name, it came from another file.
    if (test.file !== "" && !test.dynamic && silent.has(test.file)) return [];
    if (test.id === undefined)
      return test.added ? newAmong(matches.get(test) ?? [], expected, known) : (matches.get(test) ?? []);
    const result = byId.get(test.id);
    if (!result || !known.has(result) || expected.failing.has(test.id)) return result ? [result] : [];
    return newAmong(
      suite.tests.filter((each) => placeOf(each) === placeOf(result)),
      expected,
      known,
    );
  };

  const tests = new Set<TestResult>();
  const faults: string[] = [];
  const twins = new Map<string, number>();
  for (const test of frozen) {
    const results = resultsFor(test);
    // Two frozen tests of one name need two results.
    const key = results[0]?.id ?? "";
    const wanted = test.dynamic ? 1 : (twins.get(key) ?? 0) + 1;
    twins.set(key, wanted);
    if (results.length < wanted) faults.push(`"${titleOf(test)}" is not in the report, so it did not run.`);
    for (const result of results) tests.add(result);
  }
  faults.push(...[...tests].filter(({ status }) => status !== "passed").map(describeResult));
  return { tests: [...tests], faults: faults.map((fault) => `${LOCKED_TEST} ${fault}`) };
}
