import type { z } from "zod";
import { messageOf } from "../../outcome.js";
import { reviewsDue } from "../../pipeline/judge/reviews.js";
import { jobsOf } from "../../pipeline/record/order.js";
import type { Move } from "../../pipeline/transition.js";
import { commitToJudge, gather } from "../../stages/gather.js";
import { proveOutputSchema, reviewOutputSchema } from "../../stages/outputs.js";
import { download } from "../client/artifacts.js";
import type { IssueContext } from "../context.js";
import { jobOutputSchema, receiveBuild, roundOf, type Ticket } from "../ticket.js";

/** The outputs of the round's jobs. Each is empty if its job was skipped or died. */
export interface Receipts {
  build: string;
  prove: string;
  reviews: string[];
}

/** Collects what the jobs of a round uploaded. An artifact that is gone or was swapped counts as a job that died. */
export const collectResults =
  (ticket: Ticket, receipts: Receipts) =>
  async ({ store, repository: { refs }, log }: IssueContext): Promise<Extract<Move, { type: "close" }>> => {
    const round = await roundOf(store, ticket, refs);
    await refs.fetch([...round.commits, round.state.head]);
    const orNothing = async <Value>(receipt: string, read: () => Promise<Value>): Promise<Value | undefined> =>
      receipt
        ? read().catch((error: unknown) => void log(`A job's output was not used: ${messageOf(error)}`))
        : undefined;
    const receive = <Output>(
      receipt: string,
      schema: z.ZodType<Output>,
    ): Promise<z.infer<ReturnType<typeof jobOutputSchema<Output>>> | undefined> =>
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
    return { type: "close", lease: ticket.lease, holder: ticket.holder, evidence: { ...evidence, crashed } };
  };
