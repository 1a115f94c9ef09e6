import { recordRef } from "../../git/refs.js";
import { describeDroppedTests } from "../../git/rewind.js";
import type { IssueRecord } from "../../pipeline/record/record.js";
import { replay } from "../../pipeline/replay/replay.js";
import type { State } from "../../pipeline/replay/state.js";
import { short } from "../../text/plain.js";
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

/** Where to find the work that the freeze at `index` gave up. */
function lossesOf(record: IssueRecord, index: number): string[] {
  const stateAt = (length: number): State | undefined =>
    replay({ ...record, entries: record.entries.slice(0, length) });
  const [before, after] = [stateAt(index), stateAt(index + 1)];
  if (!before || !after) return [];
  const isRewound = before.head !== after.head && before.head !== before.base;
  const where = `The branch was at ${short(before.head)}. To get those commits: \`git fetch origin ${recordRef(record.issue)}\`.`;
  return [...(isRewound ? [where] : []), ...describeDroppedTests(before, after)];
}

function replyTo(record: IssueRecord, index: number): string | undefined {
  const entry = record.entries[index]!;
  if (entry.type === "declined") return prose(entry.stop.reason);
  if (entry.type === "command") return ACKNOWLEDGED[entry.command];
  if (entry.type !== "frozen") return undefined;
  if (entry.kept === "all") return "The new settings now apply. The plan is unchanged, so all work is kept.";
  const units = entry.kept?.positions.map(([, unit]) => unit).join(", ") || "none";
  const kept = `${ACKNOWLEDGED.replan} Units kept: ${units}.${entry.requests ? ` ${REQUESTS_STAND}` : ""}`;
  return prose([kept, ...lossesOf(record, index)].join("\n- "));
}

/** The replies that are still to be posted. Labels up to the one that starts the work are answered in the status comment. */
export function repliesDue(
  issue: IssueContext["issue"],
  record: IssueRecord,
  actions: readonly UserAction[],
): { body: string; pull?: Pull }[] {
  const { entries } = record;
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
    return { body: `${marker}\n${mention}${replyTo(record, index)}`, pull };
  });
}

/** Answers each command and review once, where it was written. */
export async function postReplies(
  context: IssueContext,
  record: IssueRecord,
  triggers: readonly string[],
): Promise<void> {
  const actions = userActionsOn(context.issue, context.pulls, triggers);
  for (const { body, pull } of repliesDue(context.issue, record, actions)) {
    const { octokit, repo } = pull ? context.target : context.tracker;
    await octokit.rest.issues.createComment({ ...repo, issue_number: (pull ?? context.issue).number, body });
  }
}
