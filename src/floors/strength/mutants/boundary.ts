import type { Syntax } from "../../../source/syntax.js";
import { swapping, type MutantKind } from "./kind.js";

const swap = swapping({ "<": "<=", "<=": "<", ">": ">=", ">=": ">" });

const walksList = ({ parent, children }: Syntax): boolean =>
  /^for_(statement|clause)$/.test(parent?.type ?? "") &&
  /\.(length|size\(\))$|^len\(.*\)$/.test(children[1]?.text ?? "");

/**
 * `age >= 18` becomes `age > 18`. It survives where no test stands on the limit.
 * Not `if (days < 0) return 0`, where both sides of the limit give the same.
 * Nor a loop's `i < items.length`: one step past the end crashes, or in JavaScript reads `undefined` and does nothing.
 */
export const boundary: MutantKind = (node, table) =>
  node.children.some(({ text }) => text === "0") || walksList(node) ? undefined : swap(node, table);
