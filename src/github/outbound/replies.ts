import type { Entry, IssueRecord } from "../../pipeline/record/record.js";
import { prose } from "../../views/markdown-parts.js";
import { REQUESTS_STAND } from "../../views/wording.js";
import type { Pull } from "../client/queries.js";
import type { Site } from "../context.js";
import { actsOn, type Act } from "../inbound/requests.js";

const ACKNOWLEDGED = {
  approve: "Approved. The build begins.",
  answer: "The answer goes to the agent.",
  fix: "That goes to the agent. What it changes is proved and reviewed again.",
  retry: "Trying again from the last accepted step. The comment above shows how it stands.",
  replan: "The plan is frozen anew.",
  pause: "Paused. A round that is under way may finish. Comment `/slicegate retry` to go on.",
};

function replyTo(entry: Entry): string | undefined {
  if (entry.type === "declined") return prose(entry.stop.reason);
  if (entry.type === "command") return ACKNOWLEDGED[entry.command];
  if (entry.type !== "frozen") return undefined;
  if (entry.kept === "all") return "The settings are frozen anew. The plan is unchanged, so all work is kept.";
  const units = entry.kept?.positions.map(([, unit]) => unit).join(", ") || "none";
  return `${ACKNOWLEDGED.replan} Units kept: ${units}.${entry.requests ? ` ${REQUESTS_STAND}` : ""}`;
}

/** The replies that are still to be posted. The status comment answers the labels up to the one that starts the work. */
export function repliesDue(
  issue: Site["issue"],
  { entries }: IssueRecord,
  acts: readonly Act[],
): { body: string; pull?: Pull }[] {
  const start = entries.findIndex(({ type }) => type === "frozen");
  const heard = new Map(entries.flatMap((entry, index) => ("source" in entry ? [[entry.source.id, index]] : [])));
  return acts.flatMap((act) => {
    const index = heard.get(act.source.id);
    if (index === undefined || (act.what === "label" && (start < 0 || index <= start))) return [];
    const pull = act.what === "label" || act.on === "issue" ? undefined : act.on;
    const marker = `<!-- slicegate reply ${act.source.id} -->`;
    const { comments } = pull ?? issue;
    if (comments.some(({ author, body }) => author?.__typename === "Bot" && body.startsWith(marker))) return [];
    const mention = act.actor?.__typename === "User" ? `@${act.source.by} ` : "";
    return { body: `${marker}\n${mention}${replyTo(entries[index]!)}`, pull };
  });
}

/** Answers each command and review once, where it was written. */
export async function showReplies(site: Site, record: IssueRecord, triggers: readonly string[]): Promise<void> {
  for (const { body, pull } of repliesDue(site.issue, record, actsOn(site.issue, site.pulls, triggers))) {
    const { octokit, at } = pull ? site.target : site.tracker;
    await octokit.rest.issues.createComment({ ...at, issue_number: (pull ?? site.issue).number, body });
  }
}
