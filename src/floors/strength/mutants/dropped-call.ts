import { replace } from "../../../source/strength-table.js";
import type { MutantKind } from "./kind.js";

/** `stock.release(order);` goes. It survives where no test looks at the call's effect. */
export const droppedCall: MutantKind = (node, table) => {
  const text = table.withoutCall(node);
  return text === undefined ? undefined : replace(node, text);
};
