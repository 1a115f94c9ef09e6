import { coverageOf, type Coverage } from "../../floors/scenarios/match.js";
import { escalate, pass, refuse, SetupError, wait, type Result } from "../../outcome.js";
import { SCRIPT } from "../../paths/code-paths.js";
import { isTestPath } from "../../paths/test-paths.js";
import { MAX_DOCUMENT_BYTES } from "../../plan/limits.js";
import { readSpec } from "../../plan/read-spec.js";
import type { Scenario } from "../../plan/types.js";
import { readOwnReports } from "../../runners/formats/own-command.js";
import { BadReport, type Report } from "../../runners/formats/report.js";
import { resultsOf, titleOf, withIds } from "../../runners/identity.js";
import type { LoadFailure, TestResult } from "../../runners/types.js";
import type { DeclaredTest } from "../../source/types.js";
import { clip, count, oneLine, some } from "../../text/plain.js";
import { readTextFile } from "../../text/read-file.js";
import { findReports } from "./find-reports.js";

interface CoverageRow {
  id: string;
  name: string;
  result: Coverage<Scenario, TestResult>["result"] | "manual" | "outside" | "command";
  /** The titles of the tests that gave the result. */
  tests: string[];
  nearest?: string;
}

export const COVERAGE_COLUMNS = ["Scenario", "Test", "Result"];

const MAX_REPORT_BYTES = 128 * 2 ** 20;
const MAX_CELL_CHARS = 160;

const RESULTS: Record<CoverageRow["result"], string> = {
  passed: "passed",
  failed: "failed",
  skipped: "skipped",
  missing: "no test",
  manual: "not proved (manual)",
  outside: "not proved (outside this plan)",
  command: "not checked here (proved by a command)",
};

const quoted = (text: string): string => `"${clip(oneLine(text), MAX_CELL_CHARS)}"`;

async function readReport(path: string): Promise<Report> {
  const reports = [await readTextFile(path, "report", MAX_REPORT_BYTES)];
  try {
    const report = await readOwnReports(
      { suite: { dir: "." }, root: process.cwd(), exitCode: 0, output: "", reports },
      [],
    );
    if (report.unexplained) throw new BadReport(`left a report that ${report.unexplained}`);
    return report;
  } catch (error) {
    if (!(error instanceof BadReport)) throw error;
    throw new SetupError(`The report ${path} proves nothing. The tests ${error.message}. Run the tests again.`);
  }
}

/** The source under the current folder tells which tests are todos. Without it, all that may be count as such. */
async function withoutTodos(tests: TestResult[]): Promise<TestResult[]> {
  const doubtful = new Set(tests.filter(({ maybeTodo }) => maybeTodo));
  if (doubtful.size === 0) return tests;
  const [{ checkoutTree }, { testsIn }] = await Promise.all([
    import("../../runners/checkout.js"),
    import("../../source/tests.js"),
  ]);
  const tree = checkoutTree(process.cwd());
  const declared: DeclaredTest[] = [];
  for (const path of (await tree.paths()).filter((one) => isTestPath(one) && SCRIPT.test(one)))
    declared.push(...(await testsIn(path, (await tree.read(path)) ?? "")));
  const todos = new Set(
    resultsOf(
      declared.filter(({ skipped }) => skipped),
      [...doubtful],
    ).flat(),
  );
  return tests.map((test) => ((todos.size > 0 ? todos : doubtful).has(test) ? { ...test, status: "skipped" } : test));
}

function rowOf({ scenario, tests, result, nearest }: Coverage<Scenario, TestResult>): CoverageRow {
  const { id, name, proof, command, keeps } = scenario;
  const elsewhere = proof ?? ((command ?? keeps) ? "command" : undefined);
  if (elsewhere) return { id, name, result: elsewhere, tests: [] };
  return { id, name, result, tests: tests.filter((test) => test.status === result).map(titleOf), nearest };
}

function judge(rows: readonly CoverageRow[], unloaded: readonly string[]): Result {
  const gaps = rows.filter(({ result }) => result === "failed" || result === "skipped" || result === "missing");
  if (gaps.length === 0) return pass;
  const listed = gaps.map(
    ({ name, result, nearest }) =>
      `${quoted(name)} (${RESULTS[result]}${nearest ? `; nearest is ${quoted(nearest)}` : ""})`,
  );
  const next =
    unloaded.length > 0
      ? `First mend the tests that did not load: ${some(unloaded)}.`
      : "Each needs a passing test, and no failing one, with its whole name or id in the test's name.";
  return refuse(`Not proved: ${gaps.length} of ${count(rows.length, "scenario")}: ${some(listed)}. ${next}`);
}

export function judgeCoverage(
  specPath: string,
  scenarios: readonly Scenario[],
  tests: TestResult[],
  unloaded: readonly LoadFailure[],
): Result & { rows: CoverageRow[] } {
  if (scenarios.length === 0)
    return { ...wait(`The spec ${specPath} states no scenario. List them under "## Acceptance Criteria".`), rows: [] };
  const rows = coverageOf(scenarios, tests).map(rowOf);
  return {
    ...judge(
      rows,
      unloaded.map(({ path }) => oneLine(path) || "an unnamed file"),
    ),
    rows,
  };
}

/** Judges the scenarios of the spec at `specPath` by the test reports that `patterns` name. */
export async function checkCoverage(
  specPath: string,
  patterns: readonly string[],
): Promise<Result & { rows: CoverageRow[] }> {
  const { scenarios } = readSpec(await readTextFile(specPath, "spec", MAX_DOCUMENT_BYTES));
  const reportPaths = await findReports(patterns);
  const reports: Report[] = [];
  for (const path of new Set(reportPaths)) reports.push(await readReport(path));
  const tests = await withoutTodos(withIds(reports.flatMap((report) => report.tests)));
  const unloaded = reports.flatMap((report) => report.unloaded);

  if (tests.length + unloaded.length === 0)
    return {
      ...escalate(`There is no test in ${some(reportPaths)}. Give the report of a run that ran tests.`),
      rows: [],
    };
  return judgeCoverage(specPath, scenarios, tests, unloaded);
}

/** A row as plain text, under `COVERAGE_COLUMNS`. */
export function cellsOf({ name, result, tests, nearest }: CoverageRow): string[] {
  const titles = tests.map((title) => clip(title, MAX_CELL_CHARS));
  return [clip(name, MAX_CELL_CHARS), nearest ? `nearest: ${quoted(nearest)}` : some(titles, 1), RESULTS[result]];
}
