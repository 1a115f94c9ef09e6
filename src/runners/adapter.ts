import type { Folder } from "./folder.js";
import type { Report } from "./formats/report.js";
import type { Install } from "./installs/install.js";
import type { LoadFailure, Probe, RawRun } from "./types.js";

export interface Start {
  folder: Folder;
  /** Test files from the folder. Undefined for the whole suite. */
  only?: string[];
  probe?: Probe;
  /** The absolute path of the copy of a file in `reporters/`. */
  reporter: (name: string) => string;
  /** A new folder. Every file that the run leaves in it is a report. */
  out: string;
}

/** All that Slicegate knows of one test runner. */
export interface Adapter {
  name: string;
  /** Names of the files that mark a project's folder. Adapters with the same first mark are rivals for a folder. */
  marks: readonly string[];
  /** Whether a run in `outer` is sure to take in the project in a folder below it. Without this, it is. */
  reaches?(outer: Folder, inner: Folder): boolean | Promise<boolean>;
  /** Matches a shell command that calls the runner. */
  called: RegExp;
  /** Whether the folder's tests run with this runner. It reads only what the lock guards. */
  detect(folder: Folder): Promise<boolean>;
  /** The steps of the `test` script that start it, also through a script of the project's. */
  steps?(folder: Folder): Promise<string[][]>;
  /** Whether the `test` script hands the tests to a dependency, as in `ts-scripts test`, and this runner is installed for it. */
  isBehindToolkit?(folder: Folder): Promise<boolean>;
  /** The install step, and the folder to run it in. */
  setup?(folder: Folder): Promise<Install | undefined>;
  /** What a maintainer would type in the folder to run the tests. */
  typed(folder: Folder): string | Promise<string>;
  /** The shell script that runs the tests. */
  script(start: Start): Promise<string>;
  /** Whether that script is one call of a runner that can stay for more runs. See waiting-runner.ts. */
  mayWait?(folder: Folder): boolean | Promise<boolean>;
  /** A glob for the reports, where the runner chooses their place itself. */
  report?: string;
  /** Set where standard output is the report. Makes it fit for people. */
  printed?(stdout: string): string;
  homes?(folder: Folder): Promise<Record<string, string>>;
  /** What failed to load or compile, from the log of a user's own command. Its JUnit report leaves that out. */
  loadErrors?: (log: string, run: RawRun) => LoadFailure[];
  /** Throws `BadReport`. */
  read(run: RawRun): Report | Promise<Report>;
}
