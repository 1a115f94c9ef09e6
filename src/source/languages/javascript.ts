// JavaScript, JSX, TypeScript and TSX, whose grammars share their names.
import { memoised } from "../../cache.js";
import { each, nameOf, ownNames, type FunctionParts, type Language, type Scope, type TestPart } from "../language.js";
import { textsOf, unescaped, type Syntax } from "../syntax.js";
import { HOLE, type Import } from "../types.js";

const TEST = /^([xf]?it|x?test|x?specify)$/;
const GROUP = /^([xf]?describe|suite|x?context)$/;
const SKIP = /^(skip|todo|fails|failing|fixme|expectFailure|x(it|test|specify|describe|context))$/;
const CONDITION = /^(skipIf|runIf)$/;
const MODIFIER = /^(only|each|for|concurrent|sequential|serial|parallel|shuffle|prop|effect)$/;
// The default export of these declares tests, under whatever name a file gives it.
const RUNNER = /^(node:test|vitest|ava|tape?)$/;
const FUNCTION_VALUE = /^(arrow_function|function_expression|generator_function)$/;

const argumentsOf = (call: Syntax): readonly Syntax[] => call.part("arguments")?.children ?? [];

/** `test.skip.each(rows)` gives test, skip, each. */
export function chainOf(node: Syntax | undefined): string[] {
  if (node?.type === "identifier" || node?.type === "this" || node?.type === "import") return [node.text];
  if (!node || !/^(member|subscript|call|parenthesized|non_null|as|await|instantiation)_expression$/.test(node.type))
    return [];
  const start = chainOf(node.children[0]);
  const key = node.child("property") ?? node.child("index");
  return key && start.length > 0 ? [...start, keyOf(key)] : start;
}

/** The text of a title or a string, with a hole for each part that is computed. */
export function valueOf(node: Syntax | undefined, constants?: ReadonlyMap<string, string>): string {
  const inner = (): string => node?.children.map((child) => valueOf(child, constants)).join("") ?? "";
  switch (node?.type) {
    case "string_fragment":
      return node.text;
    case "escape_sequence":
      return unescaped(node.text);
    case "identifier":
      return constants?.get(node.text) ?? HOLE;
    case "binary_expression":
      return node.part("+") ? inner() : HOLE;
    case "string":
    case "template_string":
    case "template_substitution":
    case "parenthesized_expression":
      return inner();
    default:
      return HOLE;
  }
}

/** A name, with or without quotes. Of a property, its key. */
export function keyOf(node: Syntax | undefined): string {
  const key = node?.child("key") ?? node;
  if (key?.type === "computed_property_name") return keyOf(key.children[0]);
  return key?.type === "string" ? valueOf(key) : (key?.text ?? "");
}

/** The variables that a name or a pattern such as `{ a, b: [c] }` binds. */
export function boundBy(pattern: Syntax | undefined): string[] {
  if (!pattern) return [];
  if (/^(identifier|shorthand_property_identifier_pattern)$/.test(pattern.type)) return [pattern.text];
  return pattern.children.filter(({ field }) => field !== "key" && field !== "right").flatMap(boundBy);
}

/** Other names for `test` and its kin, and the file's string constants. */
const bindingsOf = memoised((root: Syntax) => {
  const aliases = new Map<string, string>();
  const constants = new Map<string, string>();
  for (const statement of root.children) {
    if (statement.type === "import_statement") {
      if (RUNNER.test(valueOf(statement.child("source"))))
        for (const local of statement.find("identifier")) aliases.set(local.text, "test");
      for (const one of statement.find("import_specifier")) {
        const name = keyOf(one.child("name"));
        aliases.set(name, name).set(one.child("alias")?.text ?? name, name);
      }
    } else if (/^(lexical|variable)_declaration$/.test(statement.type)) {
      for (const one of statement.children) {
        const [name = "", value] = [nameOf(one), one.child("value")];
        if (value?.type === "string" && statement.part("const")) constants.set(name, valueOf(value));
        if (value?.type !== "call_expression") continue;
        const isRunner = loadedBy(value).some(({ module }) => RUNNER.test(module));
        if (isRunner || chainOf(value).at(-1) === "extend") aliases.set(name, "test");
      }
    }
  }
  return { aliases, constants };
});

function testOrGroup(call: Syntax, { root, suite }: Scope): TestPart | undefined {
  // In `test.each(rows)("title", …)`, only the outer call declares.
  if (call.field === "function") return undefined;
  const { aliases, constants } = bindingsOf(root);
  const chain = chainOf(call).map((word, at) => (at === 0 ? (aliases.get(word) ?? word) : word));
  const has = (words: RegExp): boolean => chain.some((word) => words.test(word));
  const isKnown = (word: string): boolean => [TEST, GROUP, SKIP, CONDITION, MODIFIER].some((words) => words.test(word));
  const [title, second] = argumentsOf(call);
  if (!title || !chain.every(isKnown) || !(has(GROUP) || has(TEST))) return undefined;

  const name = valueOf(title, constants);
  const options = second?.type === "object" ? second.children.filter((option) => SKIP.test(keyOf(option))) : [];
  const values = options.map((option) => option.child("value") ?? option);
  const marks = {
    dynamic: has(/^(each|for)$/),
    // A computed `{ skip: onWindows }` may turn out false, so the report decides that.
    skipped: has(SKIP) || values.some((value) => value.type === "true" || (value.type === "string" && valueOf(value))),
    maySkip: has(CONDITION) || values.some(({ type }) => type !== "false"),
  };
  if (has(GROUP)) return { ...marks, suite: [...suite, name] };
  if (second) return { ...marks, name };
  return name === HOLE ? undefined : { ...marks, name, skipped: true };
}

/** A named function may be called from any group. */
const unknownGroup = (_: Syntax, { suite }: Scope): TestPart => ({ suite: [...suite, HOLE] });

/** `t.skip()`, `this.skip()` or a `skip()` taken from the test's context, but not the product's own `queue.skip()`. */
function skipsTest(call: Syntax): boolean {
  const [first = "", second, third] = chainOf(call.child("function"));
  if (!/^(skip|todo)$/.test(second ?? first) || third || call.child("function")?.type === "call_expression")
    return false;
  if (second && (first === "this" || TEST.test(first))) return true;
  for (let outer = call.parent; outer; outer = outer.parent)
    if (boundBy(outer.child("parameter") ?? outer.child("parameters")).includes(first))
      return chainOf(outer.parent?.parent).some((word) => TEST.test(word));
  return false;
}

/** The name of the variable, property or export whose value a node is. */
function boundName({ parent, field }: Syntax): string | undefined {
  if (!parent || (field !== "value" && field !== "right")) return undefined;
  if (parent.type === "export_statement") return "default";
  if (parent.type === "assignment_expression") return chainOf(parent.child("left")).join(".") || undefined;
  const name = parent.child("name") ?? parent.child("key") ?? parent.child("property");
  return name && !name.type.endsWith("_pattern") ? keyOf(name) : undefined;
}

function functionParts(node: Syntax): FunctionParts {
  const name = boundName(node) ?? (keyOf(node.child("name")) || undefined);
  return {
    name,
    returns: node.child("return_type")?.children[0],
    isExpression: node.child("body")?.type !== "statement_block",
    isAsync: Boolean(node.part("async")),
    isGenerator: Boolean(node.part("*")),
    isConstructor: name === "constructor" && node.parent?.type === "class_body",
    isAbstract: Boolean(node.part("abstract")),
  };
}

function importedBy(statement: Syntax): Omit<Import, "line">[] {
  const source = (statement.part("import_require_clause") ?? statement).child("source");
  if (!source) return [];
  const clause = statement.part("import_clause");
  const named = clause?.find("import_specifier").map((one) => keyOf(one.child("name"))) ?? [];
  return [{ module: valueOf(source), names: [...(clause?.part("identifier") ? ["default"] : []), ...named] }];
}

/** `require("a")`, `import("a")` and `vi.mock("a")`. */
function loadedBy(call: Syntax): Omit<Import, "line">[] {
  const [source] = argumentsOf(call);
  const callee = call.child("function")?.text ?? "";
  if (!/^(require|import|(jest|vi)\.mock)$/.test(callee) || valueOf(source).includes(HOLE)) return [];
  const pattern = (call.parent?.type === "await_expression" ? call.parent : call).parent?.child("name");
  const taken = pattern?.type === "object_pattern" ? pattern.children.filter((one) => !one.part("...")) : [];
  return [{ module: valueOf(source), names: taken.map((one) => keyOf(one.child("left") ?? one)) }];
}

export const language: Language = {
  tests: {
    call_expression: testOrGroup,
    ...each("function_declaration generator_function_declaration", unknownGroup),
    variable_declarator: (node, scope) =>
      FUNCTION_VALUE.test(node.child("value")?.type ?? "") ? unknownGroup(node, scope) : undefined,
  },
  conditions: ["if_statement", "switch_statement", "ternary_expression"],
  skips: { call_expression: skipsTest },
  subtests: {
    call_expression: (call) =>
      TEST.test(chainOf(call).at(-1) ?? "") && argumentsOf(call).length > 1 ? argumentsOf(call)[0] : undefined,
  },
  strings: each("string template_string", (node: Syntax) => valueOf(node)),
  functions: each(
    `function_declaration generator_function_declaration function_expression generator_function arrow_function
    method_definition abstract_method_signature`,
    functionParts,
  ),
  owners: {
    ...each("class_declaration abstract_class_declaration internal_module", nameOf),
    ...each("class object call_expression", (node: Syntax) => boundName(node) ?? nameOf(node)),
  },
  imports: { ...each("import_statement export_statement", importedBy), call_expression: loadedBy },
  names: {
    ...each(
      `function_declaration generator_function_declaration function_expression function_signature class
      class_declaration abstract_class_declaration interface_declaration type_alias_declaration enum_declaration
      enum_assignment enum_body internal_module method_definition method_signature abstract_method_signature
      property_signature public_field_definition`,
      ownNames,
    ),
    ...each("pair shorthand_property_identifier", (node: Syntax) => [keyOf(node)]),
    field_definition: (node) => textsOf([node.child("property")]),
    variable_declarator: (node, { isLocal }) => (isLocal ? [] : boundBy(node.child("name"))),
    // `exports.total = …` and `this.total = …`
    assignment_expression: (node) => textsOf([node.child("left")?.child("property")]),
    // `constructor(private total: number)`
    ...each("required_parameter optional_parameter", (node: Syntax) =>
      (node.part("accessibility_modifier") ?? node.part("readonly")) ? boundBy(node.child("pattern")) : [],
    ),
    ...each("export_specifier namespace_export", (node: Syntax) => [keyOf(node.children.at(-1))]),
  },
  passesOn: {
    export_specifier: (node) => !node.child("alias") && valueOf(node.parent?.parent?.child("source")).startsWith("."),
  },
};
