import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { RecordDraft } from "../../driver/record-draft.js";
import { branchRef } from "../../git/refs.js";
import { messageOf } from "../../outcome.js";
import { isProved } from "../../pipeline/judge/assembled.js";
import type { State } from "../../pipeline/replay/state.js";
import { deliveryFacts } from "../../stages/prove/delivery.js";
import { ifFound, query } from "../client/api.js";
import type { Pull } from "../client/queries.js";
import type { DriverContext, IssueContext } from "../context.js";
import { holderOf, runOf, type Run } from "../holder.js";
import { openPullOf } from "../outbound/pull-request.js";

/** The `timeout-minutes` of the reusable workflow's jobs. A job's name ends in its id. */
export const timeoutMinutesOf = (job: string): number => (/\b(open|close)$/.test(job) ? 15 : 360);

/** Whether a person cancelled the run. GitHub calls a job that timed out `cancelled` too, so only its duration tells the two apart. */
export async function wasCancelled(
  { tracker }: DriverContext,
  { id, attempt }: Run,
  endedAsCancelled = false,
): Promise<boolean> {
  const { octokit, repo } = tracker;
  const where = { ...repo, run_id: id, attempt_number: attempt, per_page: 100 };
  const jobs = await octokit.paginate(octokit.rest.actions.listJobsForWorkflowRunAttempt, where);
  const cancelled = jobs.filter((job) => job.conclusion === "cancelled");
  const timedOut = cancelled.some(
    ({ name, started_at, completed_at }) =>
      Date.parse(completed_at ?? "") - Date.parse(started_at) >= (timeoutMinutesOf(name) - 1) * 60_000,
  );
  return !timedOut && (cancelled.length > 0 || endedAsCancelled);
}

/** How the run that holds a lease ended; undefined while it goes on. */
export async function howRunEnded(driver: DriverContext, holder: string): Promise<"cancelled" | "ended" | undefined> {
  if (holder === holderOf(driver.run)) return undefined;
  const { id, attempt } = runOf(holder) ?? { id: 0, attempt: 1 };
  // An earlier attempt of this run. A person re-ran it, so it must not pause the issue even if it was cancelled.
  if (id === driver.run.id) return "ended";
  const { octokit, repo } = driver.tracker;
  const run = await ifFound(
    octokit.rest.actions.getWorkflowRunAttempt({ ...repo, run_id: id, attempt_number: attempt }),
  );
  if (run && run.data.status !== "completed") return undefined;
  const isCancelled = run?.data.conclusion === "cancelled" && (await wasCancelled(driver, { id, attempt }, true));
  return isCancelled ? "cancelled" : "ended";
}

/** Each `id` pauses once, so a person's later `retry` stands. */
function pause(draft: RecordDraft, id: string, text: string): void {
  draft.attempt({ type: "command", source: { id, by: "GitHub" }, command: "pause", text });
}

export const pauseForCancel = (draft: RecordDraft, holder: string): void =>
  pause(draft, `cancel:${holder}`, "A run was cancelled. What was accepted is kept.");

export async function endDeadLeases(context: IssueContext, draft: RecordDraft, closingLease?: number): Promise<void> {
  for (const [lease, { holder }] of draft.state?.leases ?? []) {
    const end = lease === closingLease ? undefined : await howRunEnded(context, holder);
    if (end) draft.apply({ type: "lapse", lease });
    if (end === "cancelled") pauseForCancel(draft, holder);
  }
}

/** Set if the issue was closed, or the label that started it was taken off. */
export function reasonToPause(
  issue: IssueContext["issue"],
  { approved: { label }, paused, delivered }: State,
): string | undefined {
  if (paused || delivered) return undefined;
  if (issue.state === "CLOSED") return "The issue is closed. Reopen it first.";
  const isLabelled = !label || issue.labels.some((name) => name.toLowerCase() === label.toLowerCase());
  return isLabelled ? undefined : `The label ${label} was taken off. Add it again.`;
}

export function pauseIfClosedOrUnlabelled({ issue }: IssueContext, draft: RecordDraft): void {
  const why = draft.state && reasonToPause(issue, draft.state);
  if (why) pause(draft, `issue:${draft.record.entries.length}`, why);
}

/** Records the delivery, or returns why the work does not count as delivered. */
async function attemptDelivery(
  context: IssueContext,
  draft: RecordDraft,
  state: State,
  merged?: Pull,
): Promise<string | undefined> {
  const { repository, store } = context;
  const { target: targetName } = state.approved;
  const target = await repository.tipOf(targetName);
  if (!target) return `The target branch ${targetName} is gone.`;
  if (target === state.base && !merged) return "The target has not moved.";
  const commit = merged?.headRefOid ?? state.head;
  // A merge into another branch proves nothing, but that branch may have reached the target since.
  const mergeCommit = merged?.baseRefName === targetName ? merged.mergeCommit?.oid : undefined;
  await repository.refs.fetch([target, commit, mergeCommit ?? commit], "shared");
  const pullRequest = mergeCommit ? { head: commit, mergeCommit } : undefined;
  const facts = await deliveryFacts(store.git, { commit, target, targetName, pullRequest });
  // The store is shallow, but the fetch above reached the merge base, which is all the history that is needed.
  return draft.attempt({ type: "deliver", facts: { ...facts, shallow: false } });
}

/** The merged pull requests that may have delivered the work, and the last one if it was closed unmerged. */
function endedPulls(
  { pulls }: IssueContext,
  { record }: RecordDraft,
  { head, approved }: State,
): { merged: Pull[]; closed?: Pull } {
  // A new plan may take the branch back to its base, and GitHub closes a pull request that has no commit left.
  const bases = record.entries.flatMap((entry) => (entry.type === "frozen" ? entry.approved.base : []));
  const hasCommits = ({ headRefOid }: Pull): boolean => !bases.includes(headRefOid);
  const isRelevant = (pull: Pull): boolean => pull.baseRefName === approved.target || pull.headRefOid === head;
  const last = pulls.some(({ state }) => state === "OPEN") ? undefined : pulls.at(-1);
  return {
    merged: pulls.filter((pull) => pull.state === "MERGED" && hasCommits(pull) && isRelevant(pull)),
    closed: last?.state === "CLOSED" && hasCommits(last) ? last : undefined,
  };
}

/** The work may reach the target by a pull request or by hand. A pull request that ends otherwise pauses the issue. */
export async function recordDelivery(context: IssueContext, draft: RecordDraft): Promise<void> {
  const { state } = draft;
  if (!state || state.delivered) return;
  const { merged, closed } = endedPulls(context, draft, state);
  for (const pull of merged) {
    const refusal = await attemptDelivery(context, draft, state, pull);
    if (!refusal) return;
    const what = `Pull request ${pull.number} was merged into ${pull.baseRefName}, and that is not delivery.`;
    pause(draft, `merged:${pull.number}`, `${what} ${refusal}`);
  }
  if (isProved(state) && !(await attemptDelivery(context, draft, state))) return;
  if (closed) pause(draft, `closed:${closed.number}:${closed.closedAt}`, `Pull request ${closed.number} was closed.`);
}

/** Records new merge queue commits. GitHub names their branches `gh-readonly-queue/TARGET/pr-NUMBER-BASE`. */
export async function recordMergeQueue({ repository, pulls }: IssueContext, draft: RecordDraft): Promise<void> {
  const { state } = draft;
  const open = pulls.filter((pull) => pull.state === "OPEN").map(({ number }) => number);
  if (!state || open.length === 0 || !isProved(state)) return;
  const folder = branchRef(`gh-readonly-queue/${state.approved.target}/`);
  for (const [ref, commit] of await repository.refs.list([folder])) {
    const [, number, base] = /^pr-(\d+)-([0-9a-f]{40,64})$/.exec(ref.slice(folder.length)) ?? [];
    if (!base || !open.includes(Number(number)) || state.queued.has(commit)) continue;
    await repository.refs.fetch([commit, base]);
    draft.attempt({ type: "notice", outside: { what: "queue", commit, base } });
  }
}

const answerSchema = z.object({
  pullRequest: z.object({ mergeStateStatus: z.string(), reviewDecision: z.string().nullable() }),
});
// GitHub begins to work the state out only when it is asked.
const WAITS_MS = [0, 500, 2000, 5000];

/** Whether a rule wants the branch up to date. False while a review is missing: it could not merge anyway. */
export async function isBehind({ target, pulls, log }: IssueContext, { approved }: State): Promise<boolean> {
  const pull = openPullOf(pulls, approved.target);
  if (!pull) return false;
  try {
    for (const wait of WAITS_MS) {
      await sleep(wait);
      const answer = await query(target, `pullRequest(number: ${pull.number}) { mergeStateStatus reviewDecision }`);
      const { mergeStateStatus, reviewDecision } = answerSchema.parse(answer).pullRequest;
      if (mergeStateStatus !== "UNKNOWN")
        return mergeStateStatus === "BEHIND" && (reviewDecision ?? "APPROVED") === "APPROVED";
    }
  } catch (error) {
    log(`Asking whether the branch must be updated failed: ${messageOf(error)}`);
  }
  return false;
}
