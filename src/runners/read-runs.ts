import { MAX_OUTPUT_BYTES } from "../process/run.js";
import { count, oneLine, tail } from "../text/plain.js";
import { adapterOf } from "./adapters/index.js";
import { nodeErrors } from "./formats/load-errors.js";
import { readOwnReports } from "./formats/own-command.js";
import { BadReport, Died, type Report } from "./formats/report.js";
import { maskFolder, placeOf, withIds } from "./identity.js";
import type { RawRun, SuiteResult } from "./types.js";

// They would push the error itself out of a short message.
const STACK_FRAMES = /^[ \t]+at .*\n/gm;
const ENDED = {
  timeout: "ran past the time limit, and were ended with their child processes",
  flood: `printed more than ${MAX_OUTPUT_BYTES / 1024 / 1024} MB, and were ended with their child processes`,
  aborted: "were cancelled",
};

/** Parses the reports of all suites, and checks each against its exit status. */
export async function readRuns(runs: RawRun[]): Promise<SuiteResult> {
  const reports: Report[] = [];
  const reportsAbove = new Map<string, Report[]>();
  const faults: string[] = [];
  const disagreements: string[] = [];
  let deaths = 0;
  for (const run of runs.filter(({ idle }) => !idle)) {
    const subject = run.suite.dir === "." ? "The tests" : `The tests in ${run.suite.dir}`;
    const printed = oneLine(tail(run.output.replace(STACK_FRAMES, ""), 600));
    const sentence = (what: string): string => `${subject} ${what}${printed && `; they printed: ${printed}`}.`;
    try {
      if (run.fault) faults.push(run.fault);
      else if (run.ended) faults.push(`${subject} ${ENDED[run.ended]}.`);
      else if (run.exitCode === null) throw new Died("were ended by a signal");
      else {
        const report = await read(run);
        maskFolder(report.tests, run.root);
        const problem = disagreement(run, report);
        reports.push(withoutRepeats(report, reportsAbove.get(run.suite.dir) ?? []));
        for (const dir of run.suite.nested ?? []) reportsAbove.set(dir, [...(reportsAbove.get(dir) ?? []), report]);
        if (problem) disagreements.push(sentence(problem));
      }
    } catch (error) {
      if (!(error instanceof BadReport)) throw error;
      faults.push(sentence(error.message));
      if (error instanceof Died) deaths++;
    }
  }
  const tests = withIds(reports.flatMap((report) => report.tests));
  const cutShort = reports.flatMap((report) => report.cutShort ?? []);
  const silent = reports.flatMap((report) => report.silent ?? []);
  return {
    tests,
    unloaded: reports.flatMap((report) => report.unloaded),
    faults,
    disagreements,
    ...(deaths > 0 && deaths === faults.length && { died: true }),
    ...(cutShort.length > 0 && { cutShort }),
    ...(silent.length > 0 && { silent }),
  };
}

/** A nested package's own run counts for the files that the runs above it left out, and for failures that they lack. */
function withoutRepeats(report: Report, above: readonly Report[]): Report {
  if (above.length === 0) return report;
  const ran = above.flatMap(({ tests }) => tests).filter(({ file }) => file);
  const files = new Set(ran.map(({ file }) => file));
  const failures = new Set(ran.filter(({ status }) => status === "failed").map(placeOf));
  return {
    ...report,
    tests: report.tests.filter(
      (test) => !files.has(test.file) || (test.status === "failed" && !failures.has(placeOf(test))),
    ),
    unloaded: report.unloaded.filter(({ path }) => !files.has(path)),
  };
}

async function read(run: RawRun): Promise<Report> {
  const adapter = adapterOf(run.suite.runner);
  if (adapter && !run.suite.command) return adapter.read(run);
  if (run.exitCode === 0) return readOwnReports(run, []);
  const logged = adapter?.loadErrors?.(run.output, run);
  return readOwnReports(run, logged ?? (run.reports.length === 0 ? nodeErrors(run) : []));
}

function disagreement({ exitCode }: RawRun, { tests, unloaded, empty, unexplained }: Report): string | undefined {
  const failures = unloaded.length + tests.filter((test) => test.status === "failed").length;
  if (unexplained) return `left a report that ${unexplained}`;
  if (exitCode === 0 && failures > 0) return `exited with 0, but their report shows ${count(failures, "failure")}`;
  if (exitCode !== 0 && failures === 0 && !empty) return `exited with ${exitCode}, but their report shows no failure`;
  return undefined;
}
