import type { State } from "../replay/state.js";
import type { IssueRecord, Kept } from "./record.js";

const NOTE =
  "\n\nThat was asked before a replan. Where it is done already, or the spec now says otherwise, change nothing.";

/** What people asked for with `fix`, and what a replan that keeps only `kept` would lose. */
export function requestsLeft({ entries }: IssueRecord, state: State, kept?: Kept): string[] {
  if (kept === "all") return [];
  const undone = [...state.landings.slice(kept?.landings ?? 0), ...state.lanes.values()];
  const begun = undone.flatMap(({ cause, work }) => (cause === "fix" ? (work.request ?? []) : []));
  const guidance = entries.flatMap((entry) =>
    entry.type === "command" && entry.command === "fix" && state.lanes.has(entry.lane ?? "") ? entry.text : [],
  );
  const texts = [...begun, ...guidance, ...state.requests].map((text) => text.replaceAll(NOTE, ""));
  return [...new Set(texts)].map((text) => text + NOTE);
}
