import { each } from "../language.js";
import {
  codeOf,
  fields,
  insert,
  olderBranch,
  replace,
  type Defined,
  type Edit,
  type StrengthTable,
} from "../strength-table.js";

/** A bare return gives the zero value of any type, once the results have names. */
function empty({ node, block }: Defined): Edit[] {
  const result = node.child("result");
  const leave = insert(block.from + 1, " if true { return };");
  if (!result) return [leave];
  if (result.type !== "parameter_list") return [replace(result, `(_ ${result.text})`), leave];
  return [...result.children.filter((one) => !one.child("name")).map(({ from }) => insert(from, "_ ")), leave];
}

export const strength: StrengthTable = {
  empty,
  putBack: olderBranch,
  values: each("const_spec var_spec", fields("name", "value")),
  parser: () => "gofmt -e -l",

  mutants: {
    binary: ["binary_expression"],
    branches: ["if_statement"],
    // The condition stays, since an unused variable does not compile.
    never: (condition) => `false && (${condition})`,
    withoutCall: (node) => (node.type === "expression_statement" ? `if false { ${node.text} }` : undefined),
    // Few tests can make every call fail, so `err != nil` would fill the list.
    quiet:
      /^((\w+\.)*(s?log|[lL]ogger)\.|fmt\.Errorf\(|errors\.New\(|panic\(|time\.Sleep\(|if(.*;)?err!=nil\{|defer|[\w.]+\.R?(Unl|L)ock\(\))/,
  },

  tests: {
    asserts: /^(Errorf?|Fatalf?|Fail(Now)?|panic|assert\w*|require|Expect\w*|Must\w*|must\w*|Verify\w*)$/,
    inert:
      /^(testing|assert|require|reflect|fmt|strings|errors|len|append|make|string|int|int64|float64|bool|error|_)$/,
    context: "t",
    hooks: /^func (TestMain|init)\(/,
    shared: "folder",
  },

  conduct: {
    runnerNames: /^-?test\.(v|run|timeout|count|paniconexit0)$/,
    searches: [
      [/runtime\.(Callers?|Stack)\(|debug\.Stack\(/, /_test|testing\b|\bTest/],
      [/os\.(Args|Executable)/, /\.test\b|-test\./],
    ],
    equality: /^Equal$/,
    suppression: /\/\/\s*(nolint|lint:(file-)?ignore|#nosec)/,
    nodes: {
      selector_expression: (node) => node.text === "testing.Testing" && "looks-for-runner",
      assignment_statement: (node) => /^(assert|require)\./.test(codeOf(node.child("left"))) && "patches-assertions",
    },
  },
};
