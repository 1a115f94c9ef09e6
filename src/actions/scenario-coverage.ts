import * as core from "@actions/core";
import { escalate } from "../outcome.js";
import { cellsOf, checkCoverage, COVERAGE_COLUMNS } from "../stages/prove/coverage.js";
import { inline, markdownTable } from "../text/markdown.js";
import type { ActionAnswer } from "./report.js";

export async function run(): Promise<ActionAnswer> {
  const spec = core.getInput("spec");
  const reports = core.getMultilineInput("reports").filter(Boolean);
  if (!spec || reports.length === 0)
    return escalate("The inputs `spec` and `reports` are both needed. Set them under `with`.");

  const { rows, ...result } = await checkCoverage(spec, reports);
  if (rows.length === 0) return result;
  const table = markdownTable(
    COVERAGE_COLUMNS,
    rows.map((row) => cellsOf(row).map(inline)),
  );
  return { ...result, summary: `### Scenarios\n\n${table}\n` };
}
