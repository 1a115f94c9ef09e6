import type { Language, Scope } from "./language.js";
import { readSource, type Source } from "./read.js";
import { folded, walk, type Syntax } from "./syntax.js";
import { HOLE, type DeclaredTest } from "./types.js";

/** The tests that a file's source declares. None for a helper or an unknown language. */
export async function testsIn(file: string, text: string, depth?: number): Promise<DeclaredTest[]> {
  const source = await readSource(file, text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n"), depth);
  return source ? [...testsOf(file, source).keys()] : [];
}

/** Each with its nodes: its decorators or attributes, and then itself. */
export function testsOf(file: string, { root, language }: Source): Map<DeclaredTest, Syntax[]> {
  const tests = new Map<DeclaredTest, Syntax[]>();
  if (language.isTestFile?.(file) === false) return tests;
  walk<Scope>(root, { root, suite: [] }, (node, scope) => {
    const found = language.tests[node.type]?.(node, scope);
    if (!found) return language.conditions?.includes(node.type) ? { ...scope, maySkip: true } : scope;
    if (found === "holds no tests") return undefined;
    const dynamic = Boolean(scope.dynamic || found.dynamic);
    const skipped = Boolean(scope.skipped || found.skipped);
    const maySkip = Boolean(skipped || scope.maySkip || found.maySkip);
    if ("suite" in found) return { root, suite: found.suite, group: node, dynamic, skipped, maySkip };

    const nodes = [...(found.before ?? []), node];
    const { from, line } = nodes[0] ?? node;
    const inside = node.find();
    const test = {
      file,
      suite: scope.suite,
      name: found.name,
      line,
      dynamic: dynamic || [...scope.suite, found.name].some((part) => part.includes(HOLE)),
      skipped,
      maySkip: maySkip || inside.some((one) => language.skips?.[one.type]?.(one)),
      subtests: subtestsAmong(inside.slice(1), language),
      inputs: inputsAmong(inside, language),
      source: folded(root.fileText.slice(from, node.to)),
      unformatted: [...nodes.map((one) => unformatted(one, language)), ...commentsIn(node)].join(" "),
    };
    tests.set(test, nodes);
    // A test that lacks a closing bracket swallows those after it.
    return node.hasError ? scope : undefined;
  });
  return tests;
}

function subtestsAmong(nodes: Syntax[], { subtests, strings }: Language): string[] {
  const valueOf = (node: Syntax): string | undefined => strings[node.type]?.(node);
  const titles = nodes.flatMap((node) => subtests?.[node.type]?.(node) ?? []);
  const isComputed = titles.some((title) => (valueOf(title) ?? HOLE).includes(HOLE));
  return (isComputed ? nodes : titles).flatMap((node) => valueOf(node) ?? []);
}

/** A name that stands for a value, and not the name of a keyword argument. */
const isVariable = ({ type, field }: Syntax): boolean => type === "identifier" && field !== "name";
const holdsVariable = (node: Syntax): boolean => isVariable(node) || node.children.some(holdsVariable);

function inputsAmong(nodes: Syntax[], language: Language): DeclaredTest["inputs"] {
  return nodes.flatMap((node) => {
    const given = node.child("arguments");
    if (!given?.children.length || holdsVariable(given) || language.imports[node.type]?.(node)?.length) return [];
    // In `expect(sum).toBe(7)` the arguments are what is expected.
    if (node.children.some((part) => part !== given && part.find(node.type).length > 0)) return [];
    return {
      call: unformatted(node, language),
      isUsed: !/^(expression|body)_statement$/.test(node.parent?.type ?? ""),
    };
  });
}

/** They go apart from the code, since a semicolon decides which node a comment after it belongs to. */
const commentsIn = (node: Syntax): string[] => (node.isComment ? [folded(node.text)] : node.parts.flatMap(commentsIn));

const PUNCTUATION = new Set([",", ";", "(", ")", "\n", "line_continuation", "empty_statement"]);

const UNPACKS = /^(tuple\w*|(pattern|expression|left_assignment)_list|block_parameters)$/;

/** The comma of `(a,)` or `|a,|`, and that of a hole as in `[, b]`. */
const commaMatters = ({ type, parts, children }: Syntax, at: number): boolean =>
  parts[at]!.type === "," &&
  (/^[[,]$/.test(parts[at - 1]?.type ?? "") || (children.length === 1 && UNPACKS.test(type)));

/** The tree's own shape takes the place of punctuation and indentation, so `(a + b) * c` still differs from `a + b * c`. */
export function unformatted(node: Syntax, language: Language): string {
  if (node.type in language.strings) return node.text.replace(/\\(?=['"])/g, "").replace(/^(\w*)'|'$/g, '$1"');
  if (node.parts.length === 0) return folded(node.text);
  const parts = node.parts
    .filter(({ type, isComment }, at) => !isComment && (!PUNCTUATION.has(type) || commaMatters(node, at)))
    .map((part) => unformatted(part, language))
    .filter(Boolean);
  return parts.length === 1 ? parts.join("") : `(${parts.join(" ")})`;
}
