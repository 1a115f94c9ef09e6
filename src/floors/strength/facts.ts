// What the strength floor knows of a change before anything is run. `read/` gets it from the trees.
import type { Conduct, Edit } from "../../source/strength-table.js";
import type { DeclaredTest } from "../../source/types.js";
import type { TreeEdits } from "../types.js";

export interface StrengthFacts {
  /** The head with the change's behaviour taken out, best first. The later ones are for where it does not load. */
  hollow: readonly HollowTree[];
  /** The head with the added data spoiled. Only where the change is one of data, with a few functions beside it. */
  spoiledData?: TreeEdits;
  /** Whether any function of the product was added or changed. */
  changesFunctions: boolean;
  /** It touches no file that was there before, so no older file can import its code. */
  onlyAddsFiles: boolean;
  changesOnlyTests: boolean;
  changesProduct: boolean;
  /** All of its code is new, in Rust, where a hollow function may panic. Even a test that only calls it then fails. */
  abortsWhenHollow: boolean;
  /** Those that are worth emptying one by one. */
  functions: readonly ChangedFunction[];
  mutants: readonly Mutant[];
  raisingMethods: readonly (Place & { name: string })[];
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
  tree: TreeEdits;
  /** Some of the behaviour is still there, so a test that passes on it may yet be a good one. */
  isPartial: boolean;
}

/** A function that is emptied, or a mutant. */
export interface Edited extends Place {
  /** Ways to make the edit. A later one is for where those before it do not compile. */
  ways: readonly (readonly Edit[])[];
}

export interface ChangedFunction extends Edited {
  name: string;
  endLine: number;
  isAdded: boolean;
}

export interface Mutant extends Edited {
  /** The innermost of `functions` that holds it. */
  within: ChangedFunction;
  /** Its line, as it is and as the mutant has it. */
  diff: LineDiff;
  /** The last line of the branch that it keeps from running. */
  skipsTo?: number;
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
  flaw: "does nothing" | "asserts nothing" | "never reaches product code";
  /** On the hollow tree it can only trip over an empty value, in its set-up or in code that it merely calls. */
  failsOnlyByChance?: boolean;
}
