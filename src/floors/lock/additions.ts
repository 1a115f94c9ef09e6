import { versionOf } from "../../runners/identity.js";
import { functionsIn, importsIn } from "../../source/declarations.js";
import { syntaxOf } from "../../source/read.js";
import { testsIn } from "../../source/tests.js";
import type { DeclaredFunction, Import } from "../../source/types.js";

const IMPORT_STATEMENTS = ["import_statement", "import_from_statement"];

const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export function isSubsequence(part: readonly string[], whole: readonly string[]): boolean {
  let at = 0;
  return part.every((item) => (at = whole.indexOf(item, at) + 1) > 0);
}

/** An import may gain names, and a formatter may then wrap it, so lines that hold one are compared by what they import. */
async function keepsLines(path: string, before: string, after: string): Promise<boolean> {
  const [older, newer] = await Promise.all([importsIn(path, before), importsIn(path, after)]);
  const isKept = ({ module, names }: Import): boolean =>
    newer.some((each) => each.module === module && names.every((name) => each.names.includes(name)));
  const importLines = new Set(older.map(({ line }) => line));
  for (const { line, endLine } of (await syntaxOf(path, before))?.find(...IMPORT_STATEMENTS) ?? [])
    for (let at = line; at <= endLine; at++) importLines.add(at);
  const rest = before.split("\n").filter((_, index) => !importLines.has(index + 1));
  return older.every(isKept) && isSubsequence(linesOf(rest.join("\n")), linesOf(after));
}

/** Whether a test file gained tests, while each older line stands and no older test or helper gained one. */
export async function onlyAddsTests(path: string, before: string, after: string): Promise<boolean> {
  const [older, newer] = await Promise.all([testsIn(path, before), testsIn(path, after)]);
  if (newer.length <= older.length || !isSubsequence(older.map(versionOf), newer.map(versionOf))) return false;
  const testLines = new Set(newer.map(({ line }) => line));
  const [helpers, now] = await Promise.all([functionsIn(path, before), functionsIn(path, after)]);
  // A group's callback holds the new tests, so it has to differ.
  const holdsTests = ({ line, endLine }: DeclaredFunction): boolean =>
    [...testLines].some((at) => at > line && at <= endLine);
  const texts = new Set(now.map(({ node }) => node.text));
  const groups = new Set(now.filter(holdsTests).map(({ name }) => name));
  const isGroup = ({ name, line, endLine }: DeclaredFunction): boolean =>
    groups.has(name) && older.some((test) => test.line > line && test.line <= endLine);
  return helpers.every((helper) => texts.has(helper.node.text) || isGroup(helper)) && keepsLines(path, before, after);
}
