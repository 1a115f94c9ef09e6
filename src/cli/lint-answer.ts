import { posix } from "node:path";
import { lintFiles, type Linted } from "../stages/ingest/lint.js";
import { clip, oneLine, plainTable, some } from "../text/plain.js";
import { lintTables, tally } from "../views/lint-report.js";
import type { Answer } from "./report.js";

const fileNames = (paths: string[]): string =>
  some(
    paths.map((path) => posix.basename(path)),
    2,
  );

function describe(linted: Linted, path: string): string {
  const { plan, spec, findings } = linted;
  return [
    oneLine(plan.title),
    ...lintTables(plan, spec, fileNames).map(({ title, head, rows }) =>
      plainTable(
        head,
        rows.map((row) => row.map((cell) => (title === "Grants" ? cell : clip(cell, title === "Units" ? 56 : 600)))),
      ),
    ),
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
