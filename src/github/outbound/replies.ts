import type { Entry, IssueRecord } from "../../pipeline/record/record.js";
import { prose } from "../../views/markdown-parts.js";
import { REQUESTS_STAND } from "../../views/wording.js";
import type { Pull } from "../client/queries.js";
import type { IssueContext } from "../context.js";
import { userActionsOn, type UserAction } from "../inbound/user-actions.js";

// These never quote the command's text, so it cannot mention anyone or become markup.
const ACKNOWLEDGED = {
  approve: "Approved. The build begins.",
  answer: "The answer goes to the agent.",
  fix: "That goes to the agent. What it changes is proved and reviewed again.",
  allow: "That is allowed for this issue. The comment above shows how it stands.",
  retry: "Trying again from the last accepted step. The comment above shows how it stands.",
  replan: "The new plan now applies.",
  pause: "Paused. A round that is under way may finish. Comment `/slicegate retry` to go on.",
};

function replyTo(entry: Entry): string | undefined {
  if (entry.type === "declined") return prose(entry.stop.reason);
  if (entry.type === "command") return ACKNOWLEDGED[entry.command];
  if (entry.type !== "frozen") return undefined;
  if (entry.kept === "all") return "The new settings now apply. The plan is unchanged, so all work is kept.";
  const units = entry.kept?.positions.map(([, unit]) => unit).join(", ") || "none";
  return `${ACKNOWLEDGED.replan} Units kept: ${units}.${entry.requests ? ` ${REQUESTS_STAND}` : ""}`;
}

/** The replies that are still to be posted. Labels up to the one that starts the work are answered in the status comment. */
export function repliesDue(
  issue: IssueContext["issue"],
  { entries }: IssueRecord,
  actions: readonly UserAction[],
): { body: string; pull?: Pull }[] {
  const start = entries.findIndex(({ type }) => type === "frozen");
  const processed = new Map(entries.flatMap((entry, index) => ("source" in entry ? [[entry.source.id, index]] : [])));
  return actions.flatMap((action) => {
    const index = processed.get(action.source.id);
    if (index === undefined || (action.what === "label" && (start < 0 || index <= start))) return [];
    const pull = action.what === "label" || action.on === "issue" ? undefined : action.on;
    const marker = `<!-- slicegate reply ${action.source.id} -->`;
    const { comments } = pull ?? issue;
    if (comments.some(({ author, body }) => author?.__typename === "Bot" && body.startsWith(marker))) return [];
    const mention = action.actor?.__typename === "User" ? `@${action.source.by} ` : "";
    return { body: `${marker}\n${mention}${replyTo(entries[index]!)}`, pull };
  });
}

/** Answers each command and review once, where it was written. */
export async function postReplies(
  context: IssueContext,
  record: IssueRecord,
  triggers: readonly string[],
): Promise<void> {
  for (const { body, pull } of repliesDue(
    context.issue,
    record,
    userActionsOn(context.issue, context.pulls, triggers),
  )) {
    const { octokit, repo } = pull ? context.target : context.tracker;
    await octokit.rest.issues.createComment({ ...repo, issue_number: (pull ?? context.issue).number, body });
  }
}
