import { replace } from "../../../source/strength-table.js";
import type { MutantKind } from "./kind.js";

export const OPPOSITE = new Map([
  ["true", "false"],
  ["false", "true"],
  ["True", "False"],
  ["False", "True"],
]);

/** `return true` becomes `return false`. An option such as `{ recursive: true }` is left alone. */
export const boolean: MutantKind = (node) => {
  const isLiteral = /^(true|false|boolean_literal)$/.test(node.type);
  const holder = node.parent?.type.endsWith("_list") ? node.parent.parent : node.parent;
  return isLiteral && /^return|assignment/.test(holder?.type ?? "")
    ? replace(node, OPPOSITE.get(node.text)!)
    : undefined;
};
