import { stripVTControlCharacters } from "node:util";
import { clip } from "../../text/plain.js";
import type { LoadFailure, TestResult } from "../types.js";

export type Entry = Omit<TestResult, "id">;

/** What the reports of one suite say. */
export interface Report {
  tests: Entry[];
  unloaded: LoadFailure[];
  /** The runner itself said that it found no tests, which explains any exit status. */
  empty?: boolean;
  /** The runner counted failures that it ties to no test. */
  unexplained?: string;
  cutShort?: string[];
  silent?: string[];
}

/** Its message completes "The tests in DIR ...". */
export class BadReport extends Error {}

/** The runner's process ended while its tests were under way. */
export class Died extends BadReport {}

export const NO_TESTS =
  /^((Error: |error: )?No tests? (files )?found|error: 0 test files matching|No examples found|Could not find '.*'$|=* ?no tests ran)/m;

export const MESSAGE_KEPT = 2000;

export const excerpt = (text: string): string =>
  clip(stripVTControlCharacters(text.slice(0, 4 * MESSAGE_KEPT)).trim(), MESSAGE_KEPT);

export const merged = (reports: Report[]): Report => ({
  tests: reports.flatMap((report) => report.tests),
  unloaded: reports.flatMap((report) => report.unloaded),
  cutShort: reports.flatMap((report) => report.cutShort ?? []),
  silent: reports.flatMap((report) => report.silent ?? []),
  empty: reports.length > 0 && reports.every((report) => report.empty),
  unexplained: reports.find((report) => report.unexplained)?.unexplained,
});

/** TAP may come after other lines, such as those of `npm test`. */
export const isTap = (text: string): boolean =>
  !/^\s*</.test(text) && /^\uFEFF?(TAP version \d+|1\.\.\d+|(not )?ok \d+)\b/m.test(text);
