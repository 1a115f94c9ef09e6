import type { WakeResult } from "../../driver/wake.js";
import { messageOf } from "../../outcome.js";
import { halt, type Step } from "../../pipeline/next/step.js";
import type { IssueRecord } from "../../pipeline/record/record.js";
import { replay, stateOf } from "../../pipeline/replay/replay.js";
import { attemptsOf } from "../../pipeline/replay/state.js";
import { declinedComment, issueComment } from "../../views/issue-comment.js";
import { paragraphs, prose } from "../../views/markdown-parts.js";
import { overviewOf } from "../../views/overview.js";
import type { Api } from "../client/api.js";
import { readIssue, type Issue } from "../client/queries.js";
import type { DriverContext, IssueContext } from "../context.js";
import { runOf } from "../holder.js";
import { bestEffort, retryAfterRefresh } from "./best-effort.js";
import type { OpenPull } from "./pull-request.js";
import { postReplies } from "./replies.js";
import {
  gateMarker,
  hasMarker,
  isSettled,
  settledMarker,
  statusCommentOf,
  syncStatusComment,
} from "./status-comment.js";
import { stepLabel, stepLabelOf, syncStepLabel } from "./step-label.js";

/** The address of the latest run that lost a round, until a later attempt at that round finishes. */
function lostRunUrl({ url }: Api, record: IssueRecord): string | undefined {
  const state = stateOf(record);
  const lost = record.entries.findLast(
    (entry, index) => entry.type === "leased" && !state.leases.has(index) && attemptsOf(state, entry.order.lane)?.lost,
  );
  const run = lost?.type === "leased" ? runOf(lost.holder) : undefined;
  return run && `${url}/actions/runs/${run.id}/attempts/${run.attempt}`;
}

/** Before anything is frozen, why the last label was declined. */
export function declinedLabel({ timelineItems }: Issue, { entries }: IssueRecord): Step | undefined {
  const labellings = new Set(timelineItems.map(({ id }) => id));
  const declined = entries.filter((entry) => entry.type === "declined");
  const last = declined.findLast(({ source }) => labellings.has(source.id));
  return last && halt(last.stop, "none");
}

async function closeIssue({ tracker: { octokit, repo }, issue }: IssueContext): Promise<void> {
  await octokit.rest.issues.update({
    ...repo,
    issue_number: issue.number,
    state: "closed",
    state_reason: "completed",
  });
}

interface IssueFacts {
  triggers: readonly string[];
  pull?: OpenPull;
  notices: string[];
}

function textOf(context: IssueContext, record: IssueRecord, due: Step, { pull, notices }: IssueFacts): string {
  if (due.do === "halt" && !replay(record)) return declinedComment(due.halt);
  const place = { repositoryUrl: context.target.url, pullUrl: pull?.url, notice: notices.join(" ") || undefined };
  return issueComment({ ...overviewOf(record), due }, { ...place, lostRunUrl: lostRunUrl(context.tracker, record) });
}

/** Makes the issue show what the record says. It compares before it writes, so it repeats writes that failed earlier. */
export async function syncIssue(context: IssueContext, { sealed, due }: WakeResult, facts: IssueFacts): Promise<void> {
  const { record } = sealed;
  const state = replay(record);
  const attempt = (what: string, write: () => Promise<void>): Promise<void> =>
    bestEffort(context, what, () => retryAfterRefresh(context, write));
  await attempt("A reply", () => postReplies(context, record, facts.triggers));
  if (!due) return;

  const settled = settledMarker(sealed, due, facts.pull?.number);
  // The marker shows that Slicegate closed the issue already, so one that a person reopened stays open.
  if (due.do === "done" && context.issue.state === "OPEN" && !hasMarker(context.issue, settled))
    await closeIssue(context);
  const markers = isSettled(due) && facts.notices.length === 0 ? [settled] : [];
  if (state && due.do === "halt" && due.halt.remedy === "approve") markers.push(gateMarker(state));
  await attempt("The comment", () => syncStatusComment(context, textOf(context, record, due, facts), markers));
  await attempt("The step label", () => syncStepLabel(context, stepLabelOf(due, state)));
}

/** Says on the issue why the driver could not do its work. The next successful wake-up restores the status. */
export async function reportError({ tracker, event }: DriverContext, number: number, error: unknown): Promise<void> {
  const { issue } = await readIssue(tracker, number);
  const isStrayComment = event && !event.label && !statusCommentOf(issue);
  if (isStrayComment) return;
  const text = paragraphs(
    "### Slicegate: ⚠️ Cannot go on",
    prose(messageOf(error)),
    "What was accepted is kept. The next sweep tries again. To try sooner, comment `/slicegate retry`.",
  );
  await syncStatusComment({ tracker, issue }, text);
  await syncStepLabel({ tracker, issue }, stepLabel("escalated"));
}
