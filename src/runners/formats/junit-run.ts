import type { LoadFailure, RawRun } from "../types.js";
import { readJunit } from "./junit.js";
import { Places } from "./places.js";
import { BadReport, merged, NO_TESTS, type Report } from "./report.js";

/** Reads what a user's own command wrote. */
export function readJunitRun(run: RawRun, uncompiled: LoadFailure[]): Report {
  const places = new Places(run);
  const report = merged(run.reports.map((xml) => readJunit(xml, places)));
  if (uncompiled.length > 0) return { ...report, unloaded: uncompiled };
  const empty = report.tests.length + report.unloaded.length === 0 && NO_TESTS.test(run.output);
  if (run.reports.length === 0 && !empty)
    throw new BadReport(
      `wrote no report. The command must write JUnit XML to ${run.suite.report ?? "$SLICEGATE_REPORT"}`,
    );
  return { ...report, empty };
}
