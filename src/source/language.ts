import type { Syntax } from "./syntax.js";
import type { DeclaredFunction, DeclaredTest, Import } from "./types.js";

/** For each type of node that matters, how to read one. */
export type ByType<Result, Context = void> = Record<string, (node: Syntax, context: Context) => Result | undefined>;

/** What a group passes on to the tests in it. */
export type Marks = Partial<Pick<DeclaredTest, "dynamic" | "skipped" | "maySkip">>;

export interface Scope extends Marks {
  root: Syntax;
  suite: string[];
  /** The innermost group. */
  group?: Syntax;
}

/** A group has its whole `suite`. A test has a `name`, and `before` where its attributes are nodes beside it. */
export type TestPart = (Marks & ({ suite: string[] } | { name: string; before?: Syntax[] })) | "holds no tests";

export interface FunctionParts extends Partial<
  Pick<DeclaredFunction, "isExpression" | "isAsync" | "isGenerator" | "isConstructor" | "isAbstract">
> {
  /** Absent for a callback. */
  name?: string;
  returns?: Syntax;
}

/** What is a test, a function, an import and a declared name in one language. */
export interface Language {
  /** Absent where any file may hold tests. */
  isTestFile?: (path: string) => boolean;
  tests: ByType<TestPart, Scope>;
  /** The types of node under which a test may never be declared. */
  conditions?: string[];
  /** In a test, whether the node can skip it. */
  skips?: ByType<boolean>;
  /** In a test, the title of the subtest that the node starts. */
  subtests?: ByType<Syntax>;
  /** The value of a string, with a hole for each computed part. */
  strings: ByType<string>;
  /** A function's body is its field `body`. */
  functions: ByType<FunctionParts>;
  /** The name of a class, a module or the like, which goes before those of the functions in it. */
  owners?: ByType<string>;
  imports: ByType<Omit<Import, "line">[]>;
  /** `isLocal` is true in a function, whose variables do not count. */
  names: ByType<string[], { isLocal: boolean }>;
  /** Whether a node only passes on a name that another file of the project has to declare. */
  passesOn?: ByType<boolean>;
}

export const nameOf = (node: Syntax): string | undefined => node.child("name")?.text;

export const ownNames = (node: Syntax): string[] => node.childrenAs("name").map(({ text }) => text);

export const variableNames = (node: Syntax, { isLocal }: { isLocal: boolean }): string[] =>
  isLocal ? [] : ownNames(node);

/** Rows for types, with spaces between them, that are all read in one way. */
export const each = <Reader>(types: string, reader: Reader): Record<string, Reader> =>
  Object.fromEntries(types.split(/\s+/).map((type) => [type, reader]));
