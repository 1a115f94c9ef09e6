// A changed file in a language that Slicegate reads, with its functions and values paired with their older forms.
import { memoised } from "../../../cache.js";
import { isGenerated } from "../../../paths/code-paths.js";
import { functionsOf, namesOf } from "../../../source/declarations.js";
import { readSource, strengthTableOf, type Source } from "../../../source/read.js";
import { codeOf, type Defined, type StrengthTable } from "../../../source/strength-table.js";
import { walk, type Syntax } from "../../../source/syntax.js";
import { unformatted } from "../../../source/tests.js";
import type { ChangedFile } from "../../types.js";

const SAYS_GENERATED = /@generated\b|\bDO NOT EDIT\b|\b(auto-?generated|automatically generated)\b/i;

export interface Touched {
  fn: Defined;
  /** Absent for an added function. */
  older?: Defined;
}

export interface ChangedSource {
  path: string;
  table: StrengthTable;
  now: Source;
  /** Absent for an added file. */
  then?: Source;
  /** The added and changed functions, in source order. */
  touched: Touched[];
  /** The older functions that have no newer form. */
  dropped: Defined[];
  /** The constants and the like, outside functions, whose value changed. */
  values: { value: Syntax; older: Syntax }[];
  addsNames: boolean;
  /** Its tests lie in it, as in Rust. */
  holdsTests: boolean;
  isGenerated: boolean;
}

export const liesIn = (inner: Syntax, outer: Syntax): boolean => outer.from <= inner.from && inner.to <= outer.to;

export const trimmedLines = (source: Source | undefined): Set<string> =>
  new Set(source?.root.fileText.split("\n").map((line) => line.trim()));

/** A file's nodes without those of its tests. With `outsideFunctions`, also without what functions hold. */
export function productNodes({ root, language }: Source, table: StrengthTable, outsideFunctions = false): Syntax[] {
  const found: Syntax[] = [];
  walk(root, true, (node) => {
    const isBody = node.field === "body" && (node.parent?.type ?? "") in language.functions;
    return table.isTestCode?.(node) || (outsideFunctions && isBody) ? undefined : found.push(node) > 0;
  });
  return found;
}

function definedIn(source: Source, table: StrengthTable): Defined[] {
  const product = new Set(productNodes(source, table));
  return functionsOf(source).flatMap((fn) => {
    const block = fn.node.child("body");
    return block && !fn.isAbstract && product.has(fn.node) ? { ...fn, block } : [];
  });
}

export const signatureOf = ({ node, block }: Defined): string =>
  node.parts
    .flatMap((part) => (part === block ? [] : codeOf(part)))
    .join("")
    .replace(/,\)/g, ")");

/** What sets a callback apart: `app.get("/cart", …)` gives `("/cart",`. */
const labelOf = ({ name, node }: Defined): string =>
  name.endsWith("(anonymous)")
    ? (node.parent?.parts ?? [])
        .filter(({ to }) => to <= node.from)
        .map(codeOf)
        .join("")
    : "";

/** Overloads and callbacks share a name, so the closest likeness pairs first. */
function paired(now: Source, newer: Defined[], older: Defined[]): Pick<ChangedSource, "touched" | "dropped"> {
  const whole = ({ node }: Defined): string => unformatted(node, now.language);
  const likenesses = [whole, (fn: Defined) => labelOf(fn) + signatureOf(fn), labelOf];
  const [pairs, same, left] = [new Map<Defined, Defined>(), new Set<Defined>(), new Set(older)];
  for (const likeness of likenesses) {
    const keyOf = (fn: Defined): string => `${fn.name} ${likeness(fn)}`;
    const waiting = new Map<string, Defined[]>();
    for (const fn of left) if (!waiting.get(keyOf(fn))?.push(fn)) waiting.set(keyOf(fn), [fn]);
    for (const fn of left.size > 0 ? newer : []) {
      const match = pairs.has(fn) ? undefined : waiting.get(keyOf(fn))?.shift();
      if (!match) continue;
      pairs.set(fn, match);
      left.delete(match);
      if (likeness === whole) same.add(fn);
    }
  }
  return {
    touched: newer.filter((fn) => !same.has(fn)).map((fn) => ({ fn, older: pairs.get(fn) })),
    dropped: [...left],
  };
}

/** By their names, after those of what holds them. A name that stands twice is left out. */
function valuesIn(source: Source, table: StrengthTable): Map<string, Syntax | undefined> {
  const nameOf = (node: Syntax): string =>
    codeOf(table.values[node.type]?.(node)?.[0]) || (source.language.owners?.[node.type]?.(node) ?? "");
  const values = new Map<string, Syntax | undefined>();
  for (const node of productNodes(source, table, true)) {
    const value = table.values[node.type]?.(node)?.[1];
    if (!value || value.find(...Object.keys(source.language.functions)).length > 0) continue;
    const names: string[] = [];
    for (let outer: Syntax | undefined = node; outer; outer = outer.parent) names.push(nameOf(outer));
    const key = names.filter(Boolean).join(" ");
    values.set(key, values.has(key) ? undefined : value);
  }
  return values;
}

function changedValues(now: Source, then: Source, table: StrengthTable): ChangedSource["values"] {
  const before = valuesIn(then, table);
  return [...valuesIn(now, table)].flatMap(([key, value]) => {
    const older = before.get(key);
    // `module.exports = { total }` and `__all__ = [...]` declare names, which the tests need in order to load.
    const exports = /\b(exports|__all__)\b/.test(key);
    return value && older && !exports && codeOf(value) !== codeOf(older) ? { value, older } : [];
  });
}

/** Undefined for a language with no table, and for a file past the parser's limits. */
export const readChanged = memoised(
  async ({ path, before, after }: ChangedFile): Promise<ChangedSource | undefined> => {
    const [now, table] = [await readSource(path, after), await strengthTableOf(path)];
    const then = before === undefined ? undefined : await readSource(path, before);
    if (!now || !table || (before !== undefined && !then)) return undefined;
    const olderNames = then ? namesOf(then) : new Set();
    const opening = now.root.parts.slice(0, 5).filter(({ isComment }) => isComment);
    return {
      path,
      table,
      now,
      then,
      ...paired(now, definedIn(now, table), then ? definedIn(then, table) : []),
      values: then ? changedValues(now, then, table) : [],
      addsNames: [...namesOf(now)].some((name) => !olderNames.has(name)),
      holdsTests: productNodes(now, table).length < now.root.find().length,
      isGenerated: isGenerated(path) || opening.some(({ text }) => SAYS_GENERATED.test(text)),
    };
  },
);

/** Whether more than its comments and its layout changed. */
export const changesCode = ({ now, then }: ChangedSource): boolean =>
  !then || unformatted(now.root, now.language) !== unformatted(then.root, then.language);

/** False where only its signature changed. */
export const changesBody = ({ fn, older }: Touched): boolean => !older || codeOf(older.block) !== codeOf(fn.block);
