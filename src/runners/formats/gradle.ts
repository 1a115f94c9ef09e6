import type { RawRun } from "../types.js";
import { gradleErrors } from "./compile-errors.js";
import { classOf } from "./junit-names.js";
import { readLines } from "./lines.js";
import { Places } from "./places.js";
import type { Report } from "./report.js";

/** What init.gradle wrote, which names classes and no files, with the compiler's errors from the log. */
export function readGradle(run: RawRun): Report {
  const unloaded = gradleErrors(run.output, run);
  if (run.reports.length === 0 && (unloaded.length > 0 || run.exitCode === 0)) return { tests: [], unloaded };
  const places = new Places(run);
  const tests = readLines(run).tests.map((test) => ({ ...test, ...classOf(test.suite[0] ?? "", "", places) }));
  return { tests, unloaded };
}
