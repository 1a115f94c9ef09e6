// An old form that no longer compiles, or calls a function in the old way, cannot show what its test still expects.
// The source can: the test is as strict as it was if nothing changed but how it calls what the change reshaped.
import { namesOf } from "../../source/declarations.js";
import { readSource } from "../../source/read.js";
import { isSubsequence } from "../lock/additions.js";
import { readChanged, signatureOf } from "../strength/read/changed-source.js";
import type { ChangedFile } from "../types.js";

/** The names that the product gained or lost, and those of the functions whose signature changed. */
export async function reshapedNames(product: readonly ChangedFile[]): Promise<Set<string>> {
  const [then, now, reshaped] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const file of product) {
    const changed = file.change === "removed" ? undefined : await readChanged(file);
    const older = changed ? changed.then : await readSource(file.path, file.before ?? "");
    for (const name of older ? namesOf(older) : []) then.add(name);
    for (const name of changed ? namesOf(changed.now) : []) now.add(name);
    for (const { fn, older } of changed?.touched ?? [])
      if (older && signatureOf(fn) !== signatureOf(older))
        for (const name of fn.name.split(".").slice(fn.isConstructor ? -2 : -1)) reshaped.add(name);
  }
  for (const name of [...then, ...now]) if (then.has(name) !== now.has(name)) reshaped.add(name);
  return reshaped;
}

/** The words with each reshaped name masked, and apart from them the arguments that it is called with. */
function split(words: readonly string[], reshaped: ReadonlySet<string>): { outside: string; calls: string[][] } {
  const [outside, calls]: [string[], string[][]] = [[], []];
  let depth = 0;
  for (const [at, word] of words.entries()) {
    const masked = reshaped.has(word) ? "" : word;
    if (word === "(" && depth === 0 && reshaped.has(words[at - 1] ?? "")) calls.push([]);
    else if (depth === 0) {
      if (word !== "async" && word !== "await") outside.push(masked);
      continue;
    }
    depth += Number(word === "(") - Number(word === ")");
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
