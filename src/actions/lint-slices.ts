import { relative } from "node:path";
import * as core from "@actions/core";
import { SetupError } from "../outcome.js";
import { lintFiles, type Linted } from "../stages/ingest/lint.js";
import { inline, markdownTable } from "../text/markdown.js";
import { lintTables, tally, type Table } from "../views/lint-report.js";
import { MOST_ANNOTATIONS, type ActionAnswer } from "./report.js";

function summarise(linted: Linted): string {
  const { plan, spec, findings } = linted;
  const found: Table = {
    title: "Findings",
    head: ["Line", "Severity", "Rule", "Finding", "Fix"],
    rows: findings.map(({ line, severity, rule, message, fix }) => [String(line), severity, rule, message, fix]),
  };
  const tables = [...(findings.length > 0 ? [found] : []), ...lintTables(plan, spec, (paths) => paths.join(", "))];
  return [
    `## ${inline(plan.title)}`,
    tally(linted),
    ...tables.flatMap(({ title, head, rows }) => [
      `### ${title}`,
      markdownTable(
        head,
        rows.map((row) => row.map(inline)),
      ),
    ]),
  ].join("\n\n");
}

export async function run(): Promise<ActionAnswer> {
  const path = core.getInput("plan");
  if (!path) throw new SetupError("The input `plan` is empty. Set it to the path of the plan in the checkout.");
  const linted = await lintFiles(path, core.getInput("spec") || undefined);
  const file = core.toPosixPath(relative(process.env.GITHUB_WORKSPACE ?? ".", path));
  for (const severity of ["error", "warning"] as const)
    for (const { rule, line, message, fix } of linted.findings
      .filter((finding) => finding.severity === severity)
      .slice(0, MOST_ANNOTATIONS))
      core[severity](`${message}\n${fix}`, { title: rule, file, startLine: line });
  return { ...linted.result, summary: summarise(linted) };
}
