import type { Woken } from "../../driver/wake.js";
import { messageOf } from "../../outcome.js";
import { halt, type Step } from "../../pipeline/next/step.js";
import type { IssueRecord } from "../../pipeline/record/record.js";
import { replay, stateOf } from "../../pipeline/replay/replay.js";
import { attemptsOf } from "../../pipeline/replay/state.js";
import { declinedComment, issueComment } from "../../views/issue-comment.js";
import { paragraphs, prose } from "../../views/markdown-parts.js";
import { pictureOf } from "../../views/overview.js";
import type { Api } from "../client/api.js";
import { readIssue, type Issue } from "../client/queries.js";
import { runOf, type Host, type Site } from "../context.js";
import { comfort, persistently } from "./best-effort.js";
import type { OpenPull } from "./pull-request.js";
import { showReplies } from "./replies.js";
import { gateMark, hasMark, isAtRest, restMark, showComment, statusCommentOf } from "./status-comment.js";
import { showStepLabel, stepLabel, stepLabelOf } from "./step-label.js";

/** The address of the latest run that lost a round, until that round has been made good. */
export function lostRunUrl({ url }: Api, record: IssueRecord): string | undefined {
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

async function closeIssue({ tracker: { octokit, at }, issue }: Site): Promise<void> {
  await octokit.rest.issues.update({ ...at, issue_number: issue.number, state: "closed", state_reason: "completed" });
}

interface Facts {
  triggers: readonly string[];
  pull?: OpenPull;
  notices: string[];
}

function textOf(site: Site, record: IssueRecord, due: Step, { pull, notices }: Facts): string {
  if (due.do === "halt" && !replay(record)) return declinedComment(due.halt);
  const place = { repositoryUrl: site.target.url, pullUrl: pull?.url, notice: notices.join(" ") || undefined };
  return issueComment({ ...pictureOf(record), due }, { ...place, lostRunUrl: lostRunUrl(site.tracker, record) });
}

/** Makes the issue show what the record says. It compares before it writes, so it mends what others left undone. */
export async function showOnIssue(site: Site, { sealed, due: step }: Woken, facts: Facts): Promise<void> {
  const { record } = sealed;
  const state = replay(record);
  const show = (what: string, write: () => Promise<void>): Promise<void> =>
    comfort(site, what, () => persistently(site, write));
  await show("A reply", () => showReplies(site, record, facts.triggers));
  const due = step ?? declinedLabel(site.issue, record);
  if (!due) return;

  const rest = restMark(sealed, due, facts.pull?.number);
  // It is closed once, so a person who reopens it is left alone.
  if (due.do === "done" && site.issue.state === "OPEN" && !hasMark(site.issue, rest)) await closeIssue(site);
  const marks = isAtRest(due) && facts.notices.length === 0 ? [rest] : [];
  if (state && due.do === "halt" && due.halt.remedy === "approve") marks.push(gateMark(state));
  await show("The comment", () => showComment(site, textOf(site, record, due, facts), marks));
  await show("The step label", () => showStepLabel(site, stepLabelOf(due, state)));
}

/** Says on the issue why the driver could not do its work. The next wake-up that can puts the status back. */
export async function showTrouble({ tracker, event }: Host, number: number, error: unknown): Promise<void> {
  const { issue } = await readIssue(tracker, number);
  const isStrayComment = event && !event.label && !statusCommentOf(issue);
  if (isStrayComment) return;
  const text = paragraphs(
    "### Slicegate: ⚠️ Cannot go on",
    prose(messageOf(error)),
    "What was accepted is kept. The next sweep tries again. To try sooner, comment `/slicegate retry`.",
  );
  await showComment({ tracker, issue }, text);
  await showStepLabel({ tracker, issue }, stepLabel("escalated"));
}
