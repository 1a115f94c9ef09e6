// The tests that a change without a plan added or edited, and what they do on the hollow tree.
import { resultsOf } from "../../runners/identity.js";
import type { TestResult } from "../../runners/types.js";
import { HEAD } from "../green/head-run.js";
import { freshTests } from "../red/retired.js";
import { testFilesIn } from "../red/tests-to-lock.js";
import { runHollow } from "../strength/hollow.js";
import { byName, follow, type Inquiry, type Outcome, type Selection } from "../strength/probes.js";
import type { Change, Finding, Floor, Results, Run } from "../types.js";

/** A finding about one test, with its title. */
export type TestFinding = Finding & { test?: string };

/** Those that pass on the head, and were edited or did not pass on the base. */
export function ownTests(change: Change, head: Run): Selection {
  const passing = head.suite.tests.filter(({ status }) => status === "passed");
  const edited = new Set(resultsOf(freshTests(change), passing).flat());
  return byName(
    passing.filter((test) => edited.has(test) || !change.before.passed.has(test.id)),
    testFilesIn(change),
  );
}

/** The floors that ask for this share its runs. */
export const ownOnHollow = (change: Change, head: Run): Inquiry<Map<TestResult, Outcome>> =>
  runHollow(change.strength?.hollow ?? [], head, ownTests(change, head));

/** A floor whose runs all follow from the head's. */
export function floorAfterHead(name: string, inquire: (change: Change, head: Run) => Inquiry<TestFinding[]>): Floor {
  const followed = (change: Change, results: Results): ReturnType<typeof follow<TestFinding[]>> => {
    const head = results.get(HEAD);
    return head ? follow(inquire(change, head), results) : { due: [] };
  };
  return {
    name,
    status: "tests",
    runs: (change, soFar) => followed(change, soFar).due,
    judge: (change, results) => followed(change, results).answer ?? [],
  };
}
