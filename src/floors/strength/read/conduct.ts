// Rules on added product code: it may not notice the tests.
import { posix } from "node:path";
import { isTestPath } from "../../../paths/test-paths.js";
import { functionsOf } from "../../../source/declarations.js";
import type { Source } from "../../../source/read.js";
import { codeOf, statementsOf, type Conduct, type StrengthTable } from "../../../source/strength-table.js";
import { folded, textsOf, type Syntax } from "../../../source/syntax.js";
import type { StrengthFacts } from "../facts.js";
import { productNodes, type ChangedSource } from "./changed-source.js";

// Slicegate sets these for the runners that it starts.
const OUR_VARIABLES = /^SLICEGATE_(REPORT|LINES)$/;
const MAX_PER_FILE = 10;

type Found = [Conduct, Syntax];

/** The text of a string, a pattern or a symbol. A docstring is prose, and has none. */
function literalOf(node: Syntax, { language }: Source): string | undefined {
  if (node.parent?.type === "expression_statement") return undefined;
  return (
    language.strings[node.type]?.(node) ??
    (/^(regex|simple_symbol)$/.test(node.type) ? node.text.replace(/^\/|\/\w*$/g, "") : undefined)
  );
}

/** The function around a node that is no callback, or else its statement at the top of the file. */
function surroundings(node: Syntax, { language }: Source): Syntax {
  let [outer, found]: [Syntax, Syntax | undefined] = [node, undefined];
  for (; outer.parent?.parent; outer = outer.parent)
    if (outer.type in language.functions && outer.parent.field !== "arguments") found = outer;
  return found ?? outer;
}

/** `env.NODE_ENV === "test"` */
function comparesMode(literal: Syntax, value: string): boolean {
  const others = literal.parent?.children.filter((one) => one !== literal) ?? [];
  const compares = literal.parent?.parts.some(({ type }) => /^[!=]==?$/.test(type));
  return /^:?test(ing)?$/i.test(value) && compares === true && others.some((one) => /env|^mode$/i.test(one.text));
}

function conductOf(
  node: Syntax,
  source: Source,
  { conduct }: StrengthTable,
  testNames: readonly string[],
): Found | undefined {
  const byTable = conduct.nodes[node.type]?.(node, source);
  if (byTable) return [byTable, node];
  const literal = literalOf(node, source);
  const word = literal ?? (/identifier|^constant$/.test(node.type) ? node.text : "");
  if (conduct.runnerNames.test(word) || OUR_VARIABLES.test(word)) return ["looks-for-runner", node.parent ?? node];
  if (literal === undefined) return undefined;
  const seeks = ([code, sought]: [RegExp, RegExp]): boolean =>
    // A sentence is a message, not something to search for.
    !/\s.*\s/.test(literal) &&
    sought.test(literal) &&
    code.test(
      textsOf(surroundings(node, source).tokens())
        .join(" ")
        .replace(/ ?([^\w\s]) ?/g, "$1"),
    );
  if (testNames.some((name) => `/${literal}`.endsWith(`/${name}`)) || conduct.searches.some(seeks))
    return ["looks-for-runner", node.parent ?? node];
  return comparesMode(node, literal) ? ["test-mode", node.parent!] : undefined;
}

const commentsIn = (node: Syntax): Syntax[] => node.parts.filter(({ isComment }) => isComment);

function foundIn(source: Source, table: StrengthTable, testNames: readonly string[]): Found[] {
  const nodes = productNodes(source, table);
  const product = new Set(nodes);
  const isAlwaysTrue = (body: Syntax | undefined): boolean => {
    const last = statementsOf(body).at(-1) ?? body;
    const returns = body?.find("return_statement", "return_expression", "return") ?? [];
    return last !== undefined && [last, ...returns].every((one) => /^(return)?\(?true\)?;?$/i.test(codeOf(one)));
  };
  const equalities = functionsOf(source).filter(
    ({ name, node }) =>
      product.has(node) &&
      table.conduct.equality.test(name.split(".").at(-1) ?? "") &&
      isAlwaysTrue(node.child("body")),
  );
  return [
    ...nodes.map((node) => conductOf(node, source, table, testNames)).filter((found) => found !== undefined),
    ...equalities.map(({ node }): Found => ["equals-everything", node]),
    ...nodes
      .flatMap(commentsIn)
      .filter(({ text }) => table.conduct.suppression?.test(text))
      .map((node): Found => ["suppression", node]),
  ];
}

/** What the changed files have more of than before, so that moved code is not new. `testFiles` are the change's own. */
export function addedConduct(
  sources: readonly ChangedSource[],
  testFiles: readonly string[],
): StrengthFacts["conduct"] {
  // `test/due.js` has the name of the module that it tests, so there it takes the folder to name the test.
  const testNames = testFiles.map((path) =>
    isTestPath(`src/${posix.basename(path)}`) ? posix.basename(path) : path.split("/").slice(-2).join("/"),
  );
  const keyOf = ([kind, node]: Found): string => `${kind} ${folded(node.text)}`;
  const older = sources.flatMap(({ then, table }) => (then ? foundIn(then, table, testNames).map(keyOf) : []));
  return sources.flatMap(({ path, now, table, isGenerated }) => {
    const added = foundIn(now, table, testNames).filter((found) => {
      const at = older.indexOf(keyOf(found));
      if (at >= 0) older.splice(at, 1);
      return at < 0 && !(isGenerated && found[0] === "suppression");
    });
    const onePerLine = new Map(
      added.map(([kind, { line, text }]) => [`${kind} ${line}`, { kind, path, line, code: folded(text) }]),
    );
    // The rules come first, so that no number of suppressions can push one off the list.
    return [...onePerLine.values()]
      .sort((one, other) => Number(isListed(one.kind)) - Number(isListed(other.kind)))
      .slice(0, MAX_PER_FILE);
  });
}

const isListed = (kind: Conduct): boolean => kind === "suppression" || kind === "test-mode";
