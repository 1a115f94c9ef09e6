import { codeOf } from "../../../source/strength-table.js";
import type { Syntax } from "../../../source/syntax.js";
import { swapping, type MutantKind } from "./kind.js";

const swap = swapping({ "<": "<=", "<=": "<", ">": ">=", ">=": ">" });

const walksList = ({ parent, children }: Syntax): boolean =>
  /^for_(statement|clause)$/.test(parent?.type ?? "") &&
  /\.(length|size\(\))$|^len\(.*\)$/.test(children[1]?.text ?? "");

/** `if (n > max) return max` and `if (n > top) top = n`. */
function picksOperand({ parent, children }: Syntax): boolean {
  const branch = parent?.type === "parenthesized_expression" ? parent.parent : parent;
  const picked = codeOf(branch?.child("consequence")).replace(/^\{|;?\}?$/g, "");
  const [left, right] = children.map(codeOf);
  return [left, right, `${left}=${right}`, `${right}=${left}`].includes(picked.replace(/^return/, ""));
}

/**
 * `age >= 18` becomes `age > 18`. It survives where no test stands on the limit.
 * Not `if (days < 0) return 0` or a clamp, where both sides of the limit give the same.
 * Nor a loop's `i < items.length`: one step past the end crashes, or in JavaScript reads `undefined` and does nothing.
 */
export const boundary: MutantKind = (node, table) =>
  node.children.some(({ text }) => text === "0") || walksList(node) || picksOperand(node)
    ? undefined
    : swap(node, table);
