// Whether a test can lead to product code.
import { memoised } from "../../../../cache.js";
import { isImport } from "../../../../source/declarations.js";
import type { Source } from "../../../../source/read.js";
import type { StrengthTable } from "../../../../source/strength-table.js";
import { textsOf, walk, type Syntax } from "../../../../source/syntax.js";
import { isBinding, isText, namesFromProject, tokenBefore, wordsThrough, type Definitions } from "./names.js";

const NAME =
  /^(identifier|constant|type_identifier|shorthand_property_identifier(_pattern)?|simple_symbol|\w+_variable|this|super|crate)$/;

const namesIn = memoised((node: Syntax): Syntax[] =>
  node.tokens().filter((word) => NAME.test(word.type) && ["", "self."].includes(tokenBefore(word))),
);

/**
 * Any name that is neither the test's own nor inert may lead to the product: an import, a fixture, a subprocess.
 * `besides` are names that do not count.
 */
export function mayReach(
  nodes: readonly Syntax[],
  source: Source,
  definitions: Definitions,
  table: StrengthTable,
  besides: ReadonlySet<string> = new Set(),
): boolean {
  const { inert, fixtures } = table.tests;
  const words = wordsThrough(nodes, definitions, namesIn, inert).filter(({ text }) => !besides.has(text));
  // A parameter that is taken apart, as in Playwright's `{ page }`, holds fixtures too.
  const isFixture = ({ parent }: Syntax): boolean =>
    /parameter/.test((parent?.type === "object_pattern" ? parent.parent : fixtures && parent)?.type ?? "");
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
export function setUpOf({ root, language }: Source, table: StrengthTable, tests: ReadonlySet<Syntax>): Syntax[] {
  const holders = new Set<Syntax>();
  for (const test of tests) for (let outer = test.parent; outer; outer = outer.parent) holders.add(outer);
  const found: Syntax[] = [];
  walk(root, true, (node) => {
    if (holders.has(node)) return true;
    const isDefinition =
      node.children.some((one) => one.type in table.values) ||
      (node.type in language.functions && !table.tests.hooks?.test(node.text));
    // What names a group or declares a class runs nothing.
    const isHeading =
      node.parts.length === 0 || isText(node) || /^(name|superclass(es)?|arguments)$/.test(node.field ?? "");
    if (!tests.has(node) && !isImport(node, language) && !isDefinition && !isHeading) found.push(node);
    return undefined;
  });
  return found;
}

/** Fixtures that a test asks for and never uses. */
export function unusedParameters(nodes: readonly Syntax[]): Set<string> {
  const used = new Set(textsOf(nodes.flatMap((node) => namesIn(node.child("body") ?? node))));
  return new Set(
    textsOf(nodes.flatMap((node) => node.child("parameters")?.tokens() ?? [])).filter((name) => !used.has(name)),
  );
}
