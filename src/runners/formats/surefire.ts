import type { RawRun } from "../types.js";
import { CompileErrors } from "./compile-errors.js";
import { readJunit } from "./junit.js";
import { Places } from "./places.js";
import { BadReport, merged, type Report } from "./report.js";

/** Surefire's reports, with the compiler's errors from Maven's log. */
export function readSurefire(run: RawRun): Report {
  const places = new Places(run);
  const report = merged(run.reports.map((xml) => readJunit(xml, places)));
  const unloaded = javacErrors(run);
  if (
    run.reports.length + unloaded.length === 0 &&
    !/No tests to run|No tests were executed|BUILD SUCCESS/.test(run.output)
  )
    throw new BadReport("wrote no report");
  return { ...report, unloaded };
}

export function javacErrors(run: RawRun): Report["unloaded"] {
  const places = new Places(run);
  const errors = new CompileErrors();
  const log = run.output.replaceAll("[ERROR] ", "");
  for (const [, file = "", error = ""] of log.matchAll(
    /^(\/.+?\.java):\[\d+,\d+\] (?:error: )?(.*(?:\n +(?:symbol|location):.*)*)/gm,
  ))
    errors.add(places.ofPath(file), run.suite.dir, error);
  return errors.failures;
}
