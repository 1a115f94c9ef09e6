import type { ByType } from "./language.js";
import type { Syntax } from "./syntax.js";
import type { DeclaredFunction } from "./types.js";

/** Text that takes the place of a stretch of a file. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

/** A function that has a body. */
export type Defined = DeclaredFunction & { block: Syntax };

/** What product code may not do without a grant, and what a person is told of. */
export type Conduct = "looks-for-runner" | "patches-assertions" | "equals-everything" | "suppression" | "test-mode";

/** What the strength floor needs to know of one language. */
export interface StrengthTable {
  /** Makes a function return at once. Undefined where there is nothing to take out. */
  empty(fn: Defined, path: string): Edit[] | undefined;
  /** Makes it abort instead, where its zero value may not compile. */
  abort?(fn: Defined): Edit[];
  /** Gives it its older body. Undefined where that cannot stand there. */
  putBack(fn: Defined, older: Defined): Edit[] | undefined;
  /** What a variable or a pattern of this name holds when it has no value. Absent where that would not compile. */
  unset?(name: Syntax): string;
  /** Turns off the type check of an edited file. */
  unchecked?(path: string, text: string): Edit[];
  /** The name and the value of a constant, a variable or a field. */
  values: ByType<[name: Syntax | undefined, value: Syntax | undefined]>;
  /** Whether a node of a product file belongs to its tests. */
  isTestCode?(node: Syntax): boolean;
  /** Takes out a field that is more than a type, as in a dataclass. */
  withoutField?: ByType<Edit>;
  /** Whether a node is wrong in a way that tree-sitter lets pass. */
  isMalformed?: ByType<boolean>;
  /** The language's own parser as a shell command, to which the path is added. It exits with 127 if it is missing. */
  parser(path: string, text: string): string | undefined;

  mutants: {
    /** The types of node that have an operator between two operands. */
    binary: string[];
    /** The types of node whose field `condition` chooses a branch. */
    branches: string[];
    /** A condition that never holds, in the place of this one. */
    never(condition: string): string;
    /** What stands in for a statement that only makes a call. Undefined for any other node. */
    withoutCall(node: Syntax): string | undefined;
    /** Matches the start of a call or statement whose mutants would tell nobody anything, such as logging. */
    quiet: RegExp;
  };

  tests: {
    /** Matches a word that can fail a test, alone or as `receiver.word`. */
    asserts: RegExp;
    /** Matches the modules from which every import is an assertion. */
    assertionModules?: RegExp;
    /** Matches the names that lead to no product code: those of the test tools, and plain built-ins. */
    inert: RegExp;
    /** The handler that catches a failed assertion in the rest of this node. */
    catches?: ByType<Syntax>;
    /** Whether a statement fails no test, whatever assertions it holds. */
    cannotFail?: ByType<boolean>;
    /** The usual name of the value through which a test fails. */
    context?: string;
    /** Matches a function that the runner calls around each test, from the start of its source. */
    hooks?: RegExp;
    /** Set where a test's parameters are filled from elsewhere. */
    fixtures?: true;
    /** Further ways to define a helper, beside functions and values. */
    helpers?: ByType<string>;
    /** Matches the test files whose helpers need no import. `folder` stands for those beside the test. */
    shared?: RegExp | "folder";
  };

  conduct: {
    /** Matches a whole word or string that only a test runner sets, such as its environment variable. */
    runnerNames: RegExp;
    /** Code that looks at its own process, and the strings which show that it seeks a test there. */
    searches: [code: RegExp, sought: RegExp][];
    /** Matches the name of the method behind the language's equality. */
    equality: RegExp;
    /** Matches a comment that turns off a linter or the type check. */
    suppression?: RegExp;
    nodes: ByType<Conduct | false, { root: Syntax }>;
  };
}

export const insert = (at: number, text: string): Edit => ({ from: at, to: at, text });

export const replace = ({ from, to }: Syntax, text: string): Edit => ({ from, to, text });

/** The edits must not overlap. */
export function edited(text: string, edits: readonly Edit[]): string {
  let [result, at] = ["", 0];
  for (const edit of [...edits].sort((one, other) => one.from - other.from || one.to - other.to)) {
    result += text.slice(at, edit.from) + edit.text;
    at = edit.to;
  }
  return result + text.slice(at);
}

/** For a row of `values`. */
export const fields =
  (name: string, value: string) =>
  (node: Syntax): [Syntax | undefined, Syntax | undefined] => [node.child(name), node.child(value)];

/** A node's words and signs, with nothing between them and no comments. */
export const codeOf = (node: Syntax | undefined): string =>
  node
    ?.tokens()
    .map(({ text }) => text)
    .join("") ?? "";

/** Go's grammar puts a list between a block and its statements. */
export const statementsOf = (block: Syntax | undefined): readonly Syntax[] =>
  (block?.part("statement_list") ?? block)?.children ?? [];

/** The older block runs, and the newer stays so that its imports are still used. */
export const olderBranch = ({ block }: Defined, older: Defined): Edit[] => [
  replace(block, `{ if true ${older.block.text} else ${block.text} }`),
];
