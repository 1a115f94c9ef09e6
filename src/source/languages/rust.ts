import { memoised } from "../../cache.js";
import { each, nameOf, ownNames, type Language, type Scope, type TestPart } from "../language.js";
import { textsOf, type Syntax } from "../syntax.js";
import type { Import } from "../types.js";

/** The items of a file or block, each with its attributes, which the grammar puts beside it. */
export const itemsIn = memoised((block: Syntax): Map<Syntax, Syntax[]> => {
  const items = new Map<Syntax, Syntax[]>();
  let attributes: Syntax[] = [];
  for (const child of block.children) {
    if (child.type === "attribute_item") attributes.push(child);
    else {
      items.set(child, attributes);
      attributes = [];
    }
  }
  return items;
});

export const attributesOf = (item: Syntax): Syntax[] => (item.parent && itemsIn(item.parent).get(item)) ?? [];

/** `#[cfg(test)]` or `#[cfg(all(test, …))]` */
export const isTestOnly = (attribute: Syntax): boolean =>
  /^cfg (all )?test( |$)/.test(textsOf(attribute.find("identifier")).join(" "));

/** `#[tokio::test(flavor = "…")]` gives test. */
const attributeName = (attribute: Syntax): string =>
  attribute.part("attribute")?.children[0]?.tokens().at(-1)?.text ?? "";

const hasAttribute = (item: Syntax, names: RegExp): boolean =>
  attributesOf(item).some((attribute) => names.test(attributeName(attribute)));

export const isTest = (item: Syntax): boolean =>
  item.type === "function_item" && hasAttribute(item, /^(test|rstest|test_case|quickcheck)$/);

const isConditional = (item: Syntax): boolean =>
  attributesOf(item).some((attribute) => {
    const [name, ...words] = textsOf(attribute.find("identifier"));
    return name === "cfg" ? words.join() !== "test" : name === "cfg_attr" && words.includes("ignore");
  });

function testFunction(node: Syntax): TestPart {
  if (!isTest(node)) return "holds no tests";
  return {
    name: (nameOf(node) ?? "").replace(/^r#/, ""),
    before: attributesOf(node),
    dynamic: hasAttribute(node, /^(rstest|test_case)$/),
    skipped: hasAttribute(node, /^ignore$/),
    maySkip: isConditional(node),
  };
}

const inlineModule = (node: Syntax, { suite }: Scope): TestPart => ({
  suite: [...suite, (nameOf(node) ?? "").replace(/^r#/, "")],
  maySkip: isConditional(node),
});

/** `a::{b, c::d}` gives the paths a::b and a::c::d. */
function pathsOf(node: Syntax | undefined): string[][] {
  if (!node) return [[]];
  if (node.type === "use_list") return node.children.flatMap(pathsOf);
  if (node.type === "use_as_clause") return pathsOf(node.child("path"));
  if (node.type === "use_wildcard") return pathsOf(node.children[0]).map((path) => [...path, "*"]);
  const last = node.child("list") ?? node.child("name");
  if (!last) return [[node.text]];
  const [start = []] = pathsOf(node.child("path"));
  return pathsOf(last).map((path) => [...start, ...path]);
}

const importOf = (path: string[]): Omit<Import, "line"> =>
  path.length === 1
    ? { module: path.join(""), names: [] }
    : { module: path.slice(0, -1).join("::"), names: path.slice(-1).filter((name) => name !== "*" && name !== "self") };

/** The names that a `use` brings into scope. */
export const namesUsedBy = (declaration: Syntax): string[] =>
  declaration.find("identifier").flatMap((word) => {
    const whole = word.field === "name" ? word.parent : word;
    return whole?.field === "path" || whole?.parent?.type === "use_wildcard" ? [] : word.text;
  });

export const language: Language = {
  tests: { mod_item: inlineModule, function_item: testFunction },
  strings: each("string_literal raw_string_literal", ({ children }: Syntax) => textsOf(children).join("")),
  functions: each("function_item function_signature_item", (node: Syntax) => ({
    name: nameOf(node),
    returns: node.child("return_type"),
    isAsync: Boolean(node.part("function_modifiers")?.part("async")),
    isAbstract: !node.child("body"),
  })),
  owners: {
    ...each("mod_item trait_item", nameOf),
    impl_item: (node) => (node.child("type")?.find("type_identifier")[0] ?? node.child("type"))?.text,
  },
  imports: {
    use_declaration: (node) => pathsOf(node.child("argument")).map(importOf),
    extern_crate_declaration: (node) => [importOf(ownNames(node))],
  },
  names: {
    ...each(
      `function_item function_signature_item mod_item struct_item union_item enum_item enum_variant trait_item
      type_item associated_type const_item static_item field_declaration macro_definition`,
      ownNames,
    ),
    use_declaration: (node) => (node.part("visibility_modifier") ? namesUsedBy(node) : []),
  },
};
