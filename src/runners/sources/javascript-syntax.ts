import { parse, type ParserPlugin } from "@babel/parser";
import type { Node, Program } from "@babel/types";

/** The program, or the syntax error. */
export function parseScript(path: string, text: string): Program | Error {
  const dialect: ParserPlugin[] = /\.[cm]?ts$/.test(path)
    ? ["typescript"]
    : path.endsWith(".tsx")
      ? ["typescript", "jsx"]
      : ["jsx", "flow"];
  try {
    return parse(text, {
      sourceType: "unambiguous",
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
      allowUndeclaredExports: true,
      attachComment: false,
      plugins: [...dialect, "decorators-legacy", "deprecatedImportAssert", "explicitResourceManagement"],
    }).program;
  } catch (error) {
    return error as Error;
  }
}

const isNode = (value: unknown): value is Node => typeof (value as Partial<Node> | null)?.type === "string";

/** Visits each node in source order. `visit` returns the state for the node's children, or undefined to skip them. */
export function walk<State>(root: Node, first: State, visit: (node: Node, state: State) => State | undefined): void {
  const stack: [Node, State][] = [[root, first]];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const inner = visit(...top);
    if (inner === undefined) continue;
    for (const child of Object.values(top[0]).flat().filter(isNode).reverse()) stack.push([child, inner]);
  }
}

export const keyOf = (node: Node): string | undefined =>
  node.type === "Identifier" ? node.name : node.type === "StringLiteral" ? node.value : undefined;

export const sourceOf = (node: Node, text: string): string => text.slice(node.start ?? 0, node.end ?? 0);

/** `test.skip.each(rows)` gives test, skip, each. */
export function chainOf(callee: Node): string[] {
  const chain: string[] = [];
  for (let node = callee; ;) {
    if (node.type === "Identifier") return [node.name, ...chain];
    if (node.type === "MemberExpression") {
      chain.unshift(keyOf(node.property) ?? "");
      node = node.object;
    } else if (node.type === "CallExpression") node = node.callee;
    else if (node.type === "TaggedTemplateExpression") node = node.tag;
    else return [];
  }
}
