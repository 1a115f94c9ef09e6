import { posix } from "node:path";
import { isTestPath } from "../../paths/test-paths.js";
import { each, nameOf, ownNames, type Language, type Marks, type Scope, type TestPart } from "../language.js";
import { textsOf, walk, type Syntax } from "../syntax.js";
import { HOLE } from "../types.js";

const SKIPS = /^(skip|skipif|skipIf|skipUnless|skipTest|SkipTest|importorskip|xfail|expectedFailure)$/;

/** `pytest.mark.skip(reason="…")` gives skip. */
function lastName(node: Syntax): string {
  const callee = node.child("function") ?? node;
  return (callee.child("attribute") ?? callee).text;
}

/** pytest's or unittest's, and not the product's own `player.skip`. */
const isSkip = (node: Syntax): boolean =>
  SKIPS.test(lastName(node)) &&
  /^((pytest|self|unittest|(pytest\.)?mark)\.)?\w+$/.test((node.child("function") ?? node).text);

const decoratorsOf = ({ parent }: Syntax): Syntax[] =>
  parent?.children.flatMap((one) => (one.type === "decorator" ? one.children : [])) ?? [];

/** The marks that `pytestmark = …` gives to all of a module or class. */
const sharedMarks = (block: Syntax | undefined): Syntax[] =>
  (block?.children ?? []).flatMap(({ children: [assignment] }) => {
    const value = assignment?.child("left")?.text === "pytestmark" ? assignment.child("right") : undefined;
    return value?.type === "list" || value?.type === "tuple" ? value.children : (value ?? []);
  });

function marksOf(marks: Syntax[]): Marks {
  const hasCondition = (mark: Syntax): boolean =>
    mark.child("arguments")?.children.some((one) => one.type !== "keyword_argument" || nameOf(one) === "condition") ??
    false;
  const alwaysSkips = (mark: Syntax): boolean =>
    /^(skip|expectedFailure)$/.test(lastName(mark)) || (lastName(mark) === "xfail" && !hasCondition(mark));
  return {
    dynamic: marks.some((mark) => lastName(mark) === "parametrize"),
    skipped: marks.some(alwaysSkips),
    // This also finds the mark on one row: `pytest.param(1, marks=pytest.mark.xfail)`.
    maySkip: marks.some((mark) => [mark, ...mark.find("attribute")].some(isSkip)),
  };
}

function testFunction(node: Syntax): TestPart {
  const name = nameOf(node) ?? "";
  const decorators = decoratorsOf(node);
  if (!name.startsWith("test") || decorators.some((one) => lastName(one) === "fixture")) return "holds no tests";
  const before = node.parent?.children.filter(({ type }) => type === "decorator");
  return { name, before, ...marksOf(decorators) };
}

function testClass(node: Syntax, { suite }: Scope): TestPart {
  const name = nameOf(node) ?? "";
  const bases = node.child("superclasses")?.text;
  if (!name.startsWith("Test") && !(bases && (name + bases).includes("Test"))) return "holds no tests";
  return { suite: [...suite, name], ...marksOf([...decoratorsOf(node), ...sharedMarks(node.child("body"))]) };
}

function yields(definition: Syntax): boolean {
  let found = false;
  walk(definition, true, (node) => {
    found ||= node.type === "yield";
    return node === definition || node.type !== "function_definition" || undefined;
  });
  return found;
}

/** `def get(self): ...` in a `Protocol`. */
const isOfProtocol = (method: Syntax): boolean =>
  /\bProtocol\b/.test(method.parent?.parent?.child("superclasses")?.text ?? "") &&
  /^(\.\.\.|pass|["'][^]*)$/.test(method.child("body")?.children.at(-1)?.text ?? "");

const importedNames = (statement: Syntax): string[] =>
  statement.childrenAs("name").map((one) => nameOf(one) ?? one.text);

function assigned(target: Syntax | undefined, isLocal: boolean): string[] {
  if (target?.type === "attribute") return target.child("object")?.text === "self" ? [lastName(target)] : [];
  if (target?.type === "identifier") return isLocal ? [] : [target.text];
  return target?.type.includes("pattern") ? target.children.flatMap((one) => assigned(one, isLocal)) : [];
}

export const language: Language = {
  isTestFile: (path) => isTestPath(path) && posix.basename(path) !== "conftest.py",
  tests: {
    module: (node) => ({ suite: [], ...marksOf(sharedMarks(node)) }),
    class_definition: testClass,
    function_definition: testFunction,
  },
  conditions: ["if_statement", "try_statement", "match_statement"],
  skips: { call: isSkip },
  strings: {
    string: ({ children }) =>
      children.map(({ type, text }) => ({ string_content: text, interpolation: HOLE })[type] ?? "").join(""),
  },
  functions: {
    function_definition: (node) => ({
      name: nameOf(node),
      returns: node.child("return_type"),
      isAsync: Boolean(node.part("async")),
      isGenerator: yields(node),
      isConstructor: /^__(init|new)__$/.test(nameOf(node) ?? ""),
      isAbstract:
        decoratorsOf(node).some((one) => /^(abstractmethod|overload)$/.test(lastName(one))) || isOfProtocol(node),
    }),
  },
  owners: { class_definition: nameOf },
  imports: {
    import_statement: (node) => importedNames(node).map((module) => ({ module, names: [] })),
    import_from_statement: (node) => [{ module: node.child("module_name")?.text ?? "", names: importedNames(node) }],
  },
  names: {
    ...each("function_definition class_definition", ownNames),
    assignment: (node, { isLocal }) => assigned(node.child("left"), isLocal),
    type_alias_statement: (node) => textsOf(node.find("identifier").slice(0, 1)),
    // `from .cart import total as sum_up` exports a new name.
    aliased_import: (node) => textsOf([node.child("alias")]),
  },
};
