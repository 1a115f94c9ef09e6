import { swapping, type MutantKind } from "./kind.js";

const swap = swapping({ "+": "-", "-": "+", "*": "/", "/": "*" });

/** `price * count` becomes `price / count`. Not `"Hello " + name`, which would only fail to compile. */
export const arithmetic: MutantKind = (node, table) => {
  const edit = swap(node, table);
  return edit && node.find().some(({ type, parent }) => /string/.test(type) && parent?.type === node.type)
    ? undefined
    : edit;
};
