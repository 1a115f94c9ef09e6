// Tests that plainly assert nothing or never reach product code. Whatever is in doubt counts for the test.
import { posix } from "node:path";
import { importsOf } from "../../../../source/declarations.js";
import { readSource, strengthTableOf, type Source } from "../../../../source/read.js";
import type { StrengthTable } from "../../../../source/strength-table.js";
import type { Syntax } from "../../../../source/syntax.js";
import { testsOf } from "../../../../source/tests.js";
import type { Tree } from "../../../../tree.js";
import { lockOf } from "../../../lock/changes.js";
import type { ChangedFile } from "../../../types.js";
import type { FlawedTest } from "../../facts.js";
import { mayAssert } from "./asserts.js";
import { definitionsIn, type Definitions } from "./names.js";
import { mayReach, setUpOf, unusedParameters } from "./reach.js";

const MAX_HELPER_FILES = 60;
/** Test tools that a project ships with its product, such as `shop/testing.py`. */
const TEST_TOOLS = /(^|\/)_?(test(ing|[-_]?(utils?|helpers?|kit|tools|support))|assert(ion)?s|matchers)[./]/i;

const nodesOf = (tests: ReturnType<typeof testsOf>): Set<Syntax> => new Set([...tests.values()].flat());

/** The test files whose helpers this one may use. */
async function helperSources(
  path: string,
  source: Source,
  { tests: { shared } }: StrengthTable,
  head: Tree,
): Promise<[path: string, source: Source][]> {
  const stemOf = (file: string): string => posix.parse(file.replace(/\/(index|__init__|mod)\.\w+$/, "")).name;
  const named = new Set(
    importsOf(source).flatMap(({ module, names }) => [...module.split(/[/.:]+/), stemOf(module), ...names]),
  );
  const isShared = (file: string): boolean =>
    shared === "folder" ? posix.dirname(file) === posix.dirname(path) : Boolean(shared?.test(file));
  const table = await strengthTableOf(path);
  const found: [string, Source][] = [];
  for (const file of await head.paths()) {
    if (found.length === MAX_HELPER_FILES) break;
    if (
      file === path ||
      !(named.has(stemOf(file)) || isShared(file)) ||
      !(lockOf(file) || TEST_TOOLS.test(file)) ||
      (await strengthTableOf(file)) !== table
    )
      continue;
    const helper = await readSource(file, (await head.read(file)) ?? "");
    if (helper) found.push([file, helper]);
  }
  return found;
}

/** Among the file's new and changed tests. `newCode` are the names of the change's code, if all of it is new. */
export async function flawedTestsIn(
  { path, before, after }: ChangedFile,
  head: Tree,
  newCode?: ReadonlySet<string>,
): Promise<FlawedTest[]> {
  const [source, table] = [await readSource(path, after), await strengthTableOf(path)];
  if (!source || !table) return [];
  const tests = testsOf(path, source);
  const testNodes = nodesOf(tests);
  // In a file that holds the product too, its functions are no helpers.
  const isHelper = (node: Syntax | undefined): boolean =>
    lockOf(path) !== "mixed" || (node !== undefined && (table.isTestCode?.(node) === true || isHelper(node.parent)));
  const definitions: Definitions = new Map(
    [...definitionsIn(source, testNodes, table)].filter(([, nodes]) => nodes.every(isHelper)),
  );
  const setUp = setUpOf(source, table, testNodes).filter(isHelper);

  let helpers: Definitions | undefined;
  const withHelpers = async (): Promise<Definitions> =>
    (helpers ??= (await helperSources(path, source, table, head)).reduce(
      (all, [file, helper]) => definitionsIn(helper, nodesOf(testsOf(file, helper)), table, all),
      new Map([...definitions].map(([name, nodes]) => [name, [...nodes]])),
    ));
  const flawed: FlawedTest[] = [];
  for (const [test, nodes] of tests) {
    if (nodes.every(({ text }) => before?.includes(text))) continue;
    const reaches = (besides?: ReadonlySet<string>): boolean =>
      mayReach([...nodes, ...setUp], source, definitions, table, besides);
    if (mayAssert(nodes, source, definitions, table) || mayAssert(nodes, source, await withHelpers(), table)) {
      if (!reaches()) flawed.push({ ...test, flaw: "never reaches product code" });
    } else if (!mayReach(nodes, source, new Map(), table, unusedParameters(nodes)))
      flawed.push({ ...test, flaw: "does nothing", failsOnlyByChance: true });
    // New code has no crash to fix, and no other tool is there to check its result.
    else flawed.push({ ...test, flaw: "asserts nothing", failsOnlyByChance: newCode && !reaches(newCode) });
  }
  return flawed;
}
