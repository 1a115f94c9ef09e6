import { swapping, type MutantKind } from "./kind.js";

const swap = swapping({ "<": "<=", "<=": "<", ">": ">=", ">=": ">" });

/**
 * `age >= 18` becomes `age > 18`. It survives where no test stands on the limit.
 * Not `if (days < 0) return 0`, where both sides of the limit give the same.
 */
export const boundary: MutantKind = (node, table) =>
  node.children.some(({ text }) => text === "0") ? undefined : swap(node, table);
