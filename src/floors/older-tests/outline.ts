// A test file as its tests, and the statements around them.
import { memoised } from "../../cache.js";
import { importsOf, namesOf } from "../../source/declarations.js";
import { readSource, strengthTableOf } from "../../source/read.js";
import { folded, textsOf, type Syntax } from "../../source/syntax.js";
import { testsIn } from "../../source/tests.js";
import type { DeclaredTest } from "../../source/types.js";

/** A helper, a constant, a hook, an import, or the table of a loop. */
export interface Statement {
  node: Syntax;
  words: string[];
  /** What it declares. Without a name it takes effect unasked, as a hook does. */
  names: string[];
}

export interface Outline {
  path: string;
  tests: DeclaredTest[];
  statements: Statement[];
  imports: (Statement & { modules: string[] })[];
}

/** Words and signs, without those that a formatter decides. */
export const wordsOf = (code: string): string[] => code.replaceAll("'", '"').match(/[\p{L}\p{N}_$]+|[^\s,;]/gu) ?? [];

/** Undefined for data, and for a language that Slicegate does not read. */
export async function outlineOf(path: string, text: string): Promise<Outline | undefined> {
  const [source, table] = [await readSource(path, text), await strengthTableOf(path)];
  if (!source) return undefined;
  const outline: Outline = { path, tests: await testsIn(path, text), statements: [], imports: [] };
  const visit = (node: Syntax): void => {
    const { line, endLine } = node;
    const text = folded(node.text).replace(/;$/, "");
    const onItsLines = outline.tests.filter((test) => test.line >= line && test.line <= endLine);
    // A test starts with its attributes, which may stand on earlier lines.
    const near = [...onItsLines, outline.tests.findLast((test) => test.line < line)];
    if (node !== source.root && near.some((test) => test?.source.includes(text))) return;
    if (node === source.root || onItsLines.some((test) => text.includes(test.source)))
      return node.children.forEach(visit);
    // A group's title, and an attribute that stands beside its item.
    if (node.type in source.language.strings || node.type === "attribute_item") return;
    const part = { ...source, root: node };
    const names = table?.tests.hooks?.test(node.text) ? [] : [...namesOf(part)];
    const statement = { node, names, words: wordsOf(textsOf(node.tokens()).join(" ")) };
    const isImport = node.find(...Object.keys(source.language.functions)).length === 0;
    const modules = isImport ? importsOf(part).map(({ module }) => module) : [];
    if (modules.length > 0) outline.imports.push({ ...statement, modules });
    else outline.statements.push(statement);
  };
  visit(source.root);
  return outline;
}

function readForm(test: DeclaredTest | undefined, outlines: readonly Outline[]): string[][] {
  const encloses = ({ node: { parent } }: Statement): boolean =>
    !!test && (!parent!.parent || (parent!.line <= test.line && test.line <= parent!.endLine));
  const reached = new Set(
    outlines.flatMap(({ path, tests, statements }) =>
      statements.filter(
        (each) => each.names.length === 0 && (tests.length === 0 || (path === test?.file && encloses(each))),
      ),
    ),
  );
  // Another test file's helper counts only where the test's own file has none of that name.
  const isOwn = ({ path }: Outline): boolean => path === test?.file;
  const [own, others] = [outlines.filter(isOwn), outlines.filter((each) => !isOwn(each))].map((some) =>
    some.flatMap(({ statements }) => statements),
  );
  const body = wordsOf(test?.source ?? "");
  const words = new Set([...body, ...[...reached].flatMap((each) => each.words)]);
  for (const word of words) {
    const declares = ({ names }: Statement): boolean => names.includes(word);
    for (const statement of (own!.some(declares) ? own! : others!).filter(declares)) {
      reached.add(statement);
      for (const each of statement.words) words.add(each);
    }
  }
  return [body, ...[...reached].map((each) => each.words)];
}

const formsIn = memoised<readonly Outline[], Map<DeclaredTest | undefined, string[][]>>(() => new Map());

/** The words of a test, then those of each statement that it depends on. A test that was not read has only the latter. */
export function formOf(test: DeclaredTest | undefined, outlines: readonly Outline[]): string[][] {
  const known = formsIn(outlines);
  if (!known.has(test)) known.set(test, readForm(test, outlines));
  return known.get(test)!;
}
