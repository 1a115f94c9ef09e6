import { replace } from "../../../source/strength-table.js";
import type { MutantKind } from "./kind.js";

/** `if (isEmpty)` becomes `if (false)`. It survives where no test needs that branch. */
export const branch: MutantKind = (node, table) => {
  const written = table.branches.includes(node.type) ? node.child("condition") : undefined;
  const condition = written?.type === "parenthesized_expression" ? written.children[0] : written;
  // Rust's `if let` binds names, and so is no operand.
  if (!condition || condition.type.startsWith("let_")) return undefined;
  const skips = node.part("unless") ? undefined : node.child("consequence");
  return { ...replace(condition, table.never(condition.text)), skips };
};
