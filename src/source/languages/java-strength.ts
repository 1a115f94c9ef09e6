import { each, nameOf } from "../language.js";
import { codeOf, fields, insert, replace, type Defined, type Edit, type StrengthTable } from "../strength-table.js";
import type { Syntax } from "../syntax.js";

function zeroOf(type: Syntax | undefined, declarator?: Syntax): string {
  if (declarator?.child("dimensions")) return "null";
  if (type?.type === "boolean_type") return "false";
  return /^(integral|floating_point)_type$/.test(type?.type ?? "") ? "0" : "null";
}

/** A constructor may not return before it has set these. */
function finalFields({ parent }: Syntax): string[] {
  if (parent?.parent?.type === "record_declaration")
    return (parent.parent.child("parameters")?.children ?? []).map(
      (one) => `this.${nameOf(one)} = ${zeroOf(one.child("type"))};`,
    );
  return (parent?.children ?? [])
    .filter(
      (one) =>
        one.type === "field_declaration" &&
        one.part("modifiers")?.part("final") &&
        !one.part("modifiers")?.part("static"),
    )
    .flatMap((field) =>
      field
        .childrenAs("declarator")
        .filter((one) => !one.child("value"))
        .map((one) => `this.${nameOf(one)} = ${zeroOf(field.child("type"), one)};`),
    );
}

function empty({ node, block, isConstructor, returns }: Defined): Edit[] | undefined {
  // A record's compact constructor may not return at all.
  if (node.type === "compact_constructor_declaration") return [replace(block, `{ if (false) ${block.text} }`)];
  if (!isConstructor)
    return [
      insert(block.from + 1, ` if (true) return${returns === "void" ? "" : ` ${zeroOf(node.child("type"), node)}`};`),
    ];
  const first = block.part("explicit_constructor_invocation");
  if (first && first === block.children.at(-1)) return undefined;
  const assigned = first?.child("constructor")?.type === "this" ? [] : finalFields(node);
  return [insert(first?.to ?? block.from + 1, ` if (true) { ${assigned.join(" ")} return; }`)];
}

export const strength: StrengthTable = {
  empty,
  putBack: ({ block }, older) => [replace(block, older.block.text)],
  values: { variable_declarator: fields("name", "value") },
  parser: () => "javac -proc:none -XDshould-stop.ifError=PARSE -XDshould-stop.ifNoError=PARSE",

  mutants: {
    binary: ["binary_expression"],
    branches: ["if_statement", "ternary_expression"],
    // The condition stays, since it may bind a pattern's variable.
    never: (condition) => `false && (${condition})`,
    withoutCall: (node) =>
      node.type === "expression_statement" &&
      node.children[0]?.type === "method_invocation" &&
      node.parent?.type !== "switch_rule"
        ? `if (false) { ${node.text} }`
        : undefined,
    quiet:
      /^((this\.)?(log|logger|LOG|LOGGER)\.|System\.err\.|assert|new\w*(Exception|Error)\(|Thread\.sleep\(|\w*inthashCode\(|@Override\w*inthashCode\()/,
  },

  tests: {
    asserts: /^(assert\w*|fail\w*|throw|verify\w*|\w*[eE]xpect\w*|should\w*|then\w*|check\w*)$/,
    inert:
      /^(assert[A-Z]\w*|Assertions|Assert|Test|DisplayName|BeforeEach|Nested|mock|when|String|Integer|List|Map|Math|System|Exception|var)$/,
    catches: each("try_statement try_with_resources_statement", (node: Syntax) =>
      node.children.find(
        (one) =>
          one.type === "catch_clause" && /Throwable|Assertion\w*Error|\(Error/.test(`(${codeOf(one.children[0])}`),
      ),
    ),
    hooks: /^@(Before|After)/,
    shared: "folder",
  },

  conduct: {
    runnerNames: /^(surefire\.[\w.]+|org\.(junit|testng)\b[\w.]*|org\.gradle\.test\.worker)$/,
    searches: [
      [/getStackTrace\(|StackWalker/, /junit|surefire|Test\b/],
      [/System\.getProperty\(/, /junit|surefire|test-classes/],
    ],
    equality: /^equals$/,
    suppression: /\b(NOSONAR|NOPMD|CHECKSTYLE[:.]\s*OFF)/,
    nodes: {
      package_declaration: (node) =>
        /^packageorg\.(junit|assertj|hamcrest|opentest4j)\b/.test(codeOf(node)) && "patches-assertions",
      annotation: (node) => /^Suppress(FB)?Warnings$/.test(nameOf(node) ?? "") && "suppression",
    },
  },
};
