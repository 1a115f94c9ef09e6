import {
  each,
  nameOf,
  ownNames,
  variableNames,
  type FunctionParts,
  type Language,
  type TestPart,
} from "../language.js";
import { unescaped, type Syntax } from "../syntax.js";

const SKIP = /^Skip(f|Now)?$/;

const methodCalledBy = (call: Syntax | undefined): string => call?.child("function")?.child("field")?.text ?? "";

const valueOf = ({ children }: Syntax): string =>
  children.map(({ type, text }) => (type === "escape_sequence" ? unescaped(text) : text)).join("");

/** `t.Skip()` on the test's own parameter, and not the product's `player.Skip()`. */
function skipsTest(call: Syntax | undefined): boolean {
  if (!SKIP.test(methodCalledBy(call))) return false;
  const receiver = call?.child("function")?.child("operand")?.text ?? "";
  for (let outer = call; outer; outer = outer.parent)
    if (outer.child("parameters")?.children.flatMap(ownNames).includes(receiver)) return true;
  return false;
}

export const receiverOf = (node: Syntax): string | undefined =>
  node.child("receiver")?.find("type_identifier")[0]?.text;

function testFunction(node: Syntax): TestPart {
  const name = nameOf(node) ?? "";
  const body = node.child("body");
  if (!/^(Test|Fuzz|Example)(?!\p{Ll})/u.test(name) || name === "TestMain") return "holds no tests";
  // An example without an output is compiled, and not run.
  if (name.startsWith("Example") && !/\/\/\s*(unordered )?output:/i.test(node.text)) return "holds no tests";
  return { name, skipped: skipsTest(body?.part("statement_list")?.children[0]?.children[0]) };
}

/** `func (Order) isEvent() {}` only puts a type into an interface. */
const isMarker = (node: Syntax): boolean => /^func \(\*?\w+\) \p{Ll}\w*\(\)\s*\{\s*\}$/u.test(node.text.slice(0, 200));

const functionParts = (node: Syntax): FunctionParts => ({
  name: [receiverOf(node), nameOf(node)].filter(Boolean).join(".") || undefined,
  returns: node.child("result"),
  isAbstract: isMarker(node),
});

export const language: Language = {
  isTestFile: (path) => path.endsWith("_test.go"),
  tests: { function_declaration: testFunction },
  skips: { call_expression: skipsTest },
  subtests: {
    call_expression: (call) => {
      const [title, run] = call.child("arguments")?.children ?? [];
      return methodCalledBy(call) === "Run" && run ? title : undefined;
    },
  },
  strings: each("interpreted_string_literal raw_string_literal", valueOf),
  functions: each("function_declaration method_declaration func_literal", functionParts),
  owners: { var_spec: nameOf },
  imports: { import_spec: (node) => node.childrenAs("path").map((path) => ({ module: valueOf(path), names: [] })) },
  names: {
    ...each("function_declaration method_declaration method_elem type_spec type_alias field_declaration", ownNames),
    ...each("const_spec var_spec", variableNames),
  },
};
