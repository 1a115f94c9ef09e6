import type { Syntax } from "./syntax.js";

/** Stands in a declared test's name for a part that is computed. */
export const HOLE = "${…}";

/** A test as a report names it. */
export interface TestRef {
  /** From the repository's root; empty where the report names no file. */
  file: string;
  suite: string[];
  name: string;
}

/** A test as its source declares it. */
export interface DeclaredTest extends TestRef {
  /** Where it starts, with its decorators or attributes. */
  line: number;
  /** True where the name is computed or parameterised. `name` then holds the template, and stands for many results. */
  dynamic: boolean;
  skipped: boolean;
  /** Whether it, or one of its cases, may not run: it is skipped, can skip itself, or is declared under a condition. */
  maySkip: boolean;
  /** The titles of its subtests. Where one is computed, as from a table of cases, any string in the test may be one. */
  subtests: string[];
  /** Its calls whose arguments are all spelled out, such as `fee(100)`, and whether it uses their result. */
  inputs: { call: string; isUsed: boolean }[];
  /** The test's own source with white space folded, to tell a changed test from an untouched one. */
  source: string;
  /** Its tokens without what a formatter decides: spacing, quotes, semicolons, last commas and spare brackets. */
  unformatted: string;
}

export interface DeclaredFunction {
  /** After the names of what it lies in, such as `Cart.total`. Overloads share one. */
  name: string;
  line: number;
  endLine: number;
  /** Its body is one expression, as in `() => total`. */
  isExpression: boolean;
  /** The return type as written, or empty. */
  returns: string;
  isAsync: boolean;
  isGenerator: boolean;
  isConstructor: boolean;
  isAbstract: boolean;
  node: Syntax;
}

export interface Import {
  /** As written. Ruby's `require_relative "a"` gives `./a`. */
  module: string;
  /** What it takes from there, by the names that the module gives. Empty where it takes the whole. */
  names: string[];
  line: number;
}
