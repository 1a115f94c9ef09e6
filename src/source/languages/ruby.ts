import { isTestPath } from "../../paths/test-paths.js";
import { each, nameOf, type Language, type Scope, type TestPart } from "../language.js";
import { textsOf, type Syntax } from "../syntax.js";
import { HOLE } from "../types.js";

const GROUP = /^[xf]?(describe|context|feature)$/;
const EXAMPLE = /^([xf]?(it|specify|example|scenario)|it_behaves_like|test)$/;
const SKIP = /^(skip|pending)$/;

const argumentsOf = (call: Syntax): readonly Syntax[] => call.child("arguments")?.children ?? [];

export const isStatement = ({ parent }: Syntax): boolean =>
  /^(body_statement|block_body|then|else)$/.test(parent?.type ?? "");

/** The method that a node calls without a receiver, or on RSpec. A bare word is such a call too. */
function calledBy(node: Syntax | undefined): string {
  if (node?.type === "identifier") return node.text;
  return /^((::)?RSpec)?$/.test(node?.child("receiver")?.text ?? "") ? (node?.child("method")?.text ?? "") : "";
}

function valueOf(node: Syntax): string {
  if (node.type === "string" || node.type === "chained_string") return node.children.map(valueOf).join("");
  if (node.type === "string_content")
    return node.parent?.text.startsWith("'") ? node.text.replace(/\\(['\\])/g, "$1") : node.text;
  return node.type === "escape_sequence" && /^\\\W$/.test(node.text) ? node.text.slice(1).replace("\n", "") : HOLE;
}

/** The strings and the constant that follow `describe` or `it`. */
function titleOf(call: Syntax): string {
  const [first, second] = argumentsOf(call);
  if (!first) return HOLE;
  const start = /^(constant|scope_resolution)$/.test(first.type) ? first.text.replace(/^::/, "") : valueOf(first);
  return second?.type.endsWith("string") ? `${start} ${valueOf(second)}` : start;
}

/** Directly in a group or a class. */
const isOpen = ({ group }: Scope): boolean => group !== undefined && group.type !== "module";

const skipsAtOnce = (node: Syntax | undefined): boolean => SKIP.test(calledBy(node?.child("body")?.children[0]));

function exampleOrGroup(call: Syntax, scope: Scope): TestPart | undefined {
  const method = calledBy(call);
  if (method.startsWith("shared_")) return "holds no tests";
  if (!GROUP.test(method) && !EXAMPLE.test(method)) return undefined;
  const { suite } = scope;
  const title = titleOf(call);
  const block = call.child("block") ?? call.child("arguments")?.part("block_argument");
  const tags = argumentsOf(call)
    .slice(1)
    .filter((tag) => SKIP.test((tag.child("key") ?? tag).text.replace(":", "")))
    .map((tag) => (tag.child("value") ?? tag).type);
  const marks = {
    skipped: method.startsWith("x") || tags.some((type) => /^(simple_symbol|true|string)$/.test(type)),
    maySkip: tags.length > 0,
  };
  if (GROUP.test(method)) {
    if (isOpen(scope)) return { ...marks, suite: [...suite, title] };
    // A module around a group is no part of its name, unless it completes the constant that is described.
    return { ...marks, suite: [suite.length > 0 && /^[A-Z]/.test(title) ? HOLE + title : title] };
  }
  if (!isOpen(scope)) return "holds no tests";
  // In JUnit XML, each shared example's own title follows in the same name.
  if (method === "it_behaves_like") return { ...marks, name: `behaves like ${title} ${HOLE}` };
  const name = method === "test" ? `test_${title.replace(/\s+/g, "_")}` : title;
  return { ...marks, name, skipped: marks.skipped || !block || skipsAtOnce(block) };
}

/** `total?` and `total=` also go by `total`. */
const spellings = (name = ""): string[] => [name, name.replace(/^[@:]+|[?!=]$/g, "")];

export const language: Language = {
  isTestFile: isTestPath,
  tests: {
    call: exampleOrGroup,
    // An unclosed bracket breaks up the class or group around it, and leaves the other tests whole.
    ERROR: (node, { suite }) => ((node.part("class") ?? node.part("do")) ? { suite: [...suite, HOLE] } : undefined),
    ...each("class module", (node: Syntax, { suite }: Scope) => ({ suite: [...suite, nameOf(node) ?? ""] })),
    method: (node, scope) => {
      const name = nameOf(node) ?? "";
      return name.startsWith("test_") && isOpen(scope) ? { name, skipped: skipsAtOnce(node) } : "holds no tests";
    },
    ...each("singleton_method singleton_class", () => "holds no tests" as const),
  },
  conditions: ["if", "unless", "if_modifier", "unless_modifier", "case"],
  skips: {
    call: (call) => SKIP.test(calledBy(call)),
    // A bare word may be a variable, unless it is a statement by itself.
    identifier: (word) => SKIP.test(word.text) && (word.field === "body" || isStatement(word)),
  },
  strings: { string: valueOf },
  functions: each("method singleton_method", (node: Syntax) => ({
    name: nameOf(node),
    isExpression: Boolean(node.part("=")),
    isConstructor: nameOf(node) === "initialize",
  })),
  owners: each("class module", nameOf),
  imports: {
    call: (call) => {
      const [feature] = argumentsOf(call);
      const module = feature ? valueOf(feature) : HOLE;
      if (!/^require(_relative)?$/.test(calledBy(call)) || module.includes(HOLE)) return [];
      return [{ module: calledBy(call) === "require" || module.startsWith(".") ? module : `./${module}`, names: [] }];
    },
  },
  names: {
    ...each("method singleton_method alias", (node: Syntax) => spellings(nameOf(node))),
    ...each("class module", (node: Syntax) => textsOf(node.child("name")?.find("constant") ?? [])),
    ...each("assignment operator_assignment", (node: Syntax) =>
      /^(constant|\w+_variable)$/.test(node.child("left")?.type ?? "") ? spellings(node.child("left")?.text) : [],
    ),
    // Outside methods, a symbol mostly declares one: `attr_reader :total`, `scope :paid`, `Struct.new(:total)`.
    simple_symbol: ({ text }, { isLocal }) => (isLocal ? [] : spellings(text.slice(1))),
  },
};
