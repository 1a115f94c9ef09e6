import { coverageOf, type Coverage } from "../../floors/scenarios/match.js";
import { escalate, pass, refuse, SetupError, wait, type Result } from "../../outcome.js";
import { MAX_DOCUMENT_BYTES } from "../../plan/limits.js";
import { readSpec } from "../../plan/read-spec.js";
import type { Scenario } from "../../plan/types.js";
import { titleOf } from "../../runners/identity.js";
import { readRuns } from "../../runners/read-runs.js";
import type { SuiteResult, TestResult } from "../../runners/types.js";
import { clip, count, oneLine, some } from "../../text/plain.js";
import { readTextFile } from "../../text/read-file.js";
import { findReports } from "./find-reports.js";

export interface CoverageRow {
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

async function readReport(path: string): Promise<SuiteResult> {
  const reports = [await readTextFile(path, "report", MAX_REPORT_BYTES)];
  const result = await readRuns([{ suite: { dir: "." }, root: process.cwd(), exitCode: 0, output: "", reports }]);
  if (result.faults.length === 0) return result;
  throw new SetupError(`The report ${path} proves nothing. ${result.faults.join(" ")} Run the tests again.`);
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

/** Judges the scenarios of the spec at `specPath` by the test reports that `patterns` name. */
export async function checkCoverage(
  specPath: string,
  patterns: readonly string[],
): Promise<Result & { rows: CoverageRow[] }> {
  const { scenarios } = readSpec(await readTextFile(specPath, "spec", MAX_DOCUMENT_BYTES));
  const reportPaths = await findReports(patterns);
  const reports: SuiteResult[] = [];
  for (const path of new Set(reportPaths)) reports.push(await readReport(path));
  const tests = reports.flatMap((report) => report.tests);
  const unloaded = reports.flatMap((report) => report.unloaded.map(({ path }) => oneLine(path) || "an unnamed file"));

  if (tests.length + unloaded.length === 0)
    return {
      ...escalate(`There is no test in ${some(reportPaths)}. Give the report of a run that ran tests.`),
      rows: [],
    };
  if (scenarios.length === 0)
    return { ...wait(`The spec ${specPath} states no scenario. List them under "## Acceptance Criteria".`), rows: [] };
  const rows = coverageOf(scenarios, tests).map(rowOf);
  return { ...judge(rows, unloaded), rows };
}

/** A row as plain text, under `COVERAGE_COLUMNS`. */
export function cellsOf({ name, result, tests, nearest }: CoverageRow): string[] {
  const titles = tests.map((title) => clip(title, MAX_CELL_CHARS));
  return [clip(name, MAX_CELL_CHARS), nearest ? `nearest: ${quoted(nearest)}` : some(titles, 1), RESULTS[result]];
}
