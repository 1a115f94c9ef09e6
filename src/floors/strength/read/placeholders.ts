// Code that declares names and gives them nothing, such as `class Cart {}` or `const total = null`.
import { codeOf } from "../../../source/strength-table.js";
import type { Syntax } from "../../../source/syntax.js";
import type { ChangedSource } from "./changed-source.js";

const NOTHING = /^(null|undefined|nil|None|pass|\.\.\.|\{\}|\(\)|pub|public)$/;
const DECLARES = /^(class|class_de\w+|module|method|variable_declarator|assignment|type_spec|struct_item)$/;

const isDeclaredName = ({ field, parent, children }: Syntax): boolean =>
  /^(name|left)$/.test(field ?? "") && children.length === 0 && DECLARES.test(parent!.type);

/** The names that a node declares, or undefined if it holds anything else. */
function bareNamesIn(node: Syntax): string[] | undefined {
  if (isDeclaredName(node)) return [node.text];
  const isDocstring = node.type === "string" && node.parent?.type === "expression_statement";
  if (isDocstring || /^(package_\w+|method_parameters|export_clause)$/.test(node.type)) return [];
  const isEmptyValue = /^(value|right)$/.test(node.field ?? "") && /^[{(]/.test(node.text);
  if (node.children.length === 0) return NOTHING.test(codeOf(node)) && !isEmptyValue ? [] : undefined;
  const inner = node.children.map(bareNamesIn);
  return inner.includes(undefined) ? undefined : (inner as string[][]).flat();
}

/** Such a change has no behaviour to take out, so its head is its own hollow tree. */
export function addsOnlyPlaceholders(sources: readonly ChangedSource[]): boolean {
  // In an older file, such a name may be what its code lacked.
  const names = sources.map(({ now, then }) => (then ? undefined : bareNamesIn(now.root)));
  return !names.includes(undefined) && names.flat().length > 0;
}
