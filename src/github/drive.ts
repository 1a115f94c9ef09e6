import type { RecordDraft } from "../driver/record-draft.js";
import { wake, type WakeResult } from "../driver/wake.js";
import { messageOf } from "../outcome.js";
import { replay } from "../pipeline/replay/replay.js";
import { narrate } from "../views/narrate.js";
import { pieceNotices, receivePieces, subIssueCreator, type Piece } from "./campaign.js";
import { retryOnServerError } from "./client/api.js";
import { loadIssueContext, referralIn, type DriverContext, type IssueContext } from "./context.js";
import { holderOf, leaseOf } from "./holder.js";
import { processCommands, triggerLabelsFor } from "./inbound/commands.js";
import type { Close, RunResults } from "./inbound/job-results.js";
import {
  endDeadLeases,
  isBehind,
  pauseForCancel,
  pauseIfClosedOrUnlabelled,
  recordDelivery,
  recordMergeQueue,
  wasCancelled,
} from "./inbound/observe.js";
import { leasePlanning } from "./inbound/planning.js";
import { bestEffort } from "./outbound/best-effort.js";
import { declinedLabel, reportError, syncIssue } from "./outbound/issue.js";
import { openJobOutputs } from "./outbound/job-outputs.js";
import { startNextRound } from "./outbound/next-round.js";
import { dispatchNextRuns } from "./outbound/next-runs.js";
import { syncTarget } from "./outbound/pull-request.js";
import { readRecords } from "./records.js";
import { waitsFor } from "./turns.js";

interface DriveResult {
  context: IssueContext;
  woken: WakeResult;
}

interface Decision extends DriveResult {
  triggers: string[];
  pieces: Piece[];
}

/** The open job leases a round to its own run. The close job ends that round, and leases the next to a new run. */
export type DriverJob =
  { name: "open" } | { name: "close"; collectResults?: (context: IssueContext) => Promise<RunResults> };

/** The move that ends this run's last round. If it did two, the first is ended here. */
function lastClose(draft: RecordDraft, { close, planning }: RunResults): Close | undefined {
  const wasReplanned = draft.record.entries.slice(close.lease).some(({ type }) => type === "frozen");
  if (!planning || wasReplanned) return close;
  const lease = leasePlanning(draft, close);
  return lease === undefined ? undefined : { ...planning, lease };
}

/** Reads the facts, and seals what follows from them. */
async function decide(driver: DriverContext, number: number, job: DriverJob): Promise<Decision> {
  const { context, sealed } = await loadIssueContext(driver, number);
  const triggers = await triggerLabelsFor(context, replay(sealed.record));
  const results = job.name === "close" ? await job.collectResults?.(context) : undefined;
  const isCancelled = results?.close.evidence.crashed && (await wasCancelled(driver, driver.run));
  let pieces: Piece[] = [];

  const woken = await wake({
    repository: context.repository,
    now: () => new Date().toISOString(),
    known: sealed,
    lease:
      job.name === "open" && leaseOf(sealed.record, driver.run) === undefined
        ? { holder: holderOf(driver.run), most: 1 }
        : undefined,
    split: subIssueCreator(context),
    waitsFor: async (record) => waitsFor(record, await readRecords(context.store, context.repository.refs)),
    isBehind: (state) => isBehind(context, state),
    // A cancelled run or a closed pull request pauses first, so that a `retry` in the same wake-up lifts the pause.
    // Commands come before the round's result, so that an `answer` or `approve` cannot apply to a question or a
    // draft that its author has not seen.
    observe: async (draft) => {
      const close = results && lastClose(draft, results);
      await endDeadLeases(context, draft, close?.lease);
      if (isCancelled) pauseForCancel(draft, holderOf(driver.run));
      await recordDelivery(context, draft);
      await processCommands(context, draft, triggers);
      const refusal = close && draft.attempt(close);
      if (refusal) driver.log(refusal);
      pauseIfClosedOrUnlabelled(context, draft);
      await recordMergeQueue(context, draft);
      pieces = await receivePieces(context, draft);
    },
  });
  for (const { text } of narrate(woken.sealed.record, woken.entriesBefore)) driver.log(text);
  return referralIn(woken.sealed.record) ? decide(driver, number, job) : { context, woken, triggers, pieces };
}

/** Once a round is leased nothing here throws: no job would start, and the lease would be left open. */
async function wakeUp(driver: DriverContext, number: number, job: DriverJob, hasMerged = false): Promise<DriveResult> {
  const decision = await retryOnServerError(() => decide(driver, number, job));
  const { context, triggers, pieces } = decision;
  let { woken } = decision;
  const { pull, notice, merged } = await syncTarget(context, woken);
  // A merge by GITHUB_TOKEN starts no run, so this one goes on to delivery.
  if (merged && !hasMerged) return wakeUp(driver, number, { name: "close" }, true);

  const notices = [...(notice ? [notice] : []), ...pieceNotices(pieces)];
  if (merged) notices.push("GitHub does not show the merge yet. The next sweep looks again.");
  // If this run was started with a ticket that proved void, the next gets an open job, so that this cannot repeat for ever.
  const mayBook = job.name === "open" || job.collectResults !== undefined;
  const startRuns = async (): Promise<void> => {
    woken = await startNextRound(context, woken, mayBook);
    await dispatchNextRuns(context, decision.woken, pieces);
  };
  await startRuns().catch((error: unknown) => {
    notices.push(
      `The next run did not start (${messageOf(error)}). ` +
        "The workflow must be enabled, take `workflow_dispatch` with an input `issue`, and have `actions: write`.",
    );
  });
  for (const each of notices) driver.log(each);
  woken = { ...woken, due: woken.due ?? declinedLabel(context.issue, woken.sealed.record) };
  await syncIssue(context, woken, { triggers, pull, notices });
  return { context, woken };
}

/** One wake-up for one issue, whatever the event was. `outputs` tell the workflow of a round that it leased. */
export async function drive(
  driver: DriverContext,
  number: number,
  job: DriverJob,
): Promise<DriveResult & { outputs: Record<string, string> }> {
  try {
    const driven = await wakeUp(driver, number, job);
    return { ...driven, outputs: job.name === "open" ? await openJobOutputs(driven.context, driven.woken) : {} };
  } catch (error) {
    await bestEffort(driver, "Saying so on the issue", () => reportError(driver, number, error));
    throw error;
  }
}
