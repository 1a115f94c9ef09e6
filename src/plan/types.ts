export type Shape = "capability" | "layer" | "deferred-tests" | "chore" | "unknown";

/** What the plan says that a unit is. It decides which rounds the unit gets. */
export type UnitKind =
  /** Behaviour with a test of its own: every slice, and a task that names a test. */
  | "tested"
  /** Housekeeping, groundwork, refactoring, or a task that names no test. */
  | "untested"
  /** Only adds tests, of behaviour that exists by then. */
  | "tests-only"
  /** Writes tests that the plan leaves failing for a later unit to make pass. */
  | "left-red"
  /** Only verifies, commits or leaves steps to a person, so it needs no agent. */
  | "verify";

export interface UnitFiles {
  /** Exact paths that the plan says to create. The contract floor refuses a unit that lacks one, so none is a guess. */
  create: string[];
  /** Paths, folders or globs that the plan says to change or touch. */
  change: string[];
  remove: string[];
  /** Those that the plan gives as the unit's tests. */
  test: string[];
}

/** What a unit's fields allow an agent to do. Match a path against these with `covers`. */
export interface Grants {
  /** The paths, folders and globs that its fields list: `Create:`, `Modify:`, `Touches:`, `Delete:` and the like. */
  paths: string[];
  /** What may be removed: the entries of `Delete:`, and the paths, globs and test titles of `Retires:`. */
  retires: string[];
}

export interface Unit {
  /** 1-based place in the plan. This is the unit's identity, whatever number its heading has. */
  position: number;
  title: string;
  line: number;
  endLine: number;
  /** The unit's own Markdown, heading included. */
  text: string;
  kind: UnitKind;
  shape: Shape;
  files: UnitFiles;
  grants: Grants;
  /** Paths and test titles that its prose seems to need a grant for. A hint to the person, which grants nothing. */
  suggestedGrants: string[];
  /** Identifiers that the plan says the unit produces. The contract floor refuses a unit that lacks one. */
  produces: string[];
  /** Positions. Without a declaration, the unit before. */
  dependsOn: number[];
  /** Manual-verify notes, and steps that Slicegate may not take. */
  forPerson: string[];
  /** Set on each unit of a slice plan that is not marked as housekeeping, groundwork or refactoring. */
  mustBeSlice?: boolean;
  /** It refactors, removes or sets up, so no test of it can be expected to fail first. */
  keepsBehaviour?: boolean;
  /** It lists test files, and says nothing of writing a test. */
  onlyRunsTests?: boolean;
}

export interface Plan {
  title: string;
  /** What stands before the first unit: goal, architecture, conventions. */
  header: string;
  /** The path of the spec, where the plan links its own. */
  specPath?: string;
  /** Skills, and convention files or globs, that the header names. */
  skills: string[];
  conventions: string[];
  units: Unit[];
  /** What only the reader can see, such as a broken fence. `lintPlan` reports these with its own. */
  readerFindings?: Finding[];
}

export interface Scenario {
  /** The spec's own id where it gives one, else derived from the name, so that reordering changes none. */
  id: string;
  name: string;
  /** The criterion in full, where that is more than its name. */
  detail?: string;
  /** Set only where the spec itself says so. */
  proof?: "manual" | "outside";
  /** For a criterion that only says that the suite, or one check, goes on passing: "tests", or the check's name. */
  keeps?: string;
  /** A command that the spec gives as the proof. */
  command?: string;
}

export interface Spec {
  title: string;
  scenarios: Scenario[];
  /** The optional header block. */
  header: { issue?: string; commit?: string; files: string[] };
  /** Its "[NEEDS CLARIFICATION: …]" marks, if it has any. */
  openQuestions?: { line: number; text: string }[];
}

export interface Finding {
  rule: string;
  severity: "error" | "warning";
  line: number;
  message: string;
  fix: string;
}
