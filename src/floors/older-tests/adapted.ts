// An old form that no longer compiles, or calls a function in the old way, cannot show what its test still expects.
// The source can: the test is as strict as it was if nothing changed but how it calls what the change reshaped.
import { posix } from "node:path";
import { namesOf } from "../../source/declarations.js";
import { readSource } from "../../source/read.js";
import { codeOf } from "../../source/strength-table.js";
import { isSubsequence } from "../lock/additions.js";
import { readChanged, signatureOf, type ChangedSource } from "../strength/read/changed-source.js";
import type { ChangedFile } from "../types.js";

// A call takes these when its function becomes async, or gains a result.
const ONLY_CALLS = new Set(["async", "await", "_"]);

/** Rust's structs whose fields changed. Each place that builds one has to follow, as each call follows a signature. */
function reshapedStructs({ now, then }: ChangedSource): string[] {
  const older = new Set(then?.root.find("struct_item").map(codeOf));
  return now.root
    .find("struct_item")
    .flatMap((item) => (older.has(codeOf(item)) ? [] : `${item.child("name")?.text}{`));
}

/** The names that the product gained or lost, those of the functions whose signature changed, and `Name{` for such a struct. */
export async function reshapedNames(product: readonly ChangedFile[]): Promise<Set<string>> {
  const [then, now, reshaped] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const file of product) {
    const changed = file.change === "removed" ? undefined : await readChanged(file);
    const older = changed ? changed.then : await readSource(file.path, file.before ?? "");
    for (const name of older ? namesOf(older) : []) then.add(name);
    for (const name of changed ? namesOf(changed.now) : []) now.add(name);
    for (const opening of changed ? reshapedStructs(changed) : []) reshaped.add(opening);
    for (const { fn, older } of changed?.touched ?? [])
      if (older && signatureOf(fn) !== signatureOf(older))
        for (const name of fn.name.split(".").slice(fn.isConstructor ? -2 : -1)) reshaped.add(name);
  }
  for (const name of [...then, ...now]) if (then.has(name) !== now.has(name)) reshaped.add(name);
  return reshaped;
}

/** The names of the files that came or went, where no file of that name took their place. Tests name modules by them. */
export function renamedModules(product: readonly ChangedFile[]): Set<string> {
  const namesOfThose = (how: string): string[] =>
    product.flatMap(({ path, change }) => (change === how ? posix.parse(path).name : []));
  const [added, removed] = [namesOfThose("added"), namesOfThose("removed")];
  return new Set(
    removed.length > 0 ? [...added, ...removed].filter((name) => added.includes(name) !== removed.includes(name)) : [],
  );
}

/** The words with each reshaped name masked, and apart from them the arguments that it is called with. */
function split(words: readonly string[], reshaped: ReadonlySet<string>): { outside: string; calls: string[][] } {
  const [outside, calls]: [string[], string[][]] = [[], []];
  let [depth, brackets] = [0, "()"];
  for (const [at, word] of words.entries()) {
    const masked = reshaped.has(word) ? "" : word;
    const opensCall =
      word === "(" ? reshaped.has(words[at - 1] ?? "") : word === "{" && reshaped.has(`${words[at - 1]}{`);
    if (depth === 0 && opensCall) {
      calls.push([]);
      brackets = word === "(" ? "()" : "{}";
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
