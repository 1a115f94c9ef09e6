import type { TestResult } from "../../runners/types.js";
import { HEAD } from "../green/head-run.js";
import { greenOf } from "../green/index.js";
import { stopsWork, type Change, type Finding, type Floor, type Run } from "../types.js";
import { conductFindings, editFindings, parseFindings, raisingNote, UNNOTICED } from "./code-findings.js";
import type { StrengthFacts } from "./facts.js";
import { runHollow, withDataSpoiled } from "./hollow.js";
import { isConclusive, isNoticed, measureEdits, noticesCode, selectionsFor } from "./measure.js";
import { byName, follow, type Inquiry, type Outcome, type Selection } from "./probes.js";
import {
  scenarioNote,
  flawFinding,
  scenarioTests,
  unknownStrength,
  weakTests,
  type ScenarioTests,
} from "./test-findings.js";

const MAX_RUN_ALONE = 3;

/**
 * Scenarios whose tests all have a flaw in their source, and pass on the hollow tree. A test that only calls the code
 * is sound where it fails there, as the test of a crash does.
 */
function* emptyScenarios(
  facts: StrengthFacts,
  head: Run,
  own: Selection,
  scenarios: readonly ScenarioTests[],
  hollow: ReadonlyMap<TestResult, Outcome>,
): Inquiry<Finding[]> {
  const findings: Finding[] = [];
  for (const [at, scenario] of scenarios.filter(({ flawed }) => flawed).entries()) {
    const { tests, flawed } = scenario;
    // A run that is ended leaves no report, so another test may have been the one that hung.
    const isInDoubt = tests.length < own.tests.length && tests.some((test) => hollow.get(test) === "timed-out");
    const alone =
      isInDoubt && at < MAX_RUN_ALONE && (yield* runHollow(facts.hollow, head, { ...own, tests }, `alone-${at}`));
    const failsByChance = facts.abortsWhenHollow || flawed!.failsOnlyByChance;
    if (failsByChance || !tests.some((test) => isNoticed((alone || hollow).get(test))))
      findings.push(flawFinding(scenario, flawed!));
  }
  return findings;
}

function* judgeTests(change: Change, facts: StrengthFacts, head: Run): Inquiry<Finding[]> {
  const {
    own: { tests },
    locked,
  } = greenOf(change)(head);
  // Work without tests of its own is measured on the assembled head.
  if (tests.length === 0) return [];
  const own = byName(
    tests,
    locked.map(({ file }) => file),
  );
  const inTests = (findings: Finding[]): Finding[] =>
    findings.map((each) => ({ ...each, inTests: change.duty === "code" }));
  const scenarios = scenarioTests(change.scenarios, tests, facts);
  const needsRed = change.work.tests === "red";

  const hollow = yield* withDataSpoiled(facts, head, own, yield* runHollow(facts.hollow, head, own));
  const allPass = [...hollow.values()].every((outcome) => outcome === "passed");
  // The head is then its own hollow tree, so the red came from chance or from something that was undone since.
  const passWithoutCode = facts.changesOnlyTests && change.duty === "code";
  if ((allPass || passWithoutCode) && needsRed) return inTests([weakTests(tests)]);
  const empty = yield* emptyScenarios(facts, head, own, scenarios, hollow);
  if (empty.length > 0) return inTests(empty);

  const measure = yield* measureEdits(facts, head, selectionsFor(change, head, own), hollow);
  const notices = noticesCode(measure, tests);
  // A refactoring's tests pass on the older code by design, so they have to notice an emptied function instead.
  if (allPass && !notices && isConclusive(measure)) return inTests([weakTests(tests)]);

  const hasCode = facts.changesProduct;
  const mayAsk =
    change.author === "agent" && change.duty === "code" && !change.isLastAttempt && !change.raised.has(UNNOTICED);
  return [
    ...(hasCode && !notices && !allPass ? [unknownStrength] : []),
    ...editFindings(measure, mayAsk),
    ...scenarios.map((scenario) => scenarioNote(scenario, measure, hasCode)),
  ];
}

function* judgeRuns(change: Change, facts: StrengthFacts, head: Run): Inquiry<Finding[]> {
  const unparsed = yield* parseFindings(facts.unparsed, change.since);
  return unparsed.some(stopsWork) ? unparsed : [...unparsed, ...(yield* judgeTests(change, facts, head))];
}

/** The tests notice the code, and the code does not notice the tests. */
export const strength: Floor = {
  name: "strength",
  status: "tests",

  runs(change, soFar) {
    const head = soFar.get(HEAD);
    return change.strength && head ? follow(judgeRuns(change, change.strength, head), soFar).due : [];
  },

  judge(change, results) {
    const { strength: facts, author, allowed } = change;
    if (!facts) return [];
    const head = results.get(HEAD);
    const conduct = conductFindings(facts, (path) => author === "person" || allowed.includes(path));
    return [
      ...conduct,
      ...raisingNote(facts),
      ...((head && follow(judgeRuns(change, facts, head), results).answer) ?? []),
    ];
  },
};
