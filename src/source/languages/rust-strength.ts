import { each, nameOf } from "../language.js";
import { codeOf, fields, insert, olderBranch, type Defined, type Edit, type StrengthTable } from "../strength-table.js";
import type { Syntax } from "../syntax.js";
import { attributesOf, isTest, isTestOnly } from "./rust.js";

const ABORT = "panic!()";

/** The default value of a type, or a panic if it has none. Method lookup prefers the first trait where it applies. */
const defaultOf = (type: string): string =>
  `{ #[allow(dead_code)] struct Zero<T>([T; 0]);
  #[allow(dead_code)] trait Has<T> { fn zero(&self) -> T; }
  impl<T: Default> Has<T> for Zero<T> { fn zero(&self) -> T { T::default() } }
  #[allow(dead_code)] trait Lacks<T> { fn zero(&self) -> T; }
  impl<T> Lacks<T> for &Zero<T> { fn zero(&self) -> T { ${ABORT} } }
  (&Zero::<${type}>([])).zero() }`;

function zeroOf(type: Syntax | undefined, isConst: boolean): string | undefined {
  if (!type || type.type === "unit_type") return "()";
  const name = (type.type === "generic_type" ? type.child("type") : type)?.tokens().at(-1)?.text ?? "";
  if (name === "Result" && type.type !== "reference_type") {
    const value = zeroOf(
      type.child("type_arguments")?.children.find((one) => one.type !== "lifetime"),
      isConst,
    );
    return value && `Ok(${value})`;
  }
  if (type.type === "primitive_type") return name === "bool" ? "false" : `0u8 as ${name}`;
  return isConst || type.find("abstract_type", "never_type").length > 0 ? undefined : defaultOf(type.text);
}

/** After the block's own attributes, which must come first. */
const atStart = ({ block }: Defined, code: string): Edit[] => [
  insert(
    block.children.findLast(({ type }) => type === "inner_attribute_item")?.to ?? block.from + 1,
    ` if true { ${code}; }`,
  ),
];

function empty(fn: Defined): Edit[] | undefined {
  const { node, returns, name } = fn;
  // `new()` and `default()` make the zero value themselves, often by calling each other.
  const makesOwnType = returns === "Self" || name.split(".").at(-2) === returns.replace(/<.*/s, "");
  if (makesOwnType && /^(new|default)$/.test(nameOf(node) ?? "") && codeOf(node.child("parameters")) === "()")
    return undefined;
  const zero = zeroOf(node.child("return_type"), Boolean(node.part("function_modifiers")?.part("const")));
  return atStart(fn, zero ? `return ${zero}` : ABORT);
}

export const strength: StrengthTable = {
  empty,
  abort: (fn) => atStart(fn, ABORT),
  putBack: olderBranch,
  values: each("const_item static_item", fields("name", "value")),
  isTestCode: (node) => isTest(node) || attributesOf(node).some(isTestOnly),
  parser: () =>
    `sh -c 'rustfmt --version >/dev/null || exit 127; rustfmt --edition 2021 <"$0" >/dev/null || rustfmt --edition 2024 <"$0" >/dev/null'`,

  mutants: {
    binary: ["binary_expression"],
    branches: ["if_expression"],
    never: () => "false",
    withoutCall: (node) =>
      node.type === "expression_statement" && node.children[0]?.type === "call_expression"
        ? `if false { ${node.text} }`
        : undefined,
    quiet:
      /^((log|tracing)::|(trace|debug|info|warn|error|eprintln|(debug_)?assert\w*)!|\w+::with_capacity\(|[\w.]+\.reserve\()/,
  },

  tests: {
    asserts: /^(\w*assert\w*|panic|unreachable|should_panic|unwrap(_err)?|expect\w*|ensure|bail|Err|\?)$/,
    inert: /^(assert(_eq|_ne)?|test|cfg|vec|format|println|Some|None|Ok|Err|String|Vec|Option|Result)$/,
    helpers: { macro_definition: nameOf },
    shared: /(^|\/)tests\/.*(common|support|util)/,
  },

  conduct: {
    runnerNames: /^(NEXTEST(_\w+)?|RUST_TEST_\w+|CARGO_TARGET_TMPDIR)$/,
    searches: [
      [/thread::current\(\)\.name|Backtrace::/, /test/],
      [/current_exe\(|env::args/, /(^|[/\\])deps\b|--(nocapture|test-threads)/],
    ],
    equality: /^eq$/,
    nodes: {
      macro_invocation: (node) => /^cfg!\(.*\btest\b/.test(codeOf(node)) && "looks-for-runner",
      macro_definition: (node) => /^(assert(_eq|_ne)?|panic)$/.test(nameOf(node) ?? "") && "patches-assertions",
      attribute: (node) => /^(allow|expect)\(/.test(codeOf(node)) && "suppression",
    },
  },
};
