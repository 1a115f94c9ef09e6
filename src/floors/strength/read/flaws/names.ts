// The names in a test, and where they lead.
import { memoised } from "../../../../cache.js";
import { importsOf } from "../../../../source/declarations.js";
import type { Source } from "../../../../source/read.js";
import type { StrengthTable } from "../../../../source/strength-table.js";
import { textsOf, walk, type Syntax } from "../../../../source/syntax.js";

const BINDS =
  /declarator|_declaration|_definition|parameter|pattern|^assignment$|_spec$|^(for|range|catch)_|^(arrow_function|method|class|function_item|mod_item)$/;

/** The nodes that define each name. */
export type Definitions = Map<string, Syntax[]>;

/** What a test defines for itself is left out: no other test sees it, and a thousand tests may each have a `result`. */
export function definitionsIn(
  { root, language }: Source,
  tests: ReadonlySet<Syntax>,
  table: StrengthTable,
  found: Definitions = new Map(),
): Definitions {
  walk(root, true, (node) => {
    const name =
      language.functions[node.type]?.(node)?.name?.split(".").at(-1) ??
      language.owners?.[node.type]?.(node) ??
      table.tests.helpers?.[node.type]?.(node) ??
      table.values[node.type]?.(node)?.[0]?.text;
    if (name && !found.get(name)?.push(node)) found.set(name, [node]);
    return tests.has(node) ? undefined : true;
  });
  return found;
}

/** The words of `start`, and of every definition that they lead to. `wordsOf` reads one node. */
export function wordsThrough(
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

export const isText = ({ type }: Syntax): boolean => /string|heredoc/.test(type);

export const tokenBefore = ({ fileText, from }: Syntax): string =>
  /(\w*\s*(\.|::))\s*$/.exec(fileText.slice(Math.max(0, from - 40), from))?.[1] ?? "";

export function namesImported(source: Source, isFrom: (module: string) => boolean): Set<string> {
  const imports = source.root.children.filter((root) =>
    importsOf({ ...source, root }).some(({ module }) => isFrom(module)),
  );
  return new Set(textsOf(imports.flatMap((node) => node.tokens().filter(({ type }) => type.includes("identifier")))));
}

/** They may lead to the product even if they are called `test` or `expect`. */
export const namesFromProject = memoised((source: Source) => namesImported(source, (module) => module.startsWith(".")));

export function isBinding(name: Syntax): boolean {
  const { field = "", parent } = name.parent?.type === "expression_list" ? name.parent : name;
  return BINDS.test(parent?.type ?? "") && /^(|name|left|pattern|parameter)$/.test(field);
}
