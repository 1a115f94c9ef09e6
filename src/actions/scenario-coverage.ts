import * as core from "@actions/core";
import { glob } from "tinyglobby";
import { escalate } from "../outcome.js";
import { cellsOf, checkCoverage, COVERAGE_COLUMNS } from "../stages/coverage.js";
import { inline, markdownTable } from "../text/markdown.js";
import { oneLine } from "../text/plain.js";
import type { ActionAnswer } from "./report.js";

export async function run(): Promise<ActionAnswer> {
  const spec = core.getInput("spec");
  const lines = core.getMultilineInput("reports").filter(Boolean);
  const excluded = lines.filter((line) => line.startsWith("!"));
  const patterns = lines.filter((line) => !line.startsWith("!"));
  if (!spec || patterns.length === 0)
    return escalate("The inputs `spec` and `reports` are both needed. Set them under `with`.");

  const reports: string[] = [];
  for (const pattern of patterns) {
    const found = await glob([pattern, ...excluded], {
      dot: true,
      expandDirectories: false,
      ignore: "**/node_modules/**",
    });
    // A suite that wrote no report may hold the very test that fails.
    if (found.length === 0)
      return escalate(`No report matches "${oneLine(pattern)}". Run the tests first, or correct the glob.`);
    reports.push(...found.sort());
  }

  const { rows, ...result } = await checkCoverage(spec, reports);
  if (rows.length === 0) return result;
  const table = markdownTable(
    COVERAGE_COLUMNS,
    rows.map((row) => cellsOf(row).map(inline)),
  );
  return { ...result, summary: `### Scenarios\n\n${table}\n` };
}
