import type { LoadFailure, RawRun } from "../types.js";
import { readJunit } from "./junit.js";
import { Places } from "./places.js";
import { BadReport, isTap, merged, NO_TESTS, type Report } from "./report.js";

/** Reads what a user's own command wrote: JUnit XML or TAP. */
export async function readOwnReports(run: RawRun, uncompiled: LoadFailure[]): Promise<Report> {
  const places = new Places(run);
  const reports: Report[] = [];
  for (const text of run.reports) {
    if (text.slice(0, 8).includes("\0"))
      throw new BadReport("left a report that is not UTF-8 text, and may be UTF-16. Have it written as UTF-8");
    if (text === "" && NO_TESTS.test(run.output)) continue;
    reports.push(isTap(text) ? (await import("./tap.js")).readTap(text, places, run.output) : readJunit(text, places));
  }
  const report = merged(reports);
  if (uncompiled.length > 0) return { ...report, unloaded: uncompiled };
  const empty = report.tests.length + report.unloaded.length === 0 && NO_TESTS.test(run.output);
  if (reports.length === 0 && !empty)
    throw new BadReport(
      `wrote no report. The command must write JUnit XML or TAP to ${run.suite.report ?? "$SLICEGATE_REPORT"}`,
    );
  return { ...report, empty };
}
