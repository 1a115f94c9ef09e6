import { replace, type Edit, type StrengthTable } from "../../../source/strength-table.js";
import type { Syntax } from "../../../source/syntax.js";

/** `skips` is the code that no longer runs. */
export type Mutation = Edit & { skips?: Syntax };

/** One kind of mutant: the edit that it makes of a node, if any. */
export type MutantKind = (node: Syntax, table: StrengthTable["mutants"]) => Mutation | undefined;

/** The kind that puts one operator in the place of another. */
export const swapping =
  (swaps: Record<string, string>): MutantKind =>
  (node, { binary }) => {
    const operator = binary.includes(node.type) ? node.parts.find(({ type }) => Object.hasOwn(swaps, type)) : undefined;
    return operator && replace(operator, swaps[operator.type]!);
  };
