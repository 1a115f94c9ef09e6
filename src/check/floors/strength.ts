// Strength, with the tests that the diff adds or edits in the place of a unit's.
import { floorAfterHead, ownOnHollow, ownTests, type TestFinding } from "../../floors/older-tests/new-forms.js";
import { conductFindings, editFindings, parseFindings, raisingNote } from "../../floors/strength/code-findings.js";
import { treeWith, widening } from "../../floors/strength/edits.js";
import type { ChangedFunction, StrengthFacts } from "../../floors/strength/facts.js";
import { withDataSpoiled } from "../../floors/strength/hollow.js";
import {
  isConclusive,
  isNoticed,
  measureEdits,
  noticesCode,
  selectionsFor,
  type Measure,
} from "../../floors/strength/measure.js";
import {
  outcomeOf,
  outcomesAsked,
  probeOf,
  type Inquiry,
  type Outcome,
  type Selection,
} from "../../floors/strength/probes.js";
import { unknownStrength, weakTests } from "../../floors/strength/test-findings.js";
import { isNewSince, stopsWork, type Change, type Finding, type Run } from "../../floors/types.js";
import { titleOf } from "../../runners/identity.js";
import { some } from "../../text/plain.js";

export const RED_TO_GREEN = "red-to-green";

/** Whether any test fails with all of these functions emptied. */
function* emptiedTogether(
  { texts }: StrengthFacts,
  head: Run,
  functions: readonly ChangedFunction[],
  selections: readonly Selection[],
): Inquiry<Outcome> {
  const tree = treeWith(texts, functions);
  for (const [at, selection] of selections.entries()) {
    const title = "emptying the added functions";
    const [run] = yield [{ name: `added-${at}`, title, tree, ...probeOf(head, selection, true) }];
    const outcome = outcomeOf(outcomesAsked(head, run!, selection.tests));
    if (outcome !== "passed") return outcome;
  }
  return "passed";
}

/** `tried` are the tests that each emptied function was already run against. */
function* untestedCode(
  facts: StrengthFacts,
  head: Run,
  own: Selection,
  { functions }: Measure,
  tried: readonly Selection[],
): Inquiry<Finding[]> {
  const added = facts.functions.filter(({ isAdded }) => isAdded);
  const outcomes = added.map((fn) => functions.get(fn)?.outcome);
  if (added.length === 0 || outcomes.some(isNoticed)) return [];
  // Only the whole suite can justify a wait, and a change that only adds files was tried on fewer tests.
  const all = widening(head, own, []);
  const isKnown =
    added.length === 1 && outcomes[0] === "passed" && tried.at(-1)?.tests.length === all.at(-1)?.tests.length;
  const outcome = isKnown ? "passed" : yield* emptiedTogether(facts, head, added, all);
  if (outcome !== "passed" && !(outcome === "broken" && outcomes.includes("passed"))) return [];
  const names = some(added.map(({ name, path }) => `\`${name}\` (${path})`));
  const message = `No test fails when every added function is emptied: ${names}.`;
  return [{ code: "untested-code", severity: "wait", path: added[0]!.path, line: added[0]!.line, message }];
}

function* judgeStrength(change: Change, head: Run): Inquiry<TestFinding[]> {
  const facts = change.strength!;
  const findings: TestFinding[] = [
    ...conductFindings(facts, () => false),
    ...raisingNote(facts),
    ...(yield* parseFindings(facts.unparsed, change.since)),
  ];
  if (findings.some((each) => stopsWork(each) && each.severity !== "wait")) return findings;

  const own = ownTests(change, head);
  const hollow = yield* withDataSpoiled(facts, head, own, yield* ownOnHollow(change, head));
  // A test that was only moved or renamed makes no claim about the change.
  const isMoved = own.tests.length > 0 && change.testsAfter.length <= change.testsBefore.length;
  const added = own.tests.filter((test) => isNewSince(change.before, test));
  const allPass = added.length > 0 && !isMoved && [...hollow.values()].every((outcome) => outcome === "passed");
  const selections = selectionsFor(change, head, own);
  const measure = yield* measureEdits(facts, head, selections, hollow);

  const notices = noticesCode(measure, own.tests);
  if (allPass && !notices)
    findings.push({ ...weakTests(added), severity: isConclusive(measure) ? "refuse" : "warning" });
  else if (added.length > 0 && !isMoved && !notices && facts.changesFunctions) findings.push(unknownStrength);

  for (const test of own.tests.filter((each) => hollow.get(each) === "failed" && !change.before.passed.has(each.id)))
    findings.push({
      code: RED_TO_GREEN,
      severity: "note",
      test: titleOf(test),
      message: `"${titleOf(test)}" fails without the change.`,
    });
  const untested = yield* untestedCode(facts, head, own, measure, selections);
  return [...findings, ...untested, ...editFindings(measure, false)];
}

export const anyStrength = floorAfterHead("strength", judgeStrength);
