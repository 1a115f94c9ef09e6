// Whether anything in a test can fail it.
import type { Source } from "../../../../source/read.js";
import type { StrengthTable } from "../../../../source/strength-table.js";
import { textsOf, type Syntax } from "../../../../source/syntax.js";
import {
  isBinding,
  isText,
  namesFromProject,
  namesImported,
  tokenBefore,
  wordsThrough,
  type Definitions,
} from "./names.js";

const MAX_TRUISM = 100;
const LITERAL = /^(true|number|integer|(boolean|\w*int\w*)_literal)$/;
const PLAIN_ASSERTION =
  /^(self|t|assert_?(eq|equals?|true)?|expect|require|ok|true|to|be|eq|(to|deep)?(strict)?equal|toBe(Truthy)?)$/i;

/** A test's own name may well hold "should" or "fails". */
const isOwnName = ({ field, parent }: Syntax): boolean => field === "name" && Boolean(parent?.child("body"));

/** `expect(true).toBe(true)` or `assert 1 == 1`. */
function isTruism(node: Syntax): boolean {
  if (!/^(expression_statement|assert_statement|call)$/.test(node.type) || node.to - node.from > MAX_TRUISM)
    return false;
  const tokens = node.find().filter((one) => one.children.length === 0 && !isText(one));
  const literals = textsOf(tokens.filter(({ type }) => LITERAL.test(type)));
  const [first = ""] = literals;
  return (
    (literals.length > 1 || /^true$/i.test(first)) &&
    literals.every((text) => text === first) &&
    tokens.every(({ type, text }) => LITERAL.test(type) || PLAIN_ASSERTION.test(text) || text === "()") &&
    !/!=|\bnot\b|[<>]/.test(node.text)
  );
}

/** Variables such as `expected`, which only sound like an assertion: nothing calls them, or a method of theirs. */
function plainVariables(words: readonly Syntax[]): Set<string> {
  const isCalled = ({ fileText, to }: Syntax): boolean => /^\s*[(.]/.test(fileText.slice(to, to + 20));
  const bound = new Set(textsOf(words.filter((word) => isBinding(word) && !/parameter/.test(word.parent!.type))));
  for (const word of words) if (isCalled(word) || word.parent?.child("body")) bound.delete(word.text);
  return bound;
}

export function mayAssert(
  nodes: readonly Syntax[],
  source: Source,
  helpers: Definitions,
  table: StrengthTable,
): boolean {
  const { tests } = table;
  const imported = namesImported(source, (module) => tests.assertionModules?.test(module) === true);
  // A helper from elsewhere that is handed the test can fail it.
  const isHandedOn = ({ text, parent }: Syntax): boolean =>
    text === tests.context &&
    parent?.field === "arguments" &&
    !helpers.has(parent.parent?.child("function")?.text ?? "");
  const asserts = (word: Syntax): boolean =>
    imported.has(word.text) ||
    tests.asserts.test(word.text) ||
    tests.asserts.test(tokenBefore(word) + word.text) ||
    isHandedOn(word);
  // A project may be an assertion library itself.
  const isOwn = ({ text }: Syntax): boolean =>
    namesFromProject(source).has(text) ||
    helpers.get(text)?.some((one) => !/\brequire\(["']\w/.test(one.text)) === true;
  const cannotFail = (node: Syntax): boolean =>
    (isTruism(node) || tests.cannotFail?.[node.type]?.(node) === true) && !isOwn(node.tokens()[0]!);
  const wordsOf = (node: Syntax): Syntax[] => {
    if (node.parts.length === 0) return node.isComment || isText(node) || isOwnName(node) ? [] : [node];
    if (cannotFail(node)) return [];
    const handler = tests.catches?.[node.type]?.(node);
    const swallows =
      handler && !wordsOf(handler).some((word) => asserts(word) && !/^[A-Z]\w*(Error|Assertion)$/.test(word.text));
    return node.parts.filter((part) => !swallows || part.from >= handler.to).flatMap(wordsOf);
  };
  const words = wordsThrough(nodes, helpers, wordsOf);
  const variables = plainVariables(words);
  return words.some((word) => !variables.has(word.text) && asserts(word));
}
