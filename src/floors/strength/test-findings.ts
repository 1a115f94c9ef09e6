// What the floor says of a unit's tests.
import { titleOf } from "../../runners/identity.js";
import type { TestResult } from "../../runners/types.js";
import { some } from "../../text/plain.js";
import { declarationsById } from "../red/tests-to-lock.js";
import { ownCoverage } from "../scenarios/index.js";
import { refusal, type Finding, type ScenariosOwed } from "../types.js";
import type { FlawedTest, StrengthFacts } from "./facts.js";
import { emptiedFor, isNoticed, type Measure } from "./measure.js";

const HOLLOW =
  "the hollow tree, where the new functions return at once, the changed code is put back, and added names and data stay";

export interface ScenarioTests {
  id: string;
  name: string;
  tests: TestResult[];
  /** Set where the source shows a flaw in every one of them. */
  flawed?: FlawedTest;
}

export function scenarioTests(
  owed: ScenariosOwed,
  own: readonly TestResult[],
  { flawedTests }: StrengthFacts,
): ScenarioTests[] {
  const flaws = declarationsById(flawedTests, own);
  return ownCoverage(owed, own).flatMap(({ scenario: { id, name }, tests: carriers }) => {
    const ids = new Set(carriers.map((test) => test.id));
    const tests = own.filter((test) => ids.has(test.id));
    const flawed = tests.every((test) => flaws.has(test.id)) ? flaws.get(tests[0]?.id ?? "") : undefined;
    return tests.length > 0 ? { id, name, tests, flawed } : [];
  });
}

export const flawFinding = ({ name }: ScenarioTests, { file, line, flaw }: FlawedTest): Finding =>
  refusal(
    "empty-test",
    `The test of the scenario "${name}" (${file}:${line}) ${flaw}, so it proves nothing of the unit's code. ` +
      "Make it call the product and assert on the result. If the scenario is that nothing happens, assert that.",
    file,
    line,
  );

export const weakTests = (tests: readonly TestResult[]): Finding =>
  refusal(
    "hollow-tests",
    `No test notices the code. These all pass on ${HOLLOW}: ${some(tests.map((test) => `"${titleOf(test)}"`))}. ` +
      "Assert on a result that only the real code gives.",
    tests[0]?.file || undefined,
  );

export const unknownStrength: Finding = {
  code: "strength-unknown",
  severity: "note",
  message:
    "The change's behaviour could not be taken out so that its tests still compile and load, so their strength is unknown.",
};

/** A note on whether a scenario's test was seen to fail without its code. */
export function scenarioNote({ id, tests }: ScenarioTests, { hollow, functions }: Measure, hasCode: boolean): Finding {
  const note = (code: string, message: string): Finding => ({ code, severity: "note", scenario: id, message });
  const outcomes = tests.map((test) => hollow.get(test));
  if (outcomes.includes("failed")) return note("fails-hollow", "fails without the code");
  const [emptied] = tests.flatMap((test) => emptiedFor(functions, test) ?? []);
  if (emptied) return note("fails-emptied", `fails when ${emptied.name} is emptied`);
  if (outcomes.some(isNoticed)) return note("hangs-hollow", "its unit's tests do not finish without the code");
  if (!hasCode) return note("guard", "a guard: its unit changes no code");
  if (outcomes.every((outcome) => outcome === "passed"))
    return note("guard", "a guard: passes with the functions taken out too");
  return note("bite-unknown", "unknown: does not load without the code");
}
