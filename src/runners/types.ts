import type { TestRef } from "../source/types.js";

export interface TestResult extends TestRef {
  /** Unique in one run, and the same from one checkout to the next. See `src/runners/identity.ts`. */
  id: string;
  status: "passed" | "failed" | "skipped";
  /** Listed as passed in a report that lists some todo tests in just the same way. */
  maybeTodo?: true;
  /** The start of the failure's text. */
  message?: string;
}

/** A file or package that failed to load or compile, so that its tests did not run. */
export interface LoadFailure {
  /** A file or folder from the repository's root; empty if unknown. The same from one checkout to the next. */
  path: string;
  message: string;
  /** The folder whose other tests could not run either, as in a compiled language; `.` for the root. */
  blocks?: string;
  /** The file had a process of its own, which crashed or was ended at the runner's time limit. */
  died?: boolean;
}

/** One test command of the project. */
export interface Suite {
  /** From the repository's root; `.` for the root. */
  dir: string;
  /** The adapter's name, where the runner is known. */
  runner?: string;
  /** The folders below it that hold a suite of the same language. */
  nested?: string[];
  /** The user's own command, which writes JUnit XML or TAP. Without it, the adapter supplies one. */
  command?: string;
  /** A glob, from `dir`, for the reports of `command`. Without it, `$SLICEGATE_REPORT`. */
  report?: string;
}

/** What one run of a suite left behind, unparsed. It is plain JSON, and passes from job to job. */
export interface RawRun {
  suite: Suite;
  /** The checkout's absolute path, to take out of the names in reports. */
  root: string;
  exitCode: number | null;
  ended?: "timeout" | "flood" | "aborted";
  /** It did not run, since all the files that were asked for belong to nested suites. */
  idle?: true;
  /** The end of what it printed. */
  output: string;
  /** The text of each report that this very run wrote. */
  reports: string[];
  /** Why a report was not collected, as one sentence. */
  fault?: string;
  /** The checkout's test files, to place a test that a report names by class or by a shorter path. */
  files?: string[];
  /** The file behind each name that the runner reports without one, as the adapter spells it. */
  homes?: Record<string, string>;
}

/** All suites of one run, parsed. */
export interface SuiteResult {
  /** An entry for a whole file is never among these. */
  tests: TestResult[];
  unloaded: LoadFailure[];
  /** Why the run proves nothing: a missing or cut-off report, a time-out, a flood. One sentence each. */
  faults: string[];
  /** Each of those faults is that the runner's process ended before its report, as when a test exits or crashes. */
  died?: boolean;
  /** Why the report and the exit status disagree, one sentence for each suite where they do. */
  disagreements: string[];
  /** Test files whose failing test took the process with it, so that later tests of their folder did not run. */
  cutShort?: string[];
  /** Files that the report lists as a whole, since they ended without running a test. */
  silent?: string[];
}

/** A change to something that the lock floor guards. */
export interface LockChange {
  path: string;
  /** In a mixed file, the key or test block. Absent where the whole file is locked. */
  part?: string;
  /** `test` is a test, helper, fixture or snapshot. `settings` decides which tests run, and how. */
  role: "test" | "settings";
  change: "added" | "changed" | "removed";
  /** A changed test file that only gained code, with every older test and helper as it was. */
  onlyAdds?: true;
  /** Settings that the runner loads by itself, but whose change neither selects tests nor touches their report. */
  fixture?: true;
}

/** Whether a load failure is an honest red. */
export type LoadCause = { missing: string[] } | { other: string };

/**
 * A run that only asks whether some tests notice an edit. Where the runner allows, just `only` run, up to the first
 * failure if `untilFailure`, with no type check, no coverage and no build but what the tests need.
 */
export interface Probe {
  only?: readonly TestRef[];
  untilFailure?: boolean;
}
