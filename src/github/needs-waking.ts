import type { Sealed } from "../driver/world.js";
import { wait } from "../outcome.js";
import { dueIn } from "../pipeline/next/next.js";
import { isAboutToBegin } from "../pipeline/next/outside.js";
import { workDue } from "../pipeline/next/schedule.js";
import { halt, type Step } from "../pipeline/next/step.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import { replay } from "../pipeline/replay/replay.js";
import type { State } from "../pipeline/replay/state.js";
import { actsOn, unheard } from "./acts.js";
import { isDelivered, piecesUnderWay } from "./campaign.js";
import { referralIn } from "./locate.js";
import { reasonToPause } from "./observe.js";
import { openPullOf } from "./pull-request.js";
import { waitsFor, type Records } from "./records.js";
import { repliesDue } from "./replies.js";
import { declinedLabel } from "./show-on-issue.js";
import type { Issue, Pull } from "./snapshot.js";
import { DELIVERED, hasMark, isAtRest, restMark } from "./status-comment.js";
import { stepLabelOf, stepLabelsOn } from "./step-label.js";

/** What the sweep has read, for all issues at once. */
export interface Seen {
  triggers: string[];
  /** The open pull requests from Slicegate's branches. */
  pulls: Pull[];
  records: Records;
  hasEnded: (holder: string) => Promise<boolean>;
  /** Whether the target has since changed files that a proved branch changes too. */
  isOvertaken: (key: string, state: State) => Promise<boolean>;
}

function awaitsReply(issue: Issue, pulls: Pull[], record: IssueRecord, triggers: string[]): boolean {
  const acts = actsOn(issue, pulls, triggers);
  const counts = record.entries.length > 0 ? acts : acts.filter(({ what }) => what === "label");
  return unheard(record, counts).length + repliesDue(issue, record, acts).length > 0;
}

function campaignCanMove(state: State, records: Records): boolean {
  if (state.pieces.size === 0) return false;
  const pieces = piecesUnderWay(state, records);
  const begun = pieces.map(({ work }) => work);
  return pieces.some(isDelivered) || workDue(state, begun, begun.length) !== undefined;
}

function stepOf(record: IssueRecord, records: Records): Step {
  const turn = isAboutToBegin(record) ? waitsFor(record, records) : undefined;
  return turn ? halt(wait(turn), "none") : dueIn(record);
}

/** Whether a wake-up could change anything. An issue that waits costs no request here, and no run. */
export async function needsWaking(seen: Seen, issue: Issue, sealed: Sealed): Promise<boolean> {
  const { record } = sealed;
  const state = replay(record);
  // No event of another repository reaches this one.
  if (referralIn(record)) return !hasMark(issue, DELIVERED);
  const pulls = seen.pulls.filter(({ headRefName }) => headRefName === state?.approved.branch);
  if (awaitsReply(issue, pulls, record, seen.triggers)) return true;

  const due = state ? stepOf(record, seen.records) : declinedLabel(issue, record);
  if (!due) return false;
  if (stepLabelsOn(issue).join() !== stepLabelOf(due, state)) return true;
  const pull = state && openPullOf(pulls, state.approved.target);
  if (isAtRest(due) && !hasMark(issue, restMark(sealed, due, pull?.number))) return true;
  if (!state || state.delivered) return false;

  if (reasonToPause(issue, state)) return true;
  for (const { holder } of state.leases.values()) if (await seen.hasEnded(holder)) return true;
  if (due.do === "idle") return campaignCanMove(state, seen.records);
  return due.do === "deliver" ? seen.isOvertaken(record.issue, state) : due.do !== "halt";
}
