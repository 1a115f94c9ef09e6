import type { CallExpression, Node, Program } from "@babel/types";
import { HOLE } from "../template.js";
import type { DeclaredTest } from "../types.js";
import { chainOf, keyOf, parseScript, sourceOf, walk } from "./javascript-syntax.js";
import { folded } from "./language.js";

export { whyUnloaded } from "./javascript-imports.js";

const TEST = /^([xf]?it|x?test|x?specify)$/;
const GROUP = /^([xf]?describe|suite|x?context)$/;
const SKIP = /^(skip|todo|fails|failing|fixme|expectFailure|x(it|test|specify|describe|context))$/;
const MODIFIER = /^(only|each|for|concurrent|sequential|serial|parallel|shuffle|skipIf|runIf|prop|effect)$/;

type Scope = Pick<DeclaredTest, "suite" | "dynamic" | "skipped">;

export function testsIn(file: string, text: string): DeclaredTest[] {
  const program = parseScript(file, text);
  if (program instanceof Error) return [];
  const { aliases, constants } = bindingsOf(program);
  const tests: DeclaredTest[] = [];
  const bodies = new Set<Node>();
  walk<Scope>(program, { suite: [], dynamic: false, skipped: false }, (node, scope) => {
    // A named function may be called from any group.
    if (isNamedFunction(node)) return { ...scope, suite: [...scope.suite, HOLE], dynamic: true };
    if (node.type !== "CallExpression" || bodies.has(node)) return scope;
    const [root = "", ...rest] = chainOf(node.callee);
    const chain = [aliases.get(root) ?? root, ...rest];
    const [title] = node.arguments;
    const known = (word: string): boolean => [TEST, GROUP, SKIP, MODIFIER].some((words) => words.test(word));
    const group = chain.some((word) => GROUP.test(word));
    if (!title || !chain.every(known) || !(group || chain.some((word) => TEST.test(word)))) return scope;
    if (node.callee.type === "CallExpression") bodies.add(node.callee);

    const table = chain.includes("each") || chain.includes("for");
    const name = nameOf(title, constants);
    const dynamic = scope.dynamic || table || name.includes(HOLE);
    const skipped = scope.skipped || chain.some((word) => SKIP.test(word)) || hasSkipOption(node);
    if (group) return { suite: [...scope.suite, name], dynamic, skipped };
    if (node.arguments.length === 1 && name === HOLE) return scope;
    const source = folded(sourceOf(node, text));
    tests.push({ file, suite: scope.suite, name, dynamic, skipped: skipped || node.arguments.length === 1, source });
    return undefined;
  });
  return tests;
}

const isNamedFunction = (node: Node): boolean =>
  node.type === "FunctionDeclaration" ||
  (node.type === "VariableDeclarator" && /FunctionExpression$/.test(node.init?.type ?? ""));

/** Other names for `test` and its kin, and the file's string constants. */
function bindingsOf(program: Program): { aliases: Map<string, string>; constants: Map<string, string> } {
  const aliases = new Map<string, string>();
  const constants = new Map<string, string>();
  for (const statement of program.body) {
    if (statement.type === "ImportDeclaration") {
      for (const one of statement.specifiers) {
        if (one.type === "ImportSpecifier") aliases.set(one.local.name, keyOf(one.imported) ?? "");
        else if (/^(node:test|vitest|ava|tape)$/.test(statement.source.value)) aliases.set(one.local.name, "test");
      }
    } else if (statement.type === "VariableDeclaration" && statement.kind === "const") {
      for (const { id, init } of statement.declarations) {
        if (id.type !== "Identifier" || !init) continue;
        if (init.type === "StringLiteral") constants.set(id.name, init.value);
        if (init.type === "CallExpression" && chainOf(init.callee).at(-1) === "extend") aliases.set(id.name, "test");
      }
    }
  }
  return { aliases, constants };
}

function nameOf(node: Node, constants: Map<string, string>): string {
  if (node.type === "StringLiteral") return node.value;
  if (node.type === "Identifier") return constants.get(node.name) ?? HOLE;
  if (node.type === "BinaryExpression" && node.operator === "+")
    return nameOf(node.left, constants) + nameOf(node.right, constants);
  if (node.type !== "TemplateLiteral") return HOLE;
  const holes = node.expressions.map((expression) => nameOf(expression, constants));
  return node.quasis.map((quasi, at) => `${quasi.value.cooked ?? ""}${holes[at] ?? ""}`).join("");
}

/** `{ skip: true }` or `{ todo: "why" }`. A computed value may turn out false, so the report decides that. */
function hasSkipOption({ arguments: [, options] }: CallExpression): boolean {
  if (options?.type !== "ObjectExpression") return false;
  return options.properties.some(
    (one) =>
      one.type === "ObjectProperty" &&
      SKIP.test(keyOf(one.key) ?? "") &&
      (one.value.type === "BooleanLiteral" || one.value.type === "StringLiteral") &&
      Boolean(one.value.value),
  );
}
