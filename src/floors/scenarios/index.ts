import { memoised } from "../../cache.js";
import type { Scenario } from "../../plan/types.js";
import { hasRun, titleOf } from "../../runners/identity.js";
import type { TestResult } from "../../runners/types.js";
import type { TestRef } from "../../source/types.js";
import { HEAD } from "../green/head-run.js";
import { greenOf } from "../green/index.js";
import { testsToLock } from "../red/tests-to-lock.js";
import { refusal, type Finding, type Floor, type ScenariosOwed } from "../types.js";
import { coverageOf, type Coverage } from "./match.js";
import { lettersOf } from "./spelling.js";

/** A scenario, and the position of the unit that is to prove it. */
type Owned = Scenario & { unit?: number };

/** A reviewed, locked test. One that a fix locked belongs to no unit. */
type UnitTest = TestRef & Pick<TestResult, "status"> & { units: readonly number[] };

export interface ScenarioRow<S extends Owned = Owned> {
  scenario: S;
  tests: TestRef[];
  result: "passed" | "missing" | "manual" | "outside" | "unchecked";
  nearest?: string;
}

function provingTests({ unit }: Owned, carriers: readonly UnitTest[]): UnitTest[] {
  const passed = carriers.filter(({ status }) => status === "passed");
  const isOwn = ({ units }: UnitTest): boolean => units.includes(unit ?? 0);
  if (passed.some(isOwn)) return passed.filter(isOwn);
  // Where a later tests round moved or renamed the unit's own test, its successor counts.
  if (carriers.some(isOwn)) return passed;
  return passed.filter(({ units }) => units.length === 0);
}

/** The programs that do a kind of check. A script is as a rule named after its kind. */
const DOES: Partial<Record<string, RegExp>> = {
  lint: /lint|ruff|rubocop|clippy|flake8|\bvet\b|biome/,
  "type check": /type|\btsc\b|mypy|pyright/,
};

/** What has held on the assembled head. `checks` is absent until the head has been green. */
export interface Held {
  commands: boolean;
  checks?: readonly string[];
}

function resultOfKept(keeps: string, { checks }: Held): ScenarioRow["result"] {
  if (!checks) return "missing";
  const isRun = (command: string): boolean => DOES[keeps]?.test(command) ?? command.includes(keeps);
  return keeps === "tests" || checks.some(isRun) ? "passed" : "unchecked";
}

/** Each of a plan's scenarios, with what proves it on the assembled head. */
export function scenarioRows<S extends Owned>(
  all: readonly S[],
  tests: readonly UnitTest[],
  held: Held,
): ScenarioRow<S>[] {
  return coverageOf(all, tests).map(({ scenario, tests: carriers, nearest }): ScenarioRow<S> => {
    if (scenario.proof) return { scenario, tests: [], result: scenario.proof };
    if (scenario.command) return { scenario, tests: [], result: held.commands ? "passed" : "missing" };
    if (scenario.keeps) return { scenario, tests: [], result: resultOfKept(scenario.keeps, held) };
    const proving = provingTests(scenario, carriers);
    return { scenario, tests: proving, result: proving.length > 0 ? "passed" : "missing", nearest };
  });
}

export const unprovedScenario = ({
  scenario: { id, name },
  nearest,
}: Pick<ScenarioRow, "scenario" | "nearest">): Finding =>
  refusal(
    "scenario-without-test",
    `No test of this unit has the scenario "${name}" in its title. Add that name, or the id ${id}.${nearest ? ` The nearest is "${nearest}".` : ""}`,
  );

const skippedScenario = ({ name }: Scenario, test: TestRef): Finding =>
  refusal(
    "scenario-without-test",
    `The test of the scenario "${name}" was skipped in a clean checkout: ${titleOf(test)}. Make it run there.`,
    test.file || undefined,
  );

const spellingOf = memoised(({ name }: Scenario): string => lettersOf(name));

/** Each of the unit's scenarios, with those of `tests` that carry it. Its cost does not grow with the plan. */
export function ownCoverage<T extends TestRef>(
  { own, others }: ScenariosOwed,
  tests: readonly T[],
): Coverage<Scenario, T>[] {
  // Another unit's scenario can claim a test only if its name holds the name of one of these.
  const rivals = others.filter((other) => own.some((each) => spellingOf(other).includes(spellingOf(each))));
  const passed = tests.map((test) => ({ ...test, status: "passed" as const }));
  return coverageOf([...own, ...rivals], passed).slice(0, own.length);
}

/** For one unit, so that a gap shows before its code is paid for. */
export const scenarios: Floor = {
  name: "scenarios",
  status: "scenarios",
  judge(change, results) {
    const run = results.get(HEAD);
    const { own, earlierTests } = change.scenarios;
    if (!run || own.length === 0) return [];
    const tests = change.needsGreen ? greenOf(change)(run).own.tests : testsToLock(change)(run).locked;
    // A computed title is known only once its test runs.
    if (tests.some((test) => "dynamic" in test && test.dynamic)) return [];
    const rows = ownCoverage(change.scenarios, [...tests, ...earlierTests]);
    if (rows.every(({ result }) => result !== "missing")) return [];
    const skipped = ownCoverage(
      change.scenarios,
      run.suite.tests.filter((test) => !hasRun(test)),
    );
    return rows.flatMap((row, at) => {
      if (row.result !== "missing") return [];
      const [test] = skipped[at]!.tests;
      return test ? skippedScenario(row.scenario, test) : unprovedScenario(row);
    });
  },
};
