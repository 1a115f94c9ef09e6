// What an emptied function returns in JavaScript and Python, where no type names a zero value.
import type { Language } from "./language.js";
import { codeOf } from "./strength-table.js";
import { walk, type Syntax } from "./syntax.js";

const MAX_DEPTH = 4;

/** How a language spells the functions that a factory or a decorator makes. */
export interface Spelling {
  language: Language;
  /** What `name` is defined as by this statement. */
  definitionIn: (statement: Syntax, name: string) => Syntax | undefined;
  /** An empty function in the place of `fn`, which returns `result`. */
  emptyFunction: (fn: Syntax, result: string | undefined) => string;
  /** The zero value of any other node that holds functions, such as an object. */
  holder?: (node: Syntax, zeroOf: (inner: Syntax | undefined) => string | undefined) => string | undefined;
}

/** The expression that a function returns last. */
export function resultOf(fn: Syntax, { functions }: Language): Syntax | undefined {
  const body = fn.child("body");
  if (!body?.type.endsWith("block")) return body;
  let last: Syntax | undefined;
  walk(body, true, (node) => {
    if (node.type === "return_statement") last = node.children[0];
    return node.type in functions ? undefined : true;
  });
  return last;
}

function definitionOf(name: Syntax, within: Syntax, { definitionIn }: Spelling): Syntax | undefined {
  for (let outer = name.parent; outer && outer !== within; outer = outer.parent) {
    const found = outer.children.map((statement) => definitionIn(statement, name.text)).findLast(Boolean);
    if (found) return found;
  }
  return undefined;
}

/**
 * A function that makes functions gives empty ones, and any other gives nothing. Were it to give nothing too, a test
 * that only asks whether the made function exists would fail without the code, and so seem to notice it.
 */
export function zeroValueOf(fn: Syntax, spelling: Spelling): string | undefined {
  const { language, emptyFunction, holder } = spelling;
  const zeroOf = (node: Syntax | undefined, depth: number): string | undefined => {
    if (!node || depth > MAX_DEPTH) return undefined;
    const deeper = (inner: Syntax | undefined): string | undefined => zeroOf(inner, depth + 1);
    if (node.type.endsWith("identifier")) return deeper(definitionOf(node, fn, spelling));
    if (!(node.type in language.functions) && node.type !== "lambda")
      return holder?.(node, (inner) => zeroOf(inner, depth));
    // To make one that does nothing is all that such a factory does.
    const isIdle = /^(\{\}|pass|None|undefined)$/.test(codeOf(node.child("body")));
    return isIdle ? undefined : emptyFunction(node, deeper(resultOf(node, language)));
  };
  return zeroOf(resultOf(fn, language), 0);
}
