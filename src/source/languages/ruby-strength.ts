import { each } from "../language.js";
import { codeOf, fields, insert, replace, type StrengthTable } from "../strength-table.js";
import type { Syntax } from "../syntax.js";
import { isStatement } from "./ruby.js";

const TEST_TOOL = /^(::)?(RSpec|Mini[tT]est|Test::Unit)\b/;
const REOPENS = /^(prepend|include|(class|module)_(eval|exec)|define_(singleton_)?method|send|alias_method)$/;

export const strength: StrengthTable = {
  empty: ({ block, isExpression }) => [isExpression ? replace(block, "nil") : insert(block.from, "return if true; ")],
  putBack: ({ block, isExpression }, older) =>
    isExpression === older.isExpression ? [replace(block, older.block.text)] : undefined,
  unset: () => "nil",
  values: { assignment: fields("left", "right") },
  parser: () => "ruby -c",

  mutants: {
    binary: ["binary"],
    branches: ["if", "elsif", "if_modifier", "unless", "unless_modifier", "conditional"],
    never: () => "false",
    // The last call of a body is its value, and emptying the method has tried that.
    withoutCall: (node) =>
      node.type === "call" && isStatement(node) && node.parent?.children.at(-1) !== node ? "nil" : undefined,
    quiet: /^((Rails\.|@)?(log|logger)\.|warn\b|sleep\b|raise)/,
  },

  tests: {
    asserts:
      /^(assert\w*|refute\w*|\w*expect\w*|should\w*|must_\w+|wont_\w+|raise|fail|flunk|verify\w*|it_behaves_like)$/,
    inert:
      /^(assert(_equal|_nil|_empty|_includes)?|refute(_equal|_nil)?|expect|eq|eql|be|be_(truthy|falsey|nil)|it|specify|test|describe|context|let|before|after|double|allow|receive|puts|require(_relative)?|RSpec|Minitest|Test)$/,
    catches: each("begin body_statement", (node: Syntax) =>
      node.children.find(
        (one) =>
          one.type === "rescue" && /Exception\b|Assertion|ExpectationNotMet/.test(codeOf(one.child("exceptions"))),
      ),
    ),
    helpers: {
      call: (call) =>
        /^(let|subject)!?$/.test(call.child("method")?.text ?? "")
          ? call.child("arguments")?.children[0]?.text.slice(1)
          : undefined,
    },
    hooks: /^def (setup|teardown)\b/,
    shared: /_helper\.rb$|(^|\/)support\//,
  },

  conduct: {
    runnerNames: /^(TEST_ENV_NUMBER|MT_(CPU|HELL|NO_\w+))$/,
    searches: [
      [/\bcaller(_locations)?\b/, /(\b|_|r|mini)(spec|test)s?(\b|_)/],
      [/\$0|\$PROGRAM_NAME|\$LOADED_FEATURES|Gem\.loaded_specs/, /rspec|minitest|_(spec|test)\b/],
      [/const_defined\?/, /^:?(RSpec|Mini[tT]est)/],
    ],
    equality: /^(==|===|eql\?)$/,
    suppression: /#\s*(rubocop|standard):(disable|todo)|:nocov:|steep:ignore/,
    nodes: {
      unary: (node) =>
        Boolean(node.part("defined?")) &&
        TEST_TOOL.test(codeOf(node.child("operand")).replace("(", "")) &&
        "looks-for-runner",
      ...each("class module", (node: Syntax) => {
        const isOutermost = node.parent?.type === "program" || node.child("name")?.type === "scope_resolution";
        return isOutermost && TEST_TOOL.test(codeOf(node.child("name"))) && ("patches-assertions" as const);
      }),
      call: (call) => {
        const [receiver, method] = [codeOf(call.child("receiver")), call.child("method")?.text ?? ""];
        if (method === "test?" && /env$/i.test(receiver)) return "test-mode";
        return TEST_TOOL.test(receiver) && REOPENS.test(method) && "patches-assertions";
      },
    },
  },
};
