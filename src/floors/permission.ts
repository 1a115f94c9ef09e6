import { covers, pathsOf } from "../pipeline/work.js";
import type { TestRef } from "../runners/types.js";
import type { Terms } from "./evidence.js";

const REMOVES = /\b(remov|delet|drop|replac|rewrit|renam|retir|skip|obsolete|supersed)/i;
const FORBIDS = /\b(not|never|don't|without)\s+(\w+\s+)?(remov|delet|drop|replac|rewrit|renam|skip)/i;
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

/** Whether the plan, or a person, says that an older test is to go. To mention it is not enough. */
export function mayRetire(terms: Terms, { file, name }: TestRef): boolean {
  const { order, units } = terms;
  if (order.author === "person" || units.some(({ files }) => files.remove.includes(file))) return true;
  const removes = (text: string): boolean => REMOVES.test(text) && !FORBIDS.test(text);
  // A list of names may follow the line that says what to do with them.
  const passages = [...units.map(({ text }) => text), ...spoken(terms)].flatMap((text) =>
    text.split(/(?<![:\n])\n\n+/),
  );
  return passages.some(
    (passage) =>
      (passage.includes(name) && removes(passage)) ||
      (file !== "" && passage.split("\n").some((line) => line.includes(file) && removes(line))),
  );
}
