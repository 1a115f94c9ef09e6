// All that a floor sees and says. It knows nothing of records, rounds or GitHub.
import type { Grants, Scenario } from "../plan/types.js";
import type { LoadCause, LoadFailure, LockChange, Probe, SuiteResult } from "../runners/types.js";
import type { AddedSecret } from "../secrets/secrets.js";
import type { DeclaredTest, TestRef } from "../source/types.js";
import type { FileChange } from "../tree.js";
import type { ReviewsGiven } from "./review.js";
import type { LineDiff, StrengthFacts } from "./strength/facts.js";

export interface Floor {
  name: string;
  /** The commit status that reports it. */
  status: "plan" | "tests" | "review" | "scenarios";
  /** The runs that it needs, given those so far. It is asked again until all of them are done. */
  runs?(change: Change, soFar: Results): RunRequest[];
  /** It is called first with no results, for what the trees alone show, and then with all of its runs. */
  judge(change: Change, results: Results): Finding[];
}

/**
 * `refuse`: the work is not good enough. `wait`: a person's grant would end it. `escalate`: the floor cannot tell.
 * The other two stop nothing: a `warning` is listed for a person, and a `note` is only shown.
 */
export const severities = ["refuse", "wait", "escalate", "warning", "note"] as const;

export interface Finding {
  /** What kind of fault it is, for code to decide from. */
  code: string;
  severity: (typeof severities)[number];
  path?: string;
  line?: number;
  message: string;
  /** The paths or test titles that a person could allow. */
  allow?: string[];
  /** Set where the fault lies in the locked tests, so that they are written again and the code is kept. */
  inTests?: boolean;
  /** The review that objects. */
  stage?: string;
  /** The id of the scenario that it is about. */
  scenario?: string;
  /** A mutant's line. */
  diff?: LineDiff;
}

export type FloorFinding = Finding & { floor: string };

export const refusal = (code: string, message: string, path?: string, line?: number): Finding => ({
  code,
  severity: "refuse",
  path,
  line,
  message,
});

export const stopsWork = ({ severity }: Finding): boolean => severity !== "warning" && severity !== "note";

/** Two trees, with what is demanded of the second and what they show. */
export type Change = Demands & Diff;

export interface Demands {
  /** The commit that the change is compared with. */
  base: string;
  /** The commit before its tests. */
  start: string;
  /** What differs from this commit is its doing: `start`, or the base where an earlier unit built its code. */
  since: string;
  /** The base, where other work has landed on it. */
  origin?: string;
  /** Whether it holds tests for later code, or code. */
  duty: "tests" | "code";
  /** A person may change what an agent may not. `nobody` adds no work, as in a clean merge. `anyone` is for `check`. */
  author: "agent" | "person" | "nobody" | "anyone";
  /** What the plan gives this work. `planned` is false for a fix or a merge. */
  work: { tests: "red" | "plain" | "none"; code: boolean; planned: boolean };
  needsGreen: boolean;
  mustChange: boolean;
  project: ProjectSettings;
  grants: Grants;
  /** Those of the grants that a person gave. */
  allowed: readonly string[];
  before: Baseline;
  /** The tests that an earlier change locked, and that this one must make pass. */
  locked: readonly LockedTest[];
  /** By path, tests that must pass too, and that the change's author may not see. */
  blind: Readonly<Record<string, string>>;
  promises: Promises;
  scenarios: ScenariosOwed;
  /** The spec and the plan, where they are files. */
  documents: readonly string[];
  conventions: readonly string[];
  /** The shell commands that serve as agents. They run in a working copy, so a change could rewrite its own reviewer. */
  agentCommands: readonly string[];
  /** Paths that a merge left in conflict. */
  conflicts: readonly string[];
  /** The codes of the findings that this work's agents were sent back for already. */
  raised: ReadonlySet<string>;
  /** A refusal would end the work, since no attempt is left. */
  isLastAttempt?: boolean;
  review?: ReviewsGiven;
}

/** How the project is set up and tested, as far as its settings and its plan say. The rest is detected. */
export interface ProjectSettings {
  setup?: string;
  suites?: { dir?: string; command?: string; report?: string }[];
  /** Absent where they are to be detected. */
  checks?: readonly string[];
  /** The smoke command, and those that prove a scenario. */
  finalCommands: readonly string[];
  env: Readonly<Record<string, string>>;
  timeoutMs: number;
  /** Every path that the plan names, and those of them that it gives as tests. */
  plannedPaths: readonly string[];
  plannedTests: readonly string[];
}

/** What the suite showed before the change. Tests are given by id. */
export interface Baseline {
  commit: string;
  passed: ReadonlySet<string>;
  failing: ReadonlySet<string>;
  unloaded: ReadonlySet<string>;
  /** Where a failing test shares its name with others, which of them pass, in the report's order. */
  duplicates?: Readonly<Record<string, boolean[]>>;
  /** The project has no working test set-up yet. */
  bare: boolean;
  /** The detected checks that the base does not pass. Absent where none was tried, so that none is required. */
  excusedChecks?: readonly string[];
  /** When a run of the suite counts as hanging, where that is sooner than the project's limit. */
  deadlineMs?: number;
}

export const isNewSince = ({ passed, failing }: Baseline, { id }: { id: string }): boolean =>
  !passed.has(id) && !failing.has(id);

/** A test that must pass for its unit to be accepted. */
export interface LockedTest extends TestRef {
  /** Its id in the report; absent where it could not run, and was read from its source. */
  id?: string;
  dynamic?: boolean;
  /** No test of this name stood in its file before. */
  added?: boolean;
  /** It passed already. */
  guard?: boolean;
}

export interface Promises {
  files: readonly string[];
  names: readonly string[];
  /** Files that the plan says to change. */
  changes: readonly string[];
  /** Files that earlier units had to create. */
  earlierFiles: readonly string[];
  /** Every word of the unit's text. Set where the tests are to be checked for near misses of the plan's names. */
  words?: ReadonlySet<string>;
}

export interface ScenariosOwed {
  own: readonly Scenario[];
  /** Those of other units. A test for one of them proves no shorter name that it happens to hold. */
  others: readonly Scenario[];
  /** What the unit had locked before a new plan gave it another scenario. */
  earlierTests: readonly TestRef[];
}

/** `FileChange` gives its `path`, and whether its `change` is "added", "changed" or "removed". */
export interface ChangedFile extends FileChange {
  /** Its older text. Absent for a new file. */
  before?: string;
  /** Empty for a removed file. */
  after: string;
}

/** What the committed trees show. */
export interface Diff {
  head: string;
  /** What this round changed: from `base` to `head`. */
  files: readonly ChangedFile[];
  /** What its whole unit changed, tests round included: from `since` to `head`. */
  filesSince: readonly ChangedFile[];
  /** For a tests round, the files other than tests that earlier work changed since `origin`. */
  builtEarlier: readonly string[];
  locks: readonly LockChange[];
  /** The commands that must pass with the suite. */
  checks: readonly string[];
  secrets: readonly AddedSecret[];
  /** The tests in the changed files. */
  testsBefore: readonly DeclaredTest[];
  testsAfter: readonly DeclaredTest[];
  blindTests: readonly DeclaredTest[];
  /** Of the plan's promises. */
  missingFiles: readonly string[];
  missingNames: readonly string[];
  /** Conflicted files that still hold markers. */
  unresolved: readonly string[];
  /** Of `filesSince`. Read only where green is demanded of new work. */
  strength?: StrengthFacts;
}

/** How a run's tree differs from the head: files put back as a commit has them, taken out, or given this text. */
export interface TreeEdits {
  restore?: { from: string; paths: readonly string[] };
  remove?: readonly string[];
  write?: Readonly<Record<string, string>>;
}

export interface RunRequest {
  /** Names its result. Floors that ask for the same name share one run. */
  name: string;
  /** What a person is told while it runs. */
  title: string;
  tree?: TreeEdits;
  /** If the set-up fails, it runs again with these files as that commit has them. The tests get the run's own. */
  setUpWithout?: { from: string; paths: readonly string[] };
  /** The whole suite, or at least these files of it. */
  tests?: "all" | readonly string[];
  probe?: Probe;
  /** A runner that has just run the same tests, with other edits, may run them again. */
  mayReuseRunner?: true;
  /** They run after the tests, in order. */
  commands?: readonly string[];
  /** For each suite, and for each command, where that is less than the project's limit. */
  timeoutMs?: number;
  commandTimeoutMs?: number;
}

export interface CommandResult {
  command: string;
  passed: boolean;
  exitCode: number | null;
  /** How it ended, and the last of what it printed. */
  output: string;
  ms: number;
}

/** What one run in a clean checkout showed. */
export interface Run {
  setup: readonly CommandResult[];
  suite: SuiteResult;
  /** `compiled` is how reports name the file, where that is not by its source. */
  causes: readonly (LoadFailure & { cause: LoadCause; compiled?: string })[];
  commands: readonly CommandResult[];
  /** Tracked files that the set-up or the tests changed. */
  altered: readonly string[];
  /** The end of what the suite printed. */
  output: string;
  /** How long the tests took, and whether they were ended at their deadline. */
  testsMs: number;
  timedOut: boolean;
}

/** By the name of their request. */
export type Results = ReadonlyMap<string, Run>;
