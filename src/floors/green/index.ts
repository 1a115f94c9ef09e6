import type { Failure } from "../../pipeline/record/results.js";
import { testOf, titleOf } from "../../runners/identity.js";
import type { SuiteResult, TestResult } from "../../runners/types.js";
import { clip, some, tail } from "../../text/plain.js";
import { commandFaults, failing, proofFaults, type Diff, type Proof, type Terms } from "../types.js";
import { knownFailures, swappedTwins } from "./duplicate-names.js";
import { absentFrom, describeResult, frozenResults, type FrozenResults } from "./locked-tests.js";

const MAX_SHOWN = 10;
// A crate does not compile without a module that it declares.
const RUST_MODULE = /(^|\/)src\/.*\.rs$/;

/** Older tests that fail in this run, and so earn one more. */
export const olderFailures = ({ expected, frozen }: Terms, suite: SuiteResult): TestResult[] => {
  const own = new Set(frozen.map(({ id }) => id));
  return suite.tests.filter(({ id, status }) => status === "failed" && expected.passed.has(id) && !own.has(id));
};

/**
 * The test files that a code round added. The older tests must pass without them: a twin in one could answer for a
 * locked test, and where tests share a process, one could patch the code or be the only place where it exists.
 */
export function newTestFiles({ order, frozen, expected }: Terms, diff: Diff, suite: SuiteResult): string[] {
  const mustPass = frozen.length > 0 || suite.tests.some(({ id }) => expected.passed.has(id));
  if (order.duty !== "code" || order.author !== "agent" || !mustPass) return [];
  return diff.locks
    .filter(({ role, change, part, path }) => role === "test" && change === "added" && !part && !RUST_MODULE.test(path))
    .map(({ path }) => path);
}

function faultsOfRun(terms: Terms, suite: SuiteResult, frozen: FrozenResults, excused: ReadonlySet<string>): string[] {
  const { passed, unloaded } = terms.expected;
  const known = knownFailures(terms.expected, suite);
  const own = new Set(frozen.tests);
  const gone = absentFrom(suite.tests, passed)
    .filter((id) => !excused.has(id))
    .map((id) => `"${titleOf(testOf(id))}"`);
  const isWrong = (test: TestResult): boolean =>
    !excused.has(test.id) &&
    (passed.has(test.id) ? test.status !== "passed" : test.status === "failed" && !known.has(test));
  return [
    ...suite.faults,
    ...suite.unloaded
      .filter(({ path }) => !unloaded.has(path))
      .map(({ path, message }) => `${path || "The suite"} does not load: ${clip(message, 2000)}`),
    ...frozen.faults,
    ...suite.tests.filter((test) => !own.has(test) && isWrong(test)).map(describeResult),
    ...(gone.length > 0 ? [`Tests that passed before are gone from the report: ${some(gone)}.`] : []),
    ...swappedTwins(terms.expected, suite),
    ...suite.disagreements,
  ];
}

export function firstFaults(faults: readonly string[], output: string): Failure[] {
  const more = faults.length > MAX_SHOWN ? [`And ${faults.length - MAX_SHOWN} more.`] : [];
  const printed = faults.length > 0 && output.trim() ? [`The suite printed:\n${tail(output.trim(), 3000)}`] : [];
  return failing("green", [...faults.slice(0, MAX_SHOWN), ...more, ...printed]);
}

export interface Green {
  failures: Failure[];
  tests: TestResult[];
  flaky: string[];
}

/** `retired` are older tests that this very round was allowed to remove. */
export function green(terms: Terms, diff: Diff, proof: Proof, retired: readonly string[]): Green {
  const { suite, again, withoutNewTests } = proof;
  const unproved = proofFaults(proof, diff.commit);
  if (unproved.length > 0) return { failures: failing("green", unproved), tests: [], flaky: [] };

  const frozen = frozenResults(terms, suite);
  const { tests } = frozen;
  const passedAgain = new Set(again?.tests.filter(({ status }) => status === "passed").map(({ id }) => id));
  const flaky = olderFailures(terms, suite).filter((test) => passedAgain.has(test.id) && !tests.includes(test));
  const excused = new Set([...retired, ...flaky.map(({ id }) => id)]);
  const faults = faultsOfRun(terms, suite, frozen, excused);

  if (faults.length === 0 && newTestFiles(terms, diff, suite).length > 0) {
    const alone = withoutNewTests
      ? faultsOfRun(terms, withoutNewTests, frozenResults(terms, withoutNewTests), excused)
      : ["the suite was not run."];
    faults.push(...alone.map((fault) => `Without the test files that this round added, ${fault}`));
  }
  const failures = [...firstFaults(faults, proof.output), ...failing("green", commandFaults(proof.commands))];
  return { failures, tests, flaky: flaky.map(({ id }) => id) };
}
