import type { RawRun } from "../types.js";
import { javacErrors } from "./compile-errors.js";
import { readJunit } from "./junit.js";
import { Places } from "./places.js";
import { BadReport, merged, type Report } from "./report.js";

/** Surefire's reports, with the compiler's errors from Maven's log. */
export function readSurefire(run: RawRun): Report {
  const places = new Places(run);
  const report = merged(run.reports.map((xml) => readJunit(xml, places)));
  const unloaded = javacErrors(run.output, run);
  if (
    run.reports.length + unloaded.length === 0 &&
    !/No tests to run|No tests were executed|BUILD SUCCESS/.test(run.output)
  )
    throw new BadReport("wrote no report");
  return { ...report, unloaded };
}
