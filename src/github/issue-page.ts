import type { Entry, IssueRecord } from "../pipeline/record.js";
import type { Step } from "../pipeline/step.js";
import type { State } from "../pipeline/state.js";
import { prose } from "../views/markdown-parts.js";
import type { Act } from "./acts.js";
import type { Site } from "./site.js";
import type { Comment } from "./snapshot.js";

export const STATUS_MARKER = "<!-- slicegate status -->";

const STEPS = ["planning", "building", "queued", "waiting", "refused", "escalated", "ready", "delivered"] as const;
export const stepLabel = (step: (typeof STEPS)[number]): string => `slicegate:${step}`;
export const STEP_LABELS = STEPS.map(stepLabel);

const OUTCOME_STEPS = { wait: "waiting", refuse: "refused", escalate: "escalated" } as const;

export function stepLabelOf(due: Step, state?: State): string {
  if (due.do === "halt")
    return stepLabel(due.halt.remedy === "none" && state ? "queued" : OUTCOME_STEPS[due.halt.outcome]);
  if (due.do === "done" || due.do === "deliver") return stepLabel(due.do === "done" ? "delivered" : "ready");
  return stepLabel(state?.scenarios ? "building" : "planning");
}

/** Leaves the issue with one step label, whatever anyone did to them. */
export async function showStepLabel({ tracker: { octokit, at }, issue }: Site, label: string): Promise<void> {
  const where = { ...at, issue_number: issue.number };
  if (!issue.labels.includes(label)) await octokit.rest.issues.addLabels({ ...where, labels: [label] });
  for (const name of issue.labels.filter((each) => each !== label && STEP_LABELS.includes(each))) {
    await octokit.rest.issues.removeLabel({ ...where, name });
  }
}

const ownWith = (comments: readonly Comment[], marker: string): Comment | undefined =>
  comments.find(({ viewerDidAuthor, body }) => viewerDidAuthor && body.startsWith(marker));

/** One comment, edited in place. */
export async function showComment({ tracker: { octokit, at }, issue }: Site, text: string): Promise<void> {
  const body = `${STATUS_MARKER}\n${text}`;
  const shown = ownWith(issue.comments, STATUS_MARKER);
  if (!shown) await octokit.rest.issues.createComment({ ...at, issue_number: issue.number, body });
  else if (shown.body !== body) await octokit.rest.issues.updateComment({ ...at, comment_id: shown.databaseId, body });
}

const ACKNOWLEDGED = {
  approve: "Approved. The build begins.",
  answer: "The answer goes to the agent.",
  fix: "That goes to the agent. What it changes is proved and reviewed again.",
  retry: "Going on from the last accepted step.",
  replan: "The plan is frozen anew.",
  pause: "Paused. A round that is under way may finish. Comment `/slicegate retry` to go on.",
};

function replyTo(entry: Entry): string | undefined {
  if (entry.type === "declined") return prose(entry.stop.reason);
  if (entry.type === "command") return ACKNOWLEDGED[entry.command];
  if (entry.type !== "frozen") return undefined;
  if (entry.kept === "all") return "The settings are frozen anew. The plan is unchanged, so all work is kept.";
  return `${ACKNOWLEDGED.replan} Units kept: ${entry.kept?.positions.map(([, unit]) => unit).join(", ") || "none"}.`;
}

/** Answers each command and review once, where it was written. The status comment answers a label that starts the work. */
export async function showReplies(site: Site, { entries }: IssueRecord, acts: readonly Act[]): Promise<void> {
  const firstFrozen = entries.findIndex(({ type }) => type === "frozen");
  for (const act of acts) {
    const index = entries.findIndex((entry) => "source" in entry && entry.source.id === act.source.id);
    const text = entries[index] && replyTo(entries[index]);
    if (!text || (act.what === "label" && (firstFrozen < 0 || index <= firstFrozen))) continue;
    const pull = act.what === "label" || act.on === "issue" ? undefined : act.on;
    const { octokit, at } = pull ? site.target : site.tracker;
    const marker = `<!-- slicegate reply ${act.source.id} -->`;
    const { comments, number } = pull ?? site.issue;
    if (comments.some(({ author, body }) => author?.__typename === "Bot" && body.startsWith(marker))) continue;
    await octokit.rest.issues.createComment({
      ...at,
      issue_number: number,
      body: `${marker}\n@${act.source.by} ${text}`,
    });
  }
}
