import type { TiedScenario } from "../../pipeline/record/approved.js";
import type { Failure } from "../../pipeline/record/results.js";
import type { TestRef, TestResult } from "../../runners/types.js";
import { failing, type Terms } from "../types.js";
import { coverageOf } from "./match.js";

/** A reviewed, locked test. One that a fix froze belongs to no unit. */
type LockedTest = TestRef & Pick<TestResult, "status"> & { units: readonly number[] };

export interface ScenarioRow {
  scenario: TiedScenario;
  tests: TestRef[];
  result: "passed" | "missing" | "manual" | "outside";
  nearest?: string;
}

function provingTests({ unit }: TiedScenario, carriers: readonly LockedTest[]): LockedTest[] {
  const passed = carriers.filter(({ status }) => status === "passed");
  const isOwn = ({ units }: LockedTest): boolean => units.includes(unit ?? 0);
  if (passed.some(isOwn)) return passed.filter(isOwn);
  // Where a later tests round moved or renamed the unit's own test, its successor counts.
  if (carriers.some(isOwn)) return passed;
  return passed.filter(({ units }) => units.length === 0);
}

export function scenarioRows(
  scenarios: readonly TiedScenario[],
  tests: readonly LockedTest[],
  commandsPassed: boolean,
): ScenarioRow[] {
  return coverageOf(scenarios, tests).map(({ scenario, tests: carriers, nearest }): ScenarioRow => {
    if (scenario.proof) return { scenario, tests: [], result: scenario.proof };
    if (scenario.command) return { scenario, tests: [], result: commandsPassed ? "passed" : "missing" };
    const proving = provingTests(scenario, carriers);
    return { scenario, tests: proving, result: proving.length > 0 ? "passed" : "missing", nearest };
  });
}

export function scenarioFailures(rows: readonly ScenarioRow[]): Failure[] {
  const explain = ({ scenario: { id, name }, nearest }: ScenarioRow): string =>
    `No test of its unit carries the scenario "${name}" (id ${id}) in its title.` +
    (nearest ? ` The nearest is "${nearest}".` : "");
  return failing("scenarios", rows.filter(({ result }) => result === "missing").map(explain));
}

/** The same floor for one unit, so that a gap shows before its code is paid for. */
export function scenariosOfUnit({ scenarios, work: { units } }: Terms, tests: readonly TestRef[]): Failure[] {
  if (!scenarios.some(({ unit }) => units.includes(unit ?? 0))) return [];
  const locked = tests.map((test) => ({ ...test, units, status: "passed" as const }));
  const rows = scenarioRows(scenarios, locked, true);
  return scenarioFailures(rows.filter(({ scenario }) => units.includes(scenario.unit ?? 0)));
}
