import { some } from "../../text/plain.js";
import type { IssueRecord } from "../record/record.js";
import { replay, stateOf } from "../replay/replay.js";
import { hasBegun } from "../replay/state.js";
import { dueIn } from "./next.js";
import { allClaimsOf } from "./schedule.js";
import { overlap, pathsOf } from "./work.js";

/** An issue that nobody has touched for this long holds no files. */
const ABANDONED_AFTER_DAYS = 7;

const rankOf = ({ entries, issue }: IssueRecord): string =>
  `${entries.find(({ type }) => type === "frozen")?.at} ${issue.padStart(20)}`;

/**
 * Only an issue that has not begun waits, and only for one that has begun or is older. So the waits form no circle.
 * One that is stopped before its first unit has no claim yet.
 */
function holdsFiles(other: IssueRecord, own: IssueRecord, now: number): boolean {
  const theirs = replay(other);
  if (!theirs || theirs.delivered || theirs.paused || theirs.approved.campaign) return false;
  // Anyone can have a command declined, so that is no sign of life.
  const touched = other.entries.findLast(({ type }) => type !== "declined")?.at ?? "";
  const isAbandoned = now - Date.parse(touched) > ABANDONED_AFTER_DAYS * 86_400_000;
  if (isAbandoned || theirs.approved.target !== stateOf(own).approved.target) return false;
  return hasBegun(theirs) || (rankOf(other) < rankOf(own) && dueIn(other).do !== "halt");
}

/** The oldest issue that goes first because it changes some of the same files. */
export function turnBefore(
  own: IssueRecord,
  others: readonly IssueRecord[],
  now: number,
): { issue: string; files: string } | undefined {
  const claims = allClaimsOf(stateOf(own));
  const holders = others.filter((other) => other.issue !== own.issue && holdsFiles(other, own, now));
  for (const other of holders.sort((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1))) {
    const files = overlap(claims, stateOf(other).plan?.reading.units.flatMap(pathsOf) ?? []);
    if (files.length > 0) return { issue: other.issue, files: some(files) };
  }
  return undefined;
}
