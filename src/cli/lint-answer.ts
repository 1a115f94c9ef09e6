import { clip, oneLine, plainTable } from "../text/plain.js";
import { type Linted, lintFiles, tally, UNIT_COLUMNS, unitRow } from "../stages/lint.js";
import type { Answer } from "./report.js";

function describe(linted: Linted, path: string): string {
  const { plan, spec, findings } = linted;
  const scenarios =
    spec?.scenarios.map(({ id, name, proof, command }) => [
      id,
      proof ?? (command ? "command" : "test"),
      command ? `${name} (${command})` : name,
    ]) ?? [];
  const steps = plan.units.flatMap(({ position, forPerson }) =>
    forPerson.map((step) => `  unit ${position}: ${oneLine(step)}`),
  );
  return [
    oneLine(plan.title),
    plainTable(
      UNIT_COLUMNS,
      plan.units.map((unit) => unitRow(unit).map((cell) => clip(cell, 56))),
    ),
    scenarios.length > 0 &&
      plainTable(
        ["Scenario", "Proof", "Name"],
        scenarios.map((row) => row.map((cell) => clip(cell, 300))),
      ),
    steps.length > 0 && ["Left to a person:", ...steps].join("\n"),
    findings
      .map(
        ({ line, severity, rule, message, fix }) =>
          `${oneLine(`${path}:${line}: ${severity} ${rule}: ${message}`)}\n  Fix: ${oneLine(fix)}`,
      )
      .join("\n"),
    tally(linted),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export async function lintAnswer(planPath: string, specPath?: string): Promise<Answer> {
  const linted = await lintFiles(planPath, specPath);
  const { result, plan, spec, findings } = linted;
  const units = plan.units.map((unit) => ({ ...unit, text: undefined, mustBeSlice: undefined }));
  return { ...result, fields: { units, scenarios: spec?.scenarios ?? [], findings }, text: describe(linted, planPath) };
}
