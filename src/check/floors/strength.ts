// Strength, with the tests that the diff adds or edits in the place of a unit's.
import {
  floorAfterHead,
  isNewSince,
  ownOnHollow,
  ownTests,
  type TestFinding,
} from "../../floors/older-tests/new-forms.js";
import { testFilesIn } from "../../floors/red/tests-to-lock.js";
import { conductFindings, editFindings, parseFindings } from "../../floors/strength/code-findings.js";
import { widening } from "../../floors/strength/edits.js";
import type { ChangedFunction, StrengthFacts } from "../../floors/strength/facts.js";
import { emptiedFor, isNoticed, measureEdits, type Measure } from "../../floors/strength/measure.js";
import {
  outcomeOf,
  outcomesIn,
  probeOf,
  type Inquiry,
  type Outcome,
  type Selection,
} from "../../floors/strength/probes.js";
import { unknownStrength, weakTests } from "../../floors/strength/test-findings.js";
import { stopsWork, type Change, type Finding, type Run } from "../../floors/types.js";
import { titleOf } from "../../runners/identity.js";
import { edited } from "../../source/strength-table.js";
import { some } from "../../text/plain.js";

export const RED_TO_GREEN = "red-to-green";

/** The runs that can only add to a list get this share of the suite's time, and at least a few seconds. */
const [SHARE_OF_SUITE, LEAST_MS] = [0.25, 3000];

/** Whether any test fails with all of these functions emptied. */
function* emptiedTogether(
  { texts }: StrengthFacts,
  head: Run,
  functions: readonly ChangedFunction[],
  selections: readonly Selection[],
): Inquiry<Outcome> {
  const write: Record<string, string> = {};
  for (const path of new Set(functions.map((fn) => fn.path))) {
    const all = functions.flatMap((fn) => (fn.path === path ? fn.emptied[0]! : [])).sort((a, b) => a.from - b.from);
    // Each function repeats the edit that turns the type check off, and an inner one may lie in another's edit.
    const edits = all.filter((edit, at) =>
      all.slice(0, at).every(({ from, to }) => edit.from > from && edit.from >= to),
    );
    write[path] = edited(texts.get(path)!, edits);
  }
  for (const [at, selection] of selections.entries()) {
    const title = "emptying the added functions";
    const [run] = yield [{ name: `added-${at}`, title, tree: { write }, ...probeOf(head, selection, true) }];
    const outcome = outcomeOf(outcomesIn(run!, selection.tests));
    if (outcome !== "passed") return outcome;
  }
  return "passed";
}

function* untestedCode(facts: StrengthFacts, head: Run, own: Selection, { functions }: Measure): Inquiry<Finding[]> {
  const added = facts.functions.filter(({ isAdded }) => isAdded);
  const outcomes = added.map((fn) => functions.get(fn)?.outcome);
  if (added.length === 0 || outcomes.some(isNoticed)) return [];
  const isKnown = added.length === 1 && outcomes[0] !== "untried";
  const outcome = isKnown ? outcomes[0] : yield* emptiedTogether(facts, head, added, widening(head, own, []));
  if (outcome !== "passed" && !(outcome === "broken" && outcomes.includes("passed"))) return [];
  const names = some(added.map(({ name, path }) => `\`${name}\` (${path})`));
  const message = `No test fails when every added function is emptied: ${names}.`;
  return [{ code: "untested-code", severity: "wait", path: added[0]!.path, line: added[0]!.line, message }];
}

function* judgeStrength(change: Change, head: Run): Inquiry<TestFinding[]> {
  const facts = change.strength!;
  const findings: TestFinding[] = [
    ...conductFindings(facts, () => false),
    ...(yield* parseFindings(facts.unparsed, change.since)),
  ];
  if (findings.some((each) => stopsWork(each) && each.severity !== "wait")) return findings;

  const own = ownTests(change, head);
  const hollow = yield* ownOnHollow(change, head);
  // A test that was only moved or renamed makes no claim about the change.
  const isMoved = own.tests.length > 0 && change.testsAfter.length <= change.testsBefore.length;
  const added = own.tests.filter((test) => isNewSince(change.before, test));
  const allPass = added.length > 0 && !isMoved && [...hollow.values()].every((outcome) => outcome === "passed");
  // Only an emptied function can then tell a refactoring's test from an empty one, so that search is not cut short.
  const budgetMs = allPass ? undefined : Math.max(LEAST_MS, SHARE_OF_SUITE * head.testsMs);
  const measure = yield* measureEdits(facts, head, own, testFilesIn(change), hollow, budgetMs);

  const bites = [...hollow.values()].some(isNoticed) || own.tests.some((test) => emptiedFor(measure.functions, test));
  if (allPass && !bites) {
    const tried = [...measure.functions.values()];
    const isSettled = tried.length > 0 && tried.every(({ outcome, by }) => outcome === "passed" || by.length > 0);
    findings.push({ ...weakTests(added), severity: isSettled ? "refuse" : "warning" });
  } else if (added.length > 0 && !isMoved && !bites && facts.changesFunctions) findings.push(unknownStrength);

  for (const test of own.tests.filter((each) => hollow.get(each) === "failed" && !change.before.passed.has(each.id)))
    findings.push({
      code: RED_TO_GREEN,
      severity: "note",
      test: titleOf(test),
      message: `"${titleOf(test)}" fails without the change.`,
    });
  return [...findings, ...(yield* untestedCode(facts, head, own, measure)), ...editFindings(measure, false)];
}

export const anyStrength = floorAfterHead("strength", judgeStrength);
