import type { Scenario } from "../../plan/types.js";
import { clip, oneLine } from "../../text/plain.js";
import type { Task } from "../round.js";

export const STAMP = "Slicegate-Issue: ";

/** A commit message can mention people, close issues and turn CI off. A plan's words must do none of that. */
const inert = (text: string): string =>
  oneLine(text)
    .replace(/[#@]|\bGH-|:(?=\/\/)/gi, "$&\u200b")
    .replace(/\[(?=(skip|no|ci|actions) )/gi, "[\u200b");

export const subjectOf = (title: string): string => clip(inert(title), 72);

export function commitMessage({ order, lane: { work } }: Task, scenarios: readonly Scenario[], issue: string): string {
  const name = work.title.replace(/^\p{L}+ \d[\w.]*\s*[:.–—-]\s*/u, "");
  const isTests = order.duty === "tests";
  const own = scenarios.map((each) => `- ${inert(each.name)}`);
  return [
    subjectOf(isTests ? `Test: ${name}` : order.phase > 1 ? order.title : name),
    own.length > 0 && `${isTests ? "Locks the tests for" : "Passes the locked tests for"}:\n${own.join("\n")}`,
    work.request && clip(inert(work.request), 500),
    [`${STAMP}${issue}`, ...work.units.map((unit) => `Slicegate-Unit: ${unit}`)].join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n")
    .concat("\n");
}
