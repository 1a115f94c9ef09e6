// What the jobs of a round get from each other: the record, the commits and the results.
import { join } from "node:path";
import { z } from "zod";
import { unbundle, unpack } from "../git/bundle.js";
import { readSeal } from "../git/ledger.js";
import type { Refs } from "../git/refs.js";
import type { Store } from "../git/store.js";
import type { Stopped } from "../outcome.js";
import { hash } from "../pipeline/record/approved.js";
import { parseRecord, type IssueRecord } from "../pipeline/record/record.js";
import { stoppedSchema } from "../pipeline/record/results.js";
import { buildOutputSchema, type BuildOutput } from "../stages/outputs.js";
import { Round } from "../stages/round.js";
import { download } from "./client/artifacts.js";
import type { Ticket } from "./ticket.js";

/** A round, and how to get its commits into the store. */
export interface RoundInputs {
  round: Round;
  source: Pick<Refs, "fetch">;
}

export async function fetchRecord(store: Store, refs: Refs, { key, seal }: Ticket): Promise<IssueRecord> {
  await refs.fetch([seal]);
  return readSeal(store, key, seal);
}

/** Jobs may read different seals, and must all see the record as it was when the round was leased. */
export const roundOf = (store: Store, { lease }: Ticket, record: IssueRecord): Round =>
  new Round({ ...record, entries: record.entries.slice(0, lease + 1) }, lease, store);

const sourceSchema = z.object({ commits: z.array(hash), record: z.unknown() });

/** For a target that the jobs' token cannot read: the record and the commits, from the open job's artifact. */
export async function receiveSource(store: Store, ticket: Ticket, receipt: string): Promise<RoundInputs> {
  const { value, folder } = await download(store, receipt);
  const { commits, record } = sourceSchema.parse(value);
  await unpack(store, join(folder, "commits.pack"), commits);
  return { round: roundOf(store, ticket, parseRecord(record)), source: { fetch: () => Promise.resolve() } };
}

/** What a job uploads: its output, or why it could not work. */
export interface JobOutput<Output> {
  output?: Output;
  stop?: Stopped;
  /** From the round on the base, the receipt of the artifact that holds its install. */
  install?: string;
}

export const jobOutputSchema = <Output>(output: z.ZodType<Output>): z.ZodType<JobOutput<Output>> =>
  z.object({ output: output.optional(), stop: stoppedSchema.optional(), install: z.string().optional() });

/** The build job's output, with its commit in the store. The round's own commits must be there already. */
export async function receiveBuild(store: Store, receipt: string): Promise<JobOutput<BuildOutput>> {
  const { value, folder } = await download(store, receipt);
  const uploaded = jobOutputSchema(buildOutputSchema).parse(value);
  const commit = uploaded.output?.commit;
  if (commit && !(await store.commit(commit))) {
    await unbundle(store, join(folder, "commit.bundle"));
    if (!(await store.commit(commit))) throw new Error("The bundle does not hold the commit that the build job named.");
  }
  return uploaded;
}
