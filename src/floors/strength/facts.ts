// What the strength floor knows of a change before anything is run. `read/` gets it from the trees.
import type { Conduct, Edit } from "../../source/strength-table.js";
import type { DeclaredTest } from "../../source/types.js";
import type { RunRequest } from "../types.js";

export interface StrengthFacts {
  /** The head with the change's behaviour taken out, best first. The later ones are for where it does not load. */
  hollow: readonly HollowTree[];
  /** Whether any function of the product was added or changed. */
  changesFunctions: boolean;
  /** A new function with no zero value aborts, and so fails even a test that only calls it. No crash can have been fixed. */
  abortsWhenHollow: boolean;
  /** Those that are worth emptying one by one. */
  functions: readonly ChangedFunction[];
  mutants: readonly Mutant[];
  /** The head's text of each file that those two edit. */
  texts: ReadonlyMap<string, string>;
  conduct: readonly (Place & { kind: Conduct; code: string })[];
  unparsed: readonly Unparsed[];
  flawedTests: readonly FlawedTest[];
}

export interface Place {
  path: string;
  line: number;
}

export interface HollowTree {
  tree: NonNullable<RunRequest["tree"]>;
  /** Some of the behaviour is still there, so a test that passes on it may yet be a good one. */
  isPartial: boolean;
}

export interface ChangedFunction extends Place {
  name: string;
  endLine: number;
  isAdded: boolean;
  /** Ways to empty it. The second is for where the first does not compile. */
  emptied: readonly (readonly Edit[])[];
}

export interface Mutant extends Place {
  /** The innermost of `functions` that holds it. */
  within: ChangedFunction;
  edits: readonly Edit[];
  /** Its line, as it is and as the mutant has it. */
  diff: LineDiff;
}

export interface LineDiff {
  before: string;
  after: string;
}

/** A file that tree-sitter rejects. */
export interface Unparsed extends Place {
  /** Has the language's own parser read it. */
  command: string;
  /** Tree-sitter rejected its older form too, as it would a template. */
  wasRejected: boolean;
}

export interface FlawedTest extends DeclaredTest {
  /** One that does nothing can fail only through its set-up. */
  flaw: "does nothing" | "asserts nothing" | "never reaches product code";
}
