// Tests that plainly assert nothing or never reach product code. Whatever is in doubt counts for the test.
import { posix } from "node:path";
import { memoised } from "../../../cache.js";
import { importsOf } from "../../../source/declarations.js";
import { readSource, strengthTableOf, type Source } from "../../../source/read.js";
import type { StrengthTable } from "../../../source/strength-table.js";
import { textsOf, walk, type Syntax } from "../../../source/syntax.js";
import { testsOf } from "../../../source/tests.js";
import type { Tree } from "../../../tree.js";
import { lockOf } from "../../lock/changes.js";
import type { ChangedFile } from "../../types.js";
import type { FlawedTest } from "../facts.js";

const MAX_HELPER_FILES = 60;
const NAME =
  /^(identifier|constant|type_identifier|shorthand_property_identifier|simple_symbol|\w+_variable|this|super|crate)$/;
const BINDS =
  /declarator|_declaration|_definition|parameter|pattern|^assignment$|_spec$|^(for|range|catch)_|^(arrow_function|method|class|function_item|mod_item)$/;

/** The nodes that define each name. */
type Definitions = Map<string, Syntax[]>;

function definitionsIn({ root, language }: Source, table: StrengthTable, found: Definitions = new Map()): Definitions {
  for (const node of root.find()) {
    const name =
      language.functions[node.type]?.(node)?.name?.split(".").at(-1) ??
      language.owners?.[node.type]?.(node) ??
      table.tests.helpers?.[node.type]?.(node) ??
      table.values[node.type]?.(node)?.[0]?.text;
    if (name && !found.get(name)?.push(node)) found.set(name, [node]);
  }
  return found;
}

/** The words of `start`, and of every definition that they lead to. `wordsOf` reads one node. */
function wordsThrough(
  start: readonly Syntax[],
  definitions: Definitions,
  wordsOf: (node: Syntax) => Syntax[],
  skip?: RegExp,
): Syntax[] {
  const [nodes, words] = [new Set(start), [] as Syntax[]];
  for (const node of nodes) {
    for (const word of wordsOf(node)) {
      words.push(word);
      if (!skip?.test(word.text)) for (const definition of definitions.get(word.text) ?? []) nodes.add(definition);
    }
  }
  return words;
}

const isText = ({ type }: Syntax): boolean => /string|heredoc/.test(type);

const tokenBefore = ({ fileText, from }: Syntax): string =>
  /(\w*\s*(\.|::))\s*$/.exec(fileText.slice(Math.max(0, from - 40), from))?.[1] ?? "";

/** A test's own name may well hold "should" or "fails". */
const isOwnName = ({ field, parent }: Syntax): boolean => field === "name" && Boolean(parent?.child("body"));

function mayAssert(
  nodes: readonly Syntax[],
  helpers: Definitions,
  { tests }: StrengthTable,
  imported: ReadonlySet<string>,
): boolean {
  const asserts = (word: Syntax): boolean =>
    imported.has(word.text) || tests.asserts.test(word.text) || tests.asserts.test(tokenBefore(word) + word.text);
  const wordsOf = (node: Syntax): Syntax[] => {
    if (node.parts.length === 0) return node.isComment || isText(node) || isOwnName(node) ? [] : [node];
    const handler = tests.catches?.[node.type]?.(node);
    const swallows =
      handler && !wordsOf(handler).some((word) => asserts(word) && !/^[A-Z]\w*(Error|Assertion)$/.test(word.text));
    return node.parts.filter((part) => !swallows || part.from >= handler.to).flatMap(wordsOf);
  };
  return wordsThrough(nodes, helpers, wordsOf).some(asserts);
}

function namesImported(source: Source, isFrom: (module: string) => boolean): Set<string> {
  const imports = source.root.children.filter((root) =>
    importsOf({ ...source, root }).some(({ module }) => isFrom(module)),
  );
  return new Set(textsOf(imports.flatMap((node) => node.tokens().filter(({ type }) => type.includes("identifier")))));
}

/** They may lead to the product even if they are called `test` or `expect`. */
const namesFromProject = memoised((source: Source) => namesImported(source, (module) => module.startsWith(".")));

function isBinding(name: Syntax): boolean {
  const { field = "", parent } = name.parent?.type === "expression_list" ? name.parent : name;
  return BINDS.test(parent?.type ?? "") && /^(|name|left|pattern|parameter)$/.test(field);
}

const namesIn = memoised((node: Syntax): Syntax[] =>
  node.tokens().filter((word) => NAME.test(word.type) && ["", "self."].includes(tokenBefore(word))),
);

/** Any name that is neither the test's own nor inert may lead to the product: an import, a fixture, a subprocess. */
function mayReach(nodes: readonly Syntax[], source: Source, definitions: Definitions, table: StrengthTable): boolean {
  const { inert, fixtures } = table.tests;
  const words = wordsThrough(nodes, definitions, namesIn, inert);
  const isFixture = (word: Syntax): boolean => fixtures === true && /parameter/.test(word.parent?.type ?? "");
  const own = new Set(textsOf(words.filter((word) => isBinding(word) && !isFixture(word))));
  const isCommand = nodes.some(
    (node) => node.find("subshell", "import", "import_statement", "import_from_statement").length > 0,
  );
  return (
    isCommand ||
    source.root.hasError ||
    words.some(({ text }) => namesFromProject(source).has(text) && !own.has(text)) ||
    words.some(({ text }) => !own.has(text) && !definitions.has(text) && !inert.test(text))
  );
}

/** The code around a test that runs for it too: hooks, and whatever its groups and its file do as they load. */
function setUpOf({ root, language }: Source, table: StrengthTable, tests: ReadonlySet<Syntax>): Syntax[] {
  const holders = new Set<Syntax>();
  for (const test of tests) for (let outer = test.parent; outer; outer = outer.parent) holders.add(outer);
  const found: Syntax[] = [];
  walk(root, true, (node) => {
    if (holders.has(node)) return true;
    const isImport = /^(import|use|package)_/.test(node.type) || language.imports[node.type]?.(node)?.length;
    const isDefinition =
      node.children.some((one) => one.type in table.values) ||
      (node.type in language.functions && !table.tests.hooks?.test(node.text));
    // What names a group or declares a class runs nothing.
    const isHeading =
      node.parts.length === 0 || isText(node) || /^(name|superclass(es)?|arguments)$/.test(node.field ?? "");
    if (!tests.has(node) && !isImport && !isDefinition && !isHeading) found.push(node);
    return undefined;
  });
  return found;
}

/** The test files whose helpers this one may use. */
async function helperSources(
  path: string,
  source: Source,
  { tests: { shared } }: StrengthTable,
  head: Tree,
): Promise<Source[]> {
  const stemOf = (file: string): string => posix.parse(file.replace(/\/(index|__init__|mod)\.\w+$/, "")).name;
  const named = new Set(
    importsOf(source).flatMap(({ module, names }) => [...module.split(/[/.:]+/), stemOf(module), ...names]),
  );
  const isShared = (file: string): boolean =>
    shared === "folder" ? posix.dirname(file) === posix.dirname(path) : Boolean(shared?.test(file));
  const table = await strengthTableOf(path);
  const found: Source[] = [];
  for (const file of await head.paths()) {
    if (found.length === MAX_HELPER_FILES) break;
    if (
      file === path ||
      !(named.has(stemOf(file)) || isShared(file)) ||
      !lockOf(file) ||
      (await strengthTableOf(file)) !== table
    )
      continue;
    const helper = await readSource(file, (await head.read(file)) ?? "");
    if (helper) found.push(helper);
  }
  return found;
}

/** Among the file's new and changed tests. */
export async function flawedTestsIn({ path, before, after }: ChangedFile, head: Tree): Promise<FlawedTest[]> {
  const [source, table] = [await readSource(path, after), await strengthTableOf(path)];
  if (!source || !table) return [];
  const tests = testsOf(path, source);
  // In a file that holds the product too, its functions are no helpers.
  const isHelper = (node: Syntax | undefined): boolean =>
    lockOf(path) !== "mixed" || (node !== undefined && (table.isTestCode?.(node) === true || isHelper(node.parent)));
  const definitions: Definitions = new Map(
    [...definitionsIn(source, table)].filter(([, nodes]) => nodes.every(isHelper)),
  );
  const imported = namesImported(source, (module) => table.tests.assertionModules?.test(module) === true);
  const setUp = setUpOf(source, table, new Set([...tests.values()].flat())).filter(isHelper);

  let helpers: Definitions | undefined;
  const withHelpers = async (): Promise<Definitions> =>
    (helpers ??= (await helperSources(path, source, table, head)).reduce(
      (all, each) => definitionsIn(each, table, all),
      new Map([...definitions].map(([name, nodes]) => [name, [...nodes]])),
    ));
  const flawed: FlawedTest[] = [];
  for (const [test, nodes] of tests) {
    if (nodes.every(({ text }) => before?.includes(text))) continue;
    if (!mayAssert(nodes, definitions, table, imported) && !mayAssert(nodes, await withHelpers(), table, imported))
      flawed.push({ ...test, flaw: mayReach(nodes, source, new Map(), table) ? "asserts nothing" : "does nothing" });
    else if (!mayReach([...nodes, ...setUp], source, definitions, table))
      flawed.push({ ...test, flaw: "never reaches product code" });
  }
  return flawed;
}
