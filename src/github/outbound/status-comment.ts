import type { Sealed } from "../../driver/repository.js";
import { pendingApproval } from "../../pipeline/next/gate.js";
import type { Step } from "../../pipeline/next/step.js";
import type { State } from "../../pipeline/replay/state.js";
import { digestOf } from "../../text/digest.js";
import type { Comment, Issue } from "../client/queries.js";
import type { IssueContext } from "../context.js";

const marker = (text: string): string => `<!-- slicegate ${text} -->\n`;
const STATUS = marker("status");
export const DELIVERED_MARKER = marker("delivered");

/** GitHub does not say whether `GITHUB_TOKEN` counts as the author of its comments, so the login is checked too. */
const isOwn = ({ author, viewerDidAuthor }: Pick<Comment, "author" | "viewerDidAuthor">): boolean =>
  viewerDidAuthor || (author?.__typename === "Bot" && author.login === "github-actions");

export const statusCommentOf = ({ comments }: Issue): Comment | undefined =>
  comments.find((comment) => isOwn(comment) && comment.body.startsWith(STATUS));

/** Only markers above the first line of text count, so that quoted text cannot forge one. */
export function hasMarker(issue: Issue, wanted: string): boolean {
  const [markers = ""] = /^(?:<!-- .* -->\n)+/.exec(statusCommentOf(issue)?.body ?? "") ?? [];
  return markers.includes(wanted);
}

/** No round is due: the issue is halted, waits for its merge, or is delivered. */
export const isSettled = (due: Step): boolean => due.do === "halt" || due.do === "deliver" || due.do === "done";

/**
 * Goes in the comment once an issue is settled and GitHub shows all of its state. The sweep computes it again, and
 * wakes the issue if it differs: the event for a push, merge or close was lost, or a write failed.
 */
export function settledMarker({ record, branchHead }: Sealed, due: Step, openPull?: number): string {
  if (due.do === "done") return DELIVERED_MARKER;
  const decided = record.entries.filter(({ type }) => type !== "declined").length;
  const reason = due.do === "halt" && due.halt.reason;
  return marker(`at rest ${digestOf([decided, reason, branchHead, openPull]).slice(0, 12)}`);
}

export const gateMarker = (state: State): string => marker(`gate ${pendingApproval(state)?.digest}`);

/** Whether the comment has shown this plan gate since before `at`, and no person edited it. */
export function wasGateShown(issue: Issue, state: State, at: string): boolean {
  const comment = statusCommentOf(issue);
  if (!comment || comment.editor?.__typename === "User") return false;
  return hasMarker(issue, gateMarker(state)) && (comment.lastEditedAt ?? comment.createdAt) < at;
}

/** One comment, edited in place. */
export async function syncStatusComment(
  { tracker: { octokit, repo }, issue }: Pick<IssueContext, "tracker" | "issue">,
  text: string,
  markers: readonly string[] = [],
): Promise<void> {
  const body = [STATUS, ...markers, text].join("");
  const existing = statusCommentOf(issue);
  if (!existing) await octokit.rest.issues.createComment({ ...repo, issue_number: issue.number, body });
  else if (existing.body !== body || existing.editor?.__typename === "User")
    await octokit.rest.issues.updateComment({ ...repo, comment_id: existing.fullDatabaseId, body });
}
