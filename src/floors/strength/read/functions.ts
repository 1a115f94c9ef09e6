// The changed functions that are worth emptying one by one, and the mutants of their changed lines.
import { edited, statementsOf, type Defined } from "../../../source/strength-table.js";
import { textsOf, type Syntax } from "../../../source/syntax.js";
import { unformatted } from "../../../source/tests.js";
import type { ChangedFunction, Mutant, StrengthFacts } from "../facts.js";
import { isQuiet, mutantsIn } from "../mutants/index.js";
import { changesBody, trimmedLines, type ChangedSource } from "./changed-source.js";
import { withEdits } from "./hollow-trees.js";

const ZERO = /^([{}();,"'`]|\s*|return|pass|\.\.\.|nil|null|None|undefined|[fF]alse|0|Ok)$/;
const MAX_LINE = 200;
// Tools run benchmarks, examples, stories and migrations, and no test calls them.
const BESIDE_PRODUCT =
  /^(bench(marks?)?|_?examples?)\/|(^|\/)(benches|\.storybook|migrations|alembic|db\/seeds)\/|\.(bench(mark)?|stories)\.\w+$/;

export const isHandwrittenProduct = ({ path, isGenerated }: ChangedSource): boolean =>
  !isGenerated && !BESIDE_PRODUCT.test(path);

/** A Python docstring does nothing. A string at the end of a Ruby method is its result, and has another type of node. */
const workOf = ({ block, isExpression }: Defined): Syntax[] =>
  (isExpression ? [block] : statementsOf(block)).filter(
    ({ type, children }) => !(type === "expression_statement" && children[0]?.type === "string"),
  );

function onlyRaises(fn: Defined): boolean {
  const [first, second] = workOf(fn);
  return !second && /^(throw|raise|panic|unimplemented!|todo!)/.test(first?.text ?? "");
}

const doesNothing = ({ block }: Defined): boolean => textsOf(block.tokens()).every((word) => ZERO.test(word));

/** It may be unfinished, so a test has to be about it. */
export const isStub = (fn: Defined): boolean =>
  onlyRaises(fn) || doesNothing(fn) || workOf(fn).every(({ text }) => ZERO.test(text));

/** It stands for an abstract one, or is unfinished. Nothing in the source tells which. */
const isRaisingMethod = (fn: Defined): boolean => /\.[^.()]+$/.test(fn.name) && onlyRaises(fn);

export const onlyLogs = (fn: Defined, { table }: ChangedSource): boolean =>
  workOf(fn).every(
    (one) => isQuiet(one, table.mutants) && !/^(if|raise|assert|new|\w*Error|\w*Exception)/.test(one.text),
  );

/** As an error's does, it only hands a message to its base class, and gives itself a name. */
const onlyPassesOn = (fn: Defined): boolean =>
  fn.isConstructor && workOf(fn).every(({ text }) => /^(super\b|this\.name\b)/.test(text));

/** Emptying it would change nothing, or nothing that a test should hold on to. */
const isNotWorthEmptying = (fn: Defined, file: ChangedSource): boolean =>
  onlyRaises(fn) ? isRaisingMethod(fn) : isStub(fn) || onlyLogs(fn, file) || onlyPassesOn(fn);

/** Added methods that only raise, and that nothing in the change overrides. `testFunctions` are names. */
export function raisingMethods(
  sources: readonly ChangedSource[],
  testFunctions: readonly string[],
): StrengthFacts["raisingMethods"] {
  const ownName = (name: string): string => name.slice(name.lastIndexOf(".") + 1);
  const working = sources.flatMap(({ touched }) => touched.flatMap(({ fn }) => (onlyRaises(fn) ? [] : fn.name)));
  const overridden = new Set([...working, ...testFunctions].map(ownName));
  return sources
    .filter(isHandwrittenProduct)
    .flatMap(({ path, touched }) =>
      touched
        .filter(({ fn, older }) => !older && isRaisingMethod(fn) && !overridden.has(ownName(fn.name)))
        .map(({ fn: { name, line } }) => ({ name, path, line })),
    );
}

function mutantsOf(file: ChangedSource, functions: ReadonlyMap<Defined, ChangedFunction>): Mutant[] {
  const text = file.now.root.fileText;
  const lines = text.split("\n");
  const olderLines = trimmedLines(file.then);
  const byLine = new Map<number, Mutant>();
  // An inner function comes later, and so takes its lines from the outer one.
  for (const [{ block }, within] of functions) {
    for (const [line, { skips, ...edit }] of mutantsIn(block, file.table.mutants)) {
      const before = lines[line - 1]!;
      if (olderLines.has(before.trim()) || before.length > MAX_LINE) continue;
      const start = text.lastIndexOf("\n", edit.from - 1) + 1;
      const after = edited(before, [{ ...edit, from: edit.from - start, to: edit.to - start }]);
      const diff = { before: before.trim(), after: after.trim() };
      byLine.set(line, {
        path: file.path,
        line,
        within,
        ways: [withEdits(file, [edit])],
        diff,
        skipsTo: skips?.endLine,
      });
    }
  }
  return [...byLine.values()].sort((one, other) => one.line - other.line);
}

/** A body without its layout, and without the name of its function and of that one's class, which a rename changes too. */
const shapeOf = ({ name, block }: Defined, { now }: ChangedSource): string =>
  unformatted(block, now.language).replace(/[\p{L}\p{N}_$]+/gu, (word) => (name.split(".").includes(word) ? "" : word));

/** `losers` hold the functions that were dropped. An added one with the same body was only moved. */
export function editsToTry(
  sources: readonly ChangedSource[],
  losers: readonly ChangedSource[],
): Pick<StrengthFacts, "functions" | "mutants" | "texts"> {
  const moved = new Set(losers.flatMap((file) => file.dropped.map((fn) => shapeOf(fn, file))));
  const functions: ChangedFunction[] = [];
  const mutants: Mutant[] = [];
  const texts = new Map<string, string>();
  for (const file of sources.filter(isHandwrittenProduct)) {
    const { path, table } = file;
    const own = new Map<Defined, ChangedFunction>();
    for (const { fn, older } of file.touched) {
      const emptied = table.empty(fn, path);
      const isAsBefore = older ? !changesBody({ fn, older }) : moved.size > 0 && moved.has(shapeOf(fn, file));
      if (!emptied || isAsBefore || isNotWorthEmptying(fn, file)) continue;
      const ways = [emptied, ...(table.abort ? [table.abort(fn)] : [])].map((edits) => withEdits(file, edits));
      own.set(fn, { name: fn.name, path, line: fn.line, endLine: fn.endLine, isAdded: !older, ways });
    }
    if (own.size > 0) texts.set(path, file.now.root.fileText);
    functions.push(...own.values());
    mutants.push(...mutantsOf(file, own));
  }
  return { functions, mutants, texts };
}
