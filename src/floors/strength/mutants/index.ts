import { codeOf, statementsOf, type StrengthTable } from "../../../source/strength-table.js";
import { walk, type Syntax } from "../../../source/syntax.js";
import { arithmetic } from "./arithmetic.js";
import { boolean } from "./boolean.js";
import { boundary } from "./boundary.js";
import { branch } from "./branch.js";
import { droppedCall } from "./dropped-call.js";
import { equality } from "./equality.js";
import type { MutantKind, Mutation } from "./kind.js";
import { logic } from "./logic.js";

/** A line gets the first kind that applies to it. */
const kinds: MutantKind[] = [boundary, logic, branch, equality, arithmetic, boolean, droppedCall];
const START = 80;

/** Logging and the like, and a branch that holds nothing else. */
export function isQuiet(node: Syntax, table: StrengthTable["mutants"]): boolean {
  if (table.quiet.test(node.fileText.slice(node.from, Math.min(node.to, node.from + START)).replace(/\s+/g, "")))
    return true;
  const then = table.branches.includes(node.type) && !node.child("alternative") ? node.child("consequence") : undefined;
  const statements = statementsOf(then);
  const logs = (one: Syntax): boolean => isQuiet(one, table) && !/^(raise|throw|panic|assert)/.test(codeOf(one));
  return statements.length > 0 && statements.every(logs);
}

/** At most one edit for each line of a function's body, by line. */
export function mutantsIn(block: Syntax, table: StrengthTable["mutants"]): Map<number, Mutation> {
  const nodes: Syntax[] = [];
  walk(block, true, (node) => (isQuiet(node, table) ? undefined : nodes.push(node) > 0));
  const found = new Map<number, Mutation>();
  for (const kind of kinds) {
    for (const node of nodes) {
      const edit = kind(node, table);
      if (!edit || node.fileText.slice(edit.from, edit.to).includes("\n")) continue;
      const line = node.line + node.fileText.slice(node.from, edit.from).split("\n").length - 1;
      if (!found.has(line)) found.set(line, edit);
    }
  }
  return found;
}
