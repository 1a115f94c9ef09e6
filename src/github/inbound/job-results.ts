import type { z } from "zod";
import { RecordDraft } from "../../driver/record-draft.js";
import { messageOf } from "../../outcome.js";
import { reviewsDue } from "../../pipeline/judge/reviews.js";
import { jobsOf } from "../../pipeline/record/order.js";
import type { Move } from "../../pipeline/transition.js";
import { commitToJudge, gather } from "../../stages/gather.js";
import { proveOutputSchema, reviewOutputSchema } from "../../stages/outputs.js";
import { Round } from "../../stages/round.js";
import { download, receiptOf } from "../client/artifacts.js";
import type { IssueContext } from "../context.js";
import { bestEffort } from "../outbound/best-effort.js";
import { keepInstall } from "../outbound/keep-install.js";
import { fetchRecord, jobOutputSchema, receiveBuild, roundOf, type JobOutput } from "../round-inputs.js";
import { savesInstall } from "../saved-install.js";
import type { Ticket } from "../ticket.js";
import { leasePlanning } from "./planning.js";

/** The outputs of the round's jobs. Each is empty if its job was skipped or died. */
export interface Receipts {
  build: string;
  prove: string;
  reviews: string[];
}

/** `install` is what the prove job saved for later jobs. It is not part of the record. */
export type Close = Extract<Move, { type: "close" }> & { install?: string };

export interface RunResults {
  close: Close;
  /** The planning round that the same run carried out after the suite on the base. It has no lease yet. */
  planning?: Close;
}

/** Collects what the jobs of a round uploaded. An artifact that is gone or was swapped counts as a job that died. */
async function closeOf(round: Round, holder: string, receipts: Receipts, log: (line: string) => void): Promise<Close> {
  const { store } = round;
  const orNothing = async <Value>(receipt: string, read: () => Promise<Value>): Promise<Value | undefined> =>
    receipt
      ? read().catch((error: unknown) => void log(`A job's output was not used: ${messageOf(error)}`))
      : undefined;
  const receive = <Output>(receipt: string, schema: z.ZodType<Output>): Promise<JobOutput<Output> | undefined> =>
    orNothing(receipt, async () => jobOutputSchema(schema).parse((await download(store, receipt)).value));

  const [build, prove, ...reviews] = await Promise.all([
    orNothing(receipts.build, () => receiveBuild(store, receipts.build)),
    receive(receipts.prove, proveOutputSchema),
    ...receipts.reviews.map((receipt) => receive(receipt, reviewOutputSchema)),
  ]);
  const stop = [build, prove, ...reviews].find((uploaded) => uploaded?.stop)?.stop;
  const evidence = await gather(round, {
    build: build?.output,
    prove: prove?.output,
    reviews: reviews.flatMap((each) => each?.output ?? []),
    stop,
  });

  const { order } = round;
  const jobs = jobsOf(order);
  const { diff, verdicts, pathsSince } = evidence;
  const wasJudged = commitToJudge(round, build?.output) !== undefined;
  const due = order.kind === "change" && diff && wasJudged ? reviewsDue(order, diff, pathsSince) : [];
  const lost = evidence.stop
    ? undefined
    : ((build ? undefined : jobs.build) ??
      due.find(({ stage }) => !verdicts.some((verdict) => verdict.stage === stage)));
  if (lost) evidence.calls.push({ duty: "lost", role: lost.role });
  const crashed = lost !== undefined || (wasJudged && jobs.prove && !prove);
  return { type: "close", lease: round.lease, holder, evidence: { ...evidence, crashed }, install: prove?.install };
}

/** The planning round that is due once the base's result is judged. Undefined if the base is not sound. */
function planningAfter({ record, store }: Round, base: Close): Round | undefined {
  const draft = new RecordDraft(record, () => new Date().toISOString());
  const lease = leasePlanning(draft, base);
  return lease === undefined ? undefined : new Round(draft.record, lease, store);
}

/** For the build job of an issue's first run, so that it pays for no model on a broken base. The close job judges again. */
export async function planningRoundOf(
  round: Round,
  holder: string,
  log: (line: string) => void,
): Promise<Round | undefined> {
  const prove = await receiptOf(round.store, "prove");
  return planningAfter(round, await closeOf(round, holder, { build: "", prove, reviews: [] }, log));
}

export const collectResults =
  (ticket: Ticket, receipts: Receipts) =>
  async (context: IssueContext): Promise<RunResults> => {
    const { store, log } = context;
    const { refs } = context.repository;
    const { holder } = ticket;
    const round = roundOf(store, ticket, await fetchRecord(store, refs, ticket));
    await refs.fetch([...round.commits, round.state.head]);
    if (round.order.kind !== "baseline") return { close: await closeOf(round, holder, receipts, log) };

    const close = await closeOf(round, holder, { ...receipts, build: "" }, log);
    const { install } = close;
    if (install && savesInstall(round))
      await bestEffort(context, "Keeping the base's install", () => keepInstall(context, round, install));
    const planning = receipts.build ? planningAfter(round, close) : undefined;
    return { close, planning: planning && (await closeOf(planning, holder, { ...receipts, prove: "" }, log)) };
  };
