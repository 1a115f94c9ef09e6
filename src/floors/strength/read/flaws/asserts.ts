// Whether anything in a test can fail it.
import { memoised } from "../../../../cache.js";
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
const ASSERTS = /^(self\.|t\.)?(assert|expect|ok\()/;
const PLAIN_ASSERTION =
  /^(self|t|assert_?(eq|equals?|true)?|expect|ok|to|be|eq|(to|deep)?(strict)?equal|toBe(Truthy)?)$/i;

/** A test's own name may well hold "should" or "fails". */
const isOwnName = ({ field, parent }: Syntax): boolean => field === "name" && Boolean(parent?.child("body"));

/** Whether a word belongs to what is asserted. In Ruby, `eq` in `to eq(7)` is an argument too. */
function isOperand(word: Syntax, assertion: Syntax): boolean {
  if (word.fileText.slice(word.from - 4, word.from) === ".to ") return false;
  for (let outer = word.parent; outer && outer !== assertion.parent; outer = outer.parent)
    if (outer.field === "arguments" || /^(token_tree|assert_statement)$/.test(outer.type)) return true;
  return false;
}

/** `expect(true).toBe(true)` or `assert 1 == 1`. */
function isTruism(node: Syntax): boolean {
  const isShort = /^(expression_statement|assert_statement|call)$/.test(node.type) && node.to - node.from < MAX_TRUISM;
  if (!isShort || !ASSERTS.test(node.text) || /!=|\bnot\b|[<>]/.test(node.text)) return false;
  const leaves = node.find().filter((one) => one.children.length === 0 && !isText(one) && one.text !== "()");
  const literals = textsOf(leaves.filter(({ type }) => LITERAL.test(type)));
  const [first = ""] = literals;
  return (
    (literals.length > 1 || /^true$/i.test(first)) &&
    literals.every((text) => text === first) &&
    leaves.every((leaf) => LITERAL.test(leaf.type) || (PLAIN_ASSERTION.test(leaf.text) && !isOperand(leaf, node)))
  );
}

/** Variables such as `expected`, which only sound like an assertion: nothing calls them, or a method of theirs. */
function plainVariables(words: readonly Syntax[]): Set<string> {
  const isCalled = ({ fileText, to }: Syntax): boolean => /^\s*[(.]/.test(fileText.slice(to, to + 20));
  const bound = new Set(textsOf(words.filter((word) => isBinding(word) && !/parameter/.test(word.parent!.type))));
  for (const word of words) if (isCalled(word) || word.parent?.child("body")) bound.delete(word.text);
  return bound;
}

const assertionsImported = memoised((source: Source) =>
  memoised(({ tests }: StrengthTable) =>
    namesImported(source, (module) => tests.assertionModules?.test(module) === true),
  ),
);

export function mayAssert(
  nodes: readonly Syntax[],
  source: Source,
  helpers: Definitions,
  table: StrengthTable,
): boolean {
  const { tests } = table;
  const imported = assertionsImported(source)(table);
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
    // A test that skips itself has not passed.
    const failsTest = (word: Syntax): boolean =>
      /^skip(Test)?$/.test(word.text) || (asserts(word) && !/^[A-Z]\w*(Error|Assertion)$/.test(word.text));
    const swallows = handler && !wordsOf(handler).some(failsTest);
    return node.parts.filter((part) => !swallows || part.from >= handler.to).flatMap(wordsOf);
  };
  const words = wordsThrough(nodes, helpers, wordsOf);
  const variables = plainVariables(words);
  return words.some((word) => !variables.has(word.text) && asserts(word));
}
