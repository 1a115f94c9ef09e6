import { commandMove } from "../../driver/command-move.js";
import type { RecordDraft } from "../../driver/record-draft.js";
import { describeFinding } from "../../floors/review.js";
import { SetupError } from "../../outcome.js";
import { labelRules } from "../../pipeline/config/settings.js";
import { pendingApproval } from "../../pipeline/next/gate.js";
import { commandNames } from "../../pipeline/record/record.js";
import type { State } from "../../pipeline/replay/state.js";
import type { Move } from "../../pipeline/transition.js";
import { normalised } from "../../text/plain.js";
import { isPiece } from "../campaign.js";
import { referralIn, targetTip, trackerSettings, type IssueContext } from "../context.js";
import { wasGateShown } from "../outbound/status-comment.js";
import { sourcesAt } from "./issue-text.js";
import { confirmRewind } from "./replan.js";
import { isCommand, NOT_STARTED, unprocessed, userActionsOn, type UserAction } from "./user-actions.js";

/** The labels that start a pipeline. The settings cost a fetch, so a running issue reads them only for a new label. */
export async function triggerLabelsFor(context: IssueContext, state?: State): Promise<string[]> {
  const own = state?.approved.label?.toLowerCase();
  const known = [...labelRules({}).keys(), ...(own ? [own] : [])];
  const added = context.issue.timelineItems.map(({ label }) => label.name.toLowerCase());
  const isUnknown = (name: string): boolean => !known.includes(name) && !name.startsWith("slicegate:");
  if (state && !added.slice(added.lastIndexOf(own ?? "") + 1).some(isUnknown)) return known;

  const settings = await trackerSettings(context).catch(() => undefined);
  if (settings) return [...known, ...labelRules(settings.value.labels).keys()];
  // If the settings are broken, the event's label counts as a trigger, so that the reply can name the error.
  return context.event?.label ? [...known, context.event.label.toLowerCase()] : known;
}

const addAgain = (label: string): string => `take \`${label}\` off and add it again`;

/** Adds how to try again (add the label anew, or repeat the command) to a set-up error. */
const withRepeatHint = <Value>(action: UserAction, work: Promise<Value>): Promise<Value> =>
  work.catch((error: unknown) => {
    const how = action.what === "label" ? addAgain(action.label) : "post the command again";
    if (error instanceof SetupError) error.message = error.message.replace(/$/m, () => ` To go on, ${how}.`);
    throw error;
  });

/** The plan gate's digest. Throws if the plan has changed, or was not in the comment when the person approved. */
async function approvedDigest(context: IssueContext, action: UserAction, state: State): Promise<string | undefined> {
  const gate = pendingApproval(state);
  if (!gate) return undefined;
  const sources = await withRepeatHint(action, sourcesAt(context, action));
  const { documentsIn } = await import("./freeze.js");
  const now = await documentsIn(context, sources, await targetTip(context, sources.body));
  const hasChanged = (name: "spec" | "plan"): boolean =>
    now[name] !== undefined && normalised(now[name].text) !== state.approved[name]?.text;
  const { requirement } = state.approved;
  if (hasChanged("spec") || hasChanged("plan") || (requirement !== undefined && requirement !== sources.body)) {
    throw new SetupError(
      "The issue, its spec or its plan has changed since Slicegate read it. Comment `/slicegate replan` to take the new one.",
    );
  }
  if (state.paused) throw new SetupError("This issue is paused. Comment `/slicegate retry` to see the plan again.");
  if (!wasGateShown(context.issue, state, action.at))
    throw new SetupError("The plan changed before your approval. Read it above, then approve again.");
  return gate.digest;
}

async function requestedChanges(
  { target }: IssueContext,
  { review, on }: Extract<UserAction, { what: "review" }>,
): Promise<string> {
  const { octokit, repo } = target;
  // The list for a single review gives places in the diff, and no lines.
  const all = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
    ...repo,
    pull_number: on.number,
    per_page: 100,
  });
  const findings = all
    .filter((comment) => comment.pull_request_review_id === review.fullDatabaseId)
    .map(({ path, line, body }) => describeFinding({ severity: "blocking", path, line, message: body }));
  return [review.body, ...findings].join("\n").trim();
}

/** A replan takes the pipeline of the last label that someone with write access added, even one that was declined. */
async function pipelineLabelOf(
  context: IssueContext,
  action: UserAction,
  triggers: readonly string[],
  state?: State,
): Promise<string> {
  if (action.what === "label") return action.label;
  if (!state?.approved.label) throw new SetupError(NOT_STARTED);
  for (const each of userActionsOn(context.issue, [], triggers).reverse())
    if (each.what === "label" && each.at <= action.at && (await context.mayWrite(each.actor))) return each.label;
  return state.approved.label;
}

async function freezeMove(
  context: IssueContext,
  action: UserAction,
  { record, state }: RecordDraft,
  triggers: readonly string[],
): Promise<Move> {
  if (state?.delivered) throw new SetupError("This work is delivered. Open a new issue for more.");
  const { freezeOrRefer, replanPiece } = await import("./freeze.js");
  const move = await withRepeatHint(
    action,
    isPiece(context.issue)
      ? replanPiece(context, action, state)
      : freezeOrRefer(context, action, await pipelineLabelOf(context, action, triggers, state), state),
  );
  await confirmRewind(context, action, record, move);
  return move;
}

async function moveFor(
  context: IssueContext,
  action: UserAction,
  draft: RecordDraft,
  triggers: readonly string[],
): Promise<Move> {
  const { source } = action;
  const { state } = draft;
  if (!(await context.mayWrite(action.actor))) {
    const again = action.what === "label" ? addAgain(action.label) : "do that";
    throw new SetupError(
      `${source.by} is not a person with write access, so this does not count. Ask a maintainer to ${again}.`,
    );
  }
  if (action.what === "label") return freezeMove(context, action, draft, triggers);
  if (action.what === "review")
    return commandMove({ source, command: "fix", text: await requestedChanges(context, action), isRequest: true });

  const { word: command, comment } = action;
  if (!isCommand(command))
    throw new SetupError(`The commands are ${commandNames.join(", ")}. Write one after \`/slicegate\`.`);
  if (comment.lastEditedAt) throw new SetupError("An edited comment does not count as a command. Post a new one.");
  if (command === "replan") return freezeMove(context, action, draft, triggers);
  if (!state) throw new SetupError(NOT_STARTED);
  const text = command === "pause" ? `Paused by ${source.by}.` : action.text;
  const digest = command === "approve" ? await approvedDigest(context, action, state) : undefined;
  return commandMove({ source, command, text, digest });
}

/** Applies or declines each new label, command and review, oldest first. */
export async function processCommands(
  context: IssueContext,
  draft: RecordDraft,
  triggers: readonly string[],
): Promise<void> {
  for (const action of unprocessed(draft.record, userActionsOn(context.issue, context.pulls, triggers))) {
    if (referralIn(draft.record)) return;
    // On an issue with no record, a comment from someone without write access must not create one.
    const isStranger =
      action.what !== "label" && draft.record.entries.length === 0 && !(await context.mayWrite(action.actor));
    if (!isStranger) await draft.applyOrDecline(action.source, () => moveFor(context, action, draft, triggers));
  }
}
