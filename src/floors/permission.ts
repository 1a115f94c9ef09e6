import { covers } from "../paths/globs.js";
import { pathsOf } from "../pipeline/next/work.js";
import type { TestRef } from "../runners/types.js";
import type { Terms } from "./types.js";

const REMOVES =
  /\b(remov|delet|drop|replac|rewrit|renam|retir|skip|obsolete|supersed|no longer (appl|hold|need|valid)|take \w+ out\b)/i;
const FORBIDS = /\b(not|never|don't|without)\s+(\w+\s+)?(remov|delet|drop|replac|rewrit|renam|skip)/i;
const KEEPS = /\b(keeps?|stays?|remains?|still|continues? to) (pass|green|unchanged|as (it|they))|^\W*keep\b/i;
const AGREES = /^\W*(yes|ok|okay|sure|go ahead|approved)\b/i;

/** What people said to this lane. An agent's question counts only where they said yes to it. */
function spoken({ answers, work, order }: Terms): string[] {
  const own = answers.map((text) => {
    const answer = text.replace(/^Question: [^]*\nAnswer: /, "");
    return AGREES.test(answer) ? text : answer;
  });
  // The request of a smoke fix is a program's output, and nobody's word.
  return order.lane.startsWith("fix") && work.request ? [...own, work.request] : own;
}

/** Whether the plan, or a person, names the path. */
export function isNamed(terms: Terms, path: string): boolean {
  const words = spoken(terms).flatMap((text) => text.split(/[\s`"',;:()?]+/));
  return (
    terms.units.flatMap(pathsOf).some((named) => covers(named, path)) ||
    words.some((word) => word.replace(/\.$/, "") === path)
  );
}

/** A title of one plain word counts only in quotes, since any sentence may hold it. */
function mentions(text: string, name: string): boolean {
  if (/^[a-z]*$|^\d+$/.test(name)) return ["`", '"', "'"].some((quote) => text.includes(quote + name + quote));
  const [first = "", ...rest] = text.split(name);
  return rest.some((after, at) => !/^\w/.test(after) && !/\w/.test((rest[at - 1] ?? first).slice(-1)));
}

/** Whether the plan, or a person, says that an older test is to go. To mention it is not enough. */
export function mayRetire(terms: Terms, { file, name }: TestRef): boolean {
  const { order, units } = terms;
  if (order.author === "person" || units.some(({ files }) => files.remove.includes(file))) return true;
  // The test's own title may speak of removing or keeping something.
  const says = (pattern: RegExp, text: string): boolean =>
    pattern.test(name.includes(" ") ? text.replaceAll(name, " ") : text);
  const removes = (text: string): boolean => says(REMOVES, text) && !says(FORBIDS, text);
  // A list of names may follow the line that says what to do with them.
  const passages = [...units.map(({ text }) => text), ...spoken(terms)].flatMap((text) =>
    text.split(/(?<![:\n])\n\n+/),
  );
  const isKept = (line: string, named: string): boolean =>
    line.split(/[;,.] /).some((clause) => clause.includes(named) && says(KEEPS, clause));
  const byTitle = (line: string, passage: string): boolean =>
    mentions(line, name) && removes(passage) && !isKept(line, name);
  const byFile = (line: string): boolean => file !== "" && line.includes(file) && removes(line) && !isKept(line, file);
  return passages.some((passage) => passage.split("\n").some((line) => byTitle(line, passage) || byFile(line)));
}
