// An old form that no longer compiles, or calls a function in the old way, cannot show what its test still expects.
// The source can: the test is as strict as it was if nothing changed but how it calls what the change reshaped.
import { SCRIPT } from "../../paths/code-paths.js";
import { namesOf } from "../../source/declarations.js";
import { readSource, type Source } from "../../source/read.js";
import { codeOf, type Defined } from "../../source/strength-table.js";
import { isSubsequence } from "../lock/additions.js";
import { readChanged, signatureOf, type ChangedSource } from "../strength/read/changed-source.js";
import type { ChangedFile } from "../types.js";

// A call takes these when its function becomes async, or gains a result.
const ONLY_CALLS = new Set(["async", "await", "_"]);

/** Rust's structs, as `Name{`, and Python's classes whose fields changed. Whatever builds one has to follow, as a call does. */
function withOtherFields({ now, then }: ChangedSource): string[] {
  const typesIn = (source?: Source): [opening: string, fields: string][] =>
    (source?.root.find("struct_item", "class_definition") ?? []).map((type) => [
      `${type.child("name")?.text}${type.type === "struct_item" ? "{" : ""}`,
      (type.child("body")?.children ?? [])
        .filter((member) => !member.type.endsWith("_definition"))
        .map(codeOf)
        .join(),
    ]);
  const older = new Map(typesIn(then));
  return typesIn(now).flatMap(([opening, fields]) =>
    older.has(opening) && older.get(opening) !== fields ? opening : [],
  );
}

/** How a test may open a call of a function: by its name or its class's, as a JSX tag, or with Ruby's `new`. */
function openingsOf({ name, isConstructor }: Defined, path: string): string[] {
  const names = name.split(".").slice(isConstructor ? -2 : -1);
  if (isConstructor && path.endsWith(".rb")) return [...names, "new"];
  return [...names, ...(/^[A-Z]/.test(name) && SCRIPT.test(path) ? [`<${name}`] : [])];
}

/** The names that the product gained or lost, and the openings of the calls whose arguments have to change. */
export async function reshapedNames(product: readonly ChangedFile[]): Promise<Set<string>> {
  const [then, now, reshaped] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const file of product) {
    const changed = file.change === "removed" ? undefined : await readChanged(file);
    const older = changed ? changed.then : await readSource(file.path, file.before ?? "");
    for (const name of older ? namesOf(older) : []) then.add(name);
    for (const name of changed ? namesOf(changed.now) : []) now.add(name);
    for (const opening of changed ? withOtherFields(changed) : []) reshaped.add(opening);
    for (const { fn, older } of changed?.touched ?? [])
      if (older && signatureOf(fn) !== signatureOf(older))
        for (const opening of openingsOf(fn, file.path)) reshaped.add(opening);
  }
  for (const name of [...then, ...now]) if (then.has(name) !== now.has(name)) reshaped.add(name);
  return reshaped;
}

/** Where files came and went: the names of files and folders that only one side has. Tests spell modules with them. */
export function movedNames(product: readonly ChangedFile[]): Set<string> {
  const namesOfThose = (how: string): Set<string> =>
    new Set(product.flatMap(({ path, change }) => (change === how ? path.replace(/\.\w+$/, "").split("/") : [])));
  const [added, removed] = [namesOfThose("added"), namesOfThose("removed")];
  return new Set(
    removed.size > 0 ? [...added, ...removed].filter((name) => added.has(name) !== removed.has(name)) : [],
  );
}

/** The words without the parts of a path that came or went, as `loans.` in `shop.loans.late` and `Shop::` in `Shop::Cart`. */
export function withoutMoves(
  words: readonly string[],
  { movedNames, reshaped }: Record<"movedNames" | "reshaped", ReadonlySet<string>>,
): string[] {
  const kept: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    const isModule = movedNames.has(word) && !reshaped.has(word);
    if (isModule && /^[./]$/.test(words[at + 1] ?? "")) at += 1;
    else if ((isModule || reshaped.has(word)) && words[at + 1] === ":" && words[at + 2] === ":") at += 2;
    else kept.push(isModule ? "" : word);
  }
  return kept;
}

/** The words with each reshaped name masked, and apart from them the arguments that it is called with. */
function split(words: readonly string[], reshaped: ReadonlySet<string>): { outside: string; calls: string[][] } {
  const [outside, calls]: [string[], string[][]] = [[], []];
  let [depth, brackets] = [0, "()"];
  for (const [at, word] of words.entries()) {
    const masked = reshaped.has(word) ? "" : word;
    const opening =
      word === "(" ? words[at - 1] : word === "{" ? `${words[at - 1]}{` : word === "<" && `<${words[at + 1]}`;
    if (depth === 0 && opening && reshaped.has(opening)) {
      calls.push([]);
      brackets = ["()", "{}", "<>"].find((pair) => pair.startsWith(word))!;
    } else if (depth === 0) {
      if (!ONLY_CALLS.has(word)) outside.push(masked);
      continue;
    }
    depth += Number(word === brackets[0]) - Number(word === brackets[1]);
    calls.at(-1)!.push(masked);
  }
  return { outside: outside.join(" "), calls };
}

/** Whether two forms of a test are the same, but for reshaped names and for arguments that those gained or lost. */
export function isSameButForCalls(older: string[][], newer: string[][], reshaped: ReadonlySet<string>): boolean {
  const [then, now] = [split(older.flat(), reshaped), split(newer.flat(), reshaped)];
  const isKept = (call: string[], at: number): boolean =>
    isSubsequence(call, now.calls[at] ?? []) || isSubsequence(now.calls[at] ?? [], call);
  return then.outside === now.outside && then.calls.every(isKept);
}
