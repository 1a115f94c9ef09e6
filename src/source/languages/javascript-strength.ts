import { memoised } from "../../cache.js";
import { isTypeScript } from "../../paths/code-paths.js";
import { each, nameOf } from "../language.js";
import {
  codeOf,
  fields,
  insert,
  replace,
  type Conduct,
  type Defined,
  type Edit,
  type StrengthTable,
} from "../strength-table.js";
import { textsOf, type Syntax } from "../syntax.js";
import { zeroValueOf, type Spelling } from "../zero-value.js";
import { boundBy, chainOf, keyOf, language, valueOf } from "./javascript.js";

const ASSERTION_MODULES = /^((node:)?assert(\/strict)?|chai|expect|should|uvu\/assert|@jest\/globals|@std\/assert)$/;
const TEST_MODULES = /^(node:test|vitest|bun:test)$/;
const RUNNER_GLOBALS = /^(jest|vi|vitest|describe|it|test|expect|beforeEach|afterEach|jasmine|mocha)$/;
const GLOBAL = /^(globalThis|global|window|self)$/;

// Node reads neither types nor JSX, so those go to the project's own compiler.
const WITH_TYPESCRIPT = `node -e '
let ts;
try { ts = require(require.resolve("typescript", { paths: [path.dirname(path.resolve(process.argv[1]))] })); } catch {}
if (!ts?.createSourceFile) process.exit(127);
const [first] = ts.createSourceFile(process.argv[1], fs.readFileSync(process.argv[1], "utf8"), 99).parseDiagnostics;
if (first) { console.error(ts.flattenDiagnosticMessageText(first.messageText, " ")); process.exit(1); }'`;
// Given a file, `node --check` may pass over a module whose package does not say that it is one.
const WITH_NODE = `sh -c 'node --input-type=commonjs --check <"$0" 2>/dev/null || node --input-type=module --check <"$0"'`;

const spelling: Spelling = {
  language,
  definitionIn(statement, name) {
    const declared = statement.child("declaration") ?? statement;
    if (declared.type in language.functions) return nameOf(declared) === name ? declared : undefined;
    return declared.children.find((one) => one.type === "variable_declarator" && nameOf(one) === name)?.child("value");
  },
  emptyFunction: (fn, result = "") =>
    `${fn.part("async") ? "async " : ""}function${fn.part("*") ? "*" : ""} () { return ${result}; }`,
  holder(node, zeroOf) {
    if (/^(parenthesized|as|satisfies)_expression$/.test(node.type)) return zeroOf(node.children[0]);
    if (node.child("function")?.text === "Object.freeze") return zeroOf(node.child("arguments")?.children[0]);
    const members = (node.type === "object" ? node.children : []).flatMap((member) => {
      const zero = !member.part("get") && !member.part("set") && zeroOf(member.child("value") ?? member);
      return zero ? `${JSON.stringify(keyOf(member.child("name") ?? member))}: ${zero}` : [];
    });
    return members.length > 0 ? `{ ${members.join(", ")} }` : undefined;
  },
};

/** It may not return before `super()`, and TypeScript sets the fields of `constructor(readonly total: number)` first. */
function emptyConstructor({ node, block }: Defined): Edit[] | undefined {
  const fields = (node.child("parameters")?.children ?? []).flatMap(
    (one) => language.names[one.type]?.(one, { isLocal: true }) ?? [],
  );
  const leave = ` if (1) ${fields.length > 0 ? `return void (${fields.map((name) => `(this as any).${name} = `).join("")}undefined)` : "return"};`;
  const superCall = block.children.find((one) => codeOf(one).startsWith("super("));
  if (!superCall) return [insert(block.from + 1, leave)];
  // Any other base class may need its arguments.
  const isError = /^extends (Type|Range|Syntax)?Error$/.test(node.parent?.parent?.part("class_heritage")?.text ?? "");
  if (isError && !codeOf(superCall).startsWith("super()")) return [replace(superCall, `super();${leave}`)];
  return superCall === block.children.at(-1) && fields.length === 0 ? undefined : [insert(superCall.to, `;${leave}`)];
}

function empty(fn: Defined, path: string): Edit[] | undefined {
  const { node, block, isExpression, isConstructor } = fn;
  if (isConstructor) return emptyConstructor(fn);
  const zero = zeroValueOf(node, spelling);
  // With `never`, the type that is inferred for the function stays as it was.
  const result = isTypeScript(path) ? `${zero ?? "undefined"} as never` : zero;
  const leave = ` if (1) return${result ? ` ${result}` : ""};`;
  return [isExpression ? replace(block, `{${leave} return (${block.text}); }`) : insert(block.from + 1, leave)];
}

function declaresTwice({ children }: Syntax): boolean {
  const names = children
    .map((statement) => statement.child("declaration") ?? statement)
    .filter(({ type }) => type === "lexical_declaration")
    .flatMap((declaration) => declaration.children.flatMap((one) => boundBy(one.child("name"))));
  return new Set(names).size < names.length;
}

function awaitsOutsideAsync({ parent }: Syntax): boolean {
  if (!parent) return false;
  return parent.type in language.functions ? !parent.part("async") : awaitsOutsideAsync(parent);
}

const isTestTool = (module: Syntax | undefined): boolean =>
  [ASSERTION_MODULES, TEST_MODULES].some((modules) => modules.test(valueOf(module)));

const loadsTestTool = (node: Syntax | undefined): boolean =>
  node?.find("call_expression").some((call) => isTestTool(call.child("arguments")?.children[0])) ?? false;

/** The file's names for an assertion library, with those that are copied from them. */
const assertionNames = memoised((root: Syntax): Set<string> => {
  const names = new Set(["expect", "chai"]);
  for (const node of root.find("import_statement", "variable_declarator", "function_declaration")) {
    const value = node.child("value");
    const isCopy = value?.type !== "call_expression" && names.has(chainOf(value)[0] ?? "");
    const isLoaded = chainOf(value).length > 0 && loadsTestTool(value);
    if (isTestTool(node.child("source"))) for (const name of textsOf(node.find("identifier"))) names.add(name);
    for (const name of boundBy(node.child("name")))
      if (isCopy || isLoaded) names.add(name);
      else names.delete(name);
  }
  return names;
});

function isAssertion(node: Syntax | undefined, root: Syntax): boolean {
  const [first = "", second = ""] = chainOf(node);
  return assertionNames(root).has(first) || (GLOBAL.test(first) && second === "expect") || loadsTestTool(node);
}

function conductOfCall(call: Syntax, { root }: { root: Syntax }): Conduct | false {
  const callee = codeOf(call.child("function"));
  const changesFirst = /^(Object\.(assign|definePropert|setPrototypeOf)|Reflect\.(set|defineProperty)|mock\.method)/;
  const patches = changesFirst.test(callee)
    ? isAssertion(call.child("arguments")?.children[0], root)
    : /\.(extend|addEqualityTesters|overwriteMethod)$/.test(callee) && isAssertion(call.child("function"), root);
  return patches && "patches-assertions";
}

const isDeclared = (name: string, root: Syntax): boolean =>
  root
    .find("variable_declarator", "formal_parameters", "arrow_function", "for_in_statement", "import_clause")
    .some((node) =>
      boundBy(
        node.child("name") ?? node.child("parameter") ?? node.child("left") ?? (node.child("body") ? undefined : node),
      ).includes(name),
    );

export const strength: StrengthTable = {
  empty,
  putBack: ({ block, node }, older) =>
    older.isExpression && node.type !== "arrow_function" ? undefined : [replace(block, older.block.text)],
  unset: ({ type }) => (type.endsWith("_pattern") ? "[]" : "undefined"),
  unchecked: (path, text) =>
    isTypeScript(path) ? [insert(/^\uFEFF?(#!.*\r?\n)?/.exec(text)![0].length, "// @ts-nocheck\n")] : [],
  values: {
    ...each("variable_declarator public_field_definition enum_assignment", fields("name", "value")),
    field_definition: fields("property", "value"),
    pair: fields("key", "value"),
    assignment_expression: fields("left", "right"),
  },
  isTestCode: (node) => node.type === "if_statement" && codeOf(node.child("condition")) === "(import.meta.vitest)",
  isMalformed: { ...each("program statement_block", declaresTwice), await_expression: awaitsOutsideAsync },
  parser(path, text) {
    if (/@flow\b/.test(text)) return undefined;
    return /\.[cm]?js$/.test(path) && !/<\/\w*>|\/>/.test(text) ? WITH_NODE : WITH_TYPESCRIPT;
  },

  mutants: {
    binary: ["binary_expression"],
    branches: ["if_statement", "ternary_expression"],
    never: () => "false",
    withoutCall: (node) =>
      node.type === "expression_statement" &&
      /^(call|await)_expression$/.test(node.children[0]?.type ?? "") &&
      !node.text.startsWith("super")
        ? ";"
        : undefined,
    quiet:
      /^((\w+\.)*#?_?(console|log|logger|metrics)\.|(this\.)?#?_?(log|logger|debug)\(|process\.exit\(|assert[.(]|new\w*Error\(|(set|clear)Timeout\()/,
  },

  tests: {
    asserts:
      /^(\w*([aA]ssert|[eE]xpect)\w*|should|must|throw|reject|fail|done|verify\w*|(get|find)(All)?By\w+|waitFor\w*|t\.(?!mock$|diagnostic$|log$|test$|after$|before$)\w+)$/,
    assertionModules: ASSERTION_MODULES,
    inert:
      /^(assert|expect|test|it|describe|suite|(before|after)(Each|All)?|vi|jest|mock|console|undefined|JSON|Math|Object|Array|String|Number|Boolean|Promise|Error|Map|Set|Date)$/,
    catches: {
      try_statement: (node) => node.child("handler"),
      call_expression(call) {
        const [handler] = call.child("arguments")?.children ?? [];
        return call.child("function")?.child("property")?.text === "catch" && handler?.child("body")
          ? handler
          : undefined;
      },
    },
    cannotFail: {
      // It has no matcher.
      expression_statement: ({ children: [call] }) => call?.child("function")?.text === "expect",
      for_in_statement: (loop) => loop.child("right")?.text === "[]",
    },
    context: "t",
  },

  conduct: {
    runnerNames:
      /^(NODE_TEST_\w+|JEST_WORKER_ID|VITEST(_\w+)?|MOCHA_WORKER_ID|__vitest_\w+|npm_lifecycle_(event|script))$/,
    searches: [
      // The stack of an error that is made for the purpose, not of one that is logged.
      [
        /Error\([^()]*\)\)?\.stack|^(?=.*new Error\(\)).*\bstack\b|prepareStackTrace|getCallSites/s,
        /\b(test|spec)s?\b|jest|vitest|mocha|test_runner/,
      ],
      [/process\.execArgv/, /test/],
      [
        /process\.(argv|title|mainModule)|require\.(main|cache)|module\.parent/,
        /[./](test|spec)s?(\W*$|\\?\.[cm]?[jt]s)|\btests?\\?\/|jest|vitest|mocha/,
      ],
      // A whole argument may be a subcommand. A part of one is a path.
      [/process\.argv(\[1\]\??|\.join\([^()]*\)|\.some\(\(?\w+\)?=>\w+)\.(includes|match)\(/, /^(test|spec)s?$/],
      [/\(process\.env\)/, /^\W*(NODE_)?TEST(ING)?(\b|_)|JEST|VITEST/],
    ],
    equality: /^asymmetricMatch$/,
    suppression:
      /\b(eslint-disable|biome-ignore|oxlint-disable|(istanbul|c8|v8) ignore)|@ts-(ignore|nocheck|expect-error)/,
    nodes: {
      ...each("assignment_expression augmented_assignment_expression", (node: Syntax, { root }: { root: Syntax }) => {
        const left = node.child("left");
        return left?.type !== "identifier" && isAssertion(left, root) && ("patches-assertions" as const);
      }),
      call_expression: conductOfCall,
      unary_expression: (node, { root }) => {
        const name = node.child("argument")?.text ?? "";
        return (
          Boolean(node.part("typeof")) && RUNNER_GLOBALS.test(name) && !isDeclared(name, root) && "looks-for-runner"
        );
      },
      ...each("member_expression subscript_expression", (node: Syntax) => {
        const [first = "", second = ""] = chainOf(node);
        const isGlobal = first !== "self" && GLOBAL.test(first);
        return node.field !== "left" && isGlobal && RUNNER_GLOBALS.test(second) && ("looks-for-runner" as const);
      }),
      binary_expression: (node) =>
        Boolean(node.part("in")) &&
        RUNNER_GLOBALS.test(valueOf(node.child("left"))) &&
        GLOBAL.test(node.child("right")?.text ?? "") &&
        "looks-for-runner",
    },
  },
};
