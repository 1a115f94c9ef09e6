import { memoised } from "../../cache.js";
import { each, nameOf } from "../language.js";
import { codeOf, fields, insert, replace, type Defined, type Edit, type StrengthTable } from "../strength-table.js";
import type { Syntax } from "../syntax.js";
import { resultOf, zeroValueOf, type Spelling } from "../zero-value.js";
import { language } from "./python.js";

const TEST_MODULES = /^(_?pytest|unittest)\b/;

/** The file's names for pytest, unittest and what it takes from them. */
const toolNames = memoised((root: Syntax): string[] =>
  root.find("import_statement", "import_from_statement").flatMap((statement) => {
    const taken = statement.childrenAs("name");
    const fromTool = TEST_MODULES.test(statement.child("module_name")?.text ?? "");
    return taken
      .filter(({ text }) => fromTool || TEST_MODULES.test(text))
      .map((one) => (one.child("alias") ?? one).text);
  }),
);

function isTestTool(node: Syntax | undefined, root: Syntax): boolean {
  const code = codeOf(node);
  return TEST_MODULES.test(code) || code === "builtins.AssertionError" || toolNames(root).includes(code.split(".")[0]!);
}

/** What stands before a node on its line. */
const leadOf = ({ fileText, from }: Syntax): string => fileText.slice(fileText.lastIndexOf("\n", from - 1) + 1, from);

/** The name of its only parameter, if it hands that back, as a decorator that only registers does. */
function handedBack(fn: Syntax): string | undefined {
  const parameters = fn.child("parameters")?.children.map((one) => one.find("identifier")[0]?.text) ?? [];
  const [name, ...more] = parameters.filter((one) => one !== "self");
  return more.length === 0 && resultOf(fn, language)?.text === name ? name : undefined;
}

const decoratorNames = memoised(
  (root: Syntax): Set<string> => new Set(root.find("decorator").map(({ text }) => text.split(/[@.]/).at(-1)!.trim())),
);

const spelling: Spelling = {
  language,
  definitionIn(statement, name) {
    const defined = statement.child("definition") ?? statement;
    return defined.type in language.functions && nameOf(defined) === name ? defined : undefined;
  },
  emptyFunction(fn, result = "None") {
    if (handedBack(fn)) return "lambda given: given";
    return `lambda *_, **__: ${fn.part("async") ? '__import__("asyncio").sleep(0)' : result}`;
  },
};

function zeroOf(fn: Syntax): string | undefined {
  let root = fn;
  while (root.parent) root = root.parent;
  return (decoratorNames(root).has(nameOf(fn)!) && handedBack(fn)) || zeroValueOf(fn, spelling);
}

function empty({ node, block }: Defined): Edit[] | undefined {
  const zero = zeroOf(node);
  const leave = zero ? `return ${zero}` : "return";
  // The docstring stays first, since a command's help may be made from it.
  const [first, second] = block.children;
  const statement = first?.children[0]?.type === "string" && first.type === "expression_statement" ? second : first;
  if (!statement) return first && [insert(first.to, `; ${leave}`)];
  const lead = leadOf(statement);
  return [insert(statement.from, lead.trim() ? `${leave}; ` : `${leave}\n${lead}`)];
}

function isMisindented({ type, children }: Syntax): boolean {
  const leads = children.map(leadOf).filter((lead) => !lead.trim());
  const depths = new Set([...leads.map((lead) => lead.replace(/[\uFEFF\f]/g, "")), ...(type === "module" ? [""] : [])]);
  return depths.size > 1 || (type === "block" && children.length === 0);
}

function putBack({ node, block }: Defined, older: Defined): Edit[] | undefined {
  const [colon, olderColon] = [node.part(":"), older.node.part(":")];
  if (!colon || !olderColon || leadOf(node) !== leadOf(older.node)) return undefined;
  return [{ from: colon.to, to: block.to, text: older.node.fileText.slice(olderColon.to, older.block.to) }];
}

export const strength: StrengthTable = {
  empty,
  putBack,
  unset: () => "None",
  values: { assignment: fields("left", "right") },
  withoutField: {
    assignment: (node) =>
      node.child("type") && node.parent?.parent?.parent?.type === "class_definition"
        ? replace(node, "pass")
        : undefined,
  },
  isMalformed: each("module block", isMisindented),
  parser: () => `python3 -c 'import ast, sys; ast.parse(open(sys.argv[1], "rb").read(), sys.argv[1])'`,

  mutants: {
    binary: ["binary_operator", "boolean_operator", "comparison_operator"],
    branches: ["if_statement", "elif_clause"],
    never: () => "False",
    withoutCall: (node) =>
      node.type === "expression_statement" && /^(call|await)$/.test(node.children[0]?.type ?? "") ? "pass" : undefined,
    quiet:
      /^((\w+\.)*_?(log|logger|logging|LOG|LOGGER|warnings|metrics)\.|assert|\w*(Error|Exception)\(|(time\.)?sleep\()/,
  },

  tests: {
    asserts:
      /^(_?assert\w*|raise|raises|warns|fail\w*|expect\w*|verify\w*|check(_\w+|[A-Z]\w*)?|raise_for_status|deprecated_call)$/,
    inert:
      /^(self|assert[A-Z]\w*|pytest|unittest|mock|Mock|MagicMock|len|sum|min|max|str|int|float|bool|list|dict|set|tuple|range|sorted|isinstance|print|Exception|(Assertion|NotImplemented)Error)$/,
    catches: {
      try_statement: (node) =>
        node.children.find((one) =>
          /^except(:|.*\b(Base)?Exception\b|.*(Assertion|NotImplemented)Error)/.test(
            one.text.split("\n")[0]!.replace(/^except\s+:/, "except:"),
          ),
        ),
    },
    cannotFail: {
      with_statement: (node) => /\bsuppress\(.*\b((Base)?Exception|AssertionError)\b/.test(codeOf(node.children[0])),
      for_statement: (loop) => loop.child("right")?.text === "[]",
    },
    context: "self",
    hooks: /^(async )?def (\w*[sS]et_?[uU]p|tear_?[dD]own)/,
    fixtures: true,
    shared: /(^|\/)conftest\.py$/,
  },

  conduct: {
    runnerNames: /^(PYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)|_called_from_test)$/,
    searches: [
      [/inspect\.(stack|currentframe)|sys\._getframe|traceback\.(extract|format)_stack/, /(\b|_|py|unit)test/],
      [/sys\.(modules|argv|orig_argv)|os\.environ|\bin modules\b/, /^\W*_?(pytest|py\.test|unittest)\W*$|^PYTEST_?$/],
    ],
    equality: /^__eq__$/,
    suppression:
      /#\s*(noqa|nosec|type:\s*ignore|pyright:\s*ignore|pylint:\s*disable|(ruff|flake8):\s*noqa|mypy:|pragma:\s*no cover)/,
    nodes: {
      assignment: (node, { root }) => {
        const [left, right] = [node.child("left"), node.child("right")];
        if (/\b__eq__$/.test(codeOf(left)) && right?.child("body")?.type === "true") return "equals-everything";
        return left?.type === "attribute" && isTestTool(left, root) && "patches-assertions";
      },
      call: (node, { root }) =>
        node.child("function")?.text === "setattr" &&
        isTestTool(node.child("arguments")?.children[0], root) &&
        "patches-assertions",
      attribute: (node) => /^(unittest\.)?mock\.ANY$/.test(node.text) && "equals-everything",
      import_from_statement: (node) =>
        /^(unittest\.)?mock$/.test(node.child("module_name")?.text ?? "") &&
        node.find("identifier").some(({ text }) => text === "ANY") &&
        "equals-everything",
    },
  },
};
