import type { TiedScenario, Work } from "../pipeline/record/approved.js";
import type { ChangeOrder } from "../pipeline/record/order.js";
import type { Failure, FrozenTest } from "../pipeline/record/results.js";
import type { Unit } from "../plan/types.js";
import type { DeclaredTest, LoadCause, LoadFailure, LockChange, SuiteResult } from "../runners/types.js";
import type { Change } from "../tree.js";

/** What the suite showed before the round. Tests are given by id. */
export interface Expected {
  commit: string;
  passed: Set<string>;
  failing: ReadonlySet<string>;
  unloaded: ReadonlySet<string>;
  /** Where a failing test shares its name with others, which of them pass, in the report's order. */
  twins?: Readonly<Record<string, boolean[]>>;
  /** The project has no working test set-up yet. */
  bare: boolean;
}

/** What the record demands of a round. */
export interface Terms {
  order: ChangeOrder;
  work: Work;
  units: readonly Unit[];
  /** All of the plan's. */
  scenarios: readonly TiedScenario[];
  expected: Expected;
  frozen: readonly FrozenTest[];
  /** What people told this lane. */
  answers: readonly string[];
  /** The spec and the plan, where they are files. */
  documents: readonly string[];
  conventions: readonly string[];
  /** Paths that a merge left in conflict. */
  conflicts: readonly string[];
  /** The round may not end where its lane began. */
  mustChange: boolean;
}

/** What the committed trees show, from the order's `from` to the round's commit. */
export interface Diff {
  commit: string;
  parents: readonly string[];
  /** Its message names the issue. That is how another pull request is found to hold it. */
  stamped: boolean;
  changes: readonly Change[];
  locks: readonly LockChange[];
  secrets: readonly { path: string; line: number; rule: string }[];
  /** New links that lead out of the repository, to files that the commit does not hold. */
  strayLinks?: readonly string[];
  /** The tests in the changed files, before and after. */
  declaredBefore: readonly DeclaredTest[];
  declared: readonly DeclaredTest[];
  /** Of the plan's promises. */
  missingFiles: readonly { path: string; isTest: boolean }[];
  missingNames: readonly string[];
  /** Conflicted files that still hold markers. */
  unresolved: readonly string[];
}

export interface CommandResult {
  command: string;
  passed: boolean;
  /** How it ended, and the last of what it printed. */
  output: string;
}

/** What a clean checkout of one commit showed. */
export interface Proof {
  commit: string;
  setup: readonly CommandResult[];
  suite: SuiteResult;
  /** A second run, made because older tests failed or, on a base, because titles may be random. */
  again?: SuiteResult;
  withoutNewTests?: SuiteResult;
  /** A tests round's suite, with the older code that it edited put back. */
  onOlderCode?: SuiteResult;
  causes: readonly (LoadFailure & { cause: LoadCause })[];
  /** Checks; on the assembled branch, the smoke and scenario commands. */
  commands: readonly CommandResult[];
  /** Tests, and new code, that running the project's code changed. */
  altered: readonly string[];
  /** The end of what the suite printed. */
  output: string;
}

/** A floor that needs only the commit. The build job applies these too, to spare a round. */
export type DiffFloor = (terms: Terms, diff: Diff) => Failure[];

export const failing = (floor: Failure["floor"], messages: readonly string[]): Failure[] =>
  messages.map((message) => ({ floor, message }));

export const commandFaults = (results: readonly CommandResult[]): string[] =>
  results.filter(({ passed }) => !passed).map(({ command, output }) => `\`${command}\` ${output}`);

/** Why a proof says nothing of the commit, if so. */
export function proofFaults(proof: Proof, commit: string): string[] {
  if (proof.commit !== commit) return ["The suite was run on another commit."];
  const setup = commandFaults(proof.setup);
  if (setup.length > 0) return setup.map((fault) => `The set-up failed: ${fault}`);
  const altered = proof.altered.map(
    (path) => `Running the set-up or the tests changed ${path}, so they did not run on what is committed.`,
  );
  return [...altered, ...proof.suite.faults];
}
