// What the jobs of a round get from each other: the record, the commits and the results.
import { join } from "node:path";
import { z } from "zod";
import { unbundle, unpack } from "../git/bundle.js";
import { readSeal } from "../git/ledger.js";
import type { Refs } from "../git/refs.js";
import type { Store } from "../git/store.js";
import type { Stopped } from "../outcome.js";
import { hash } from "../pipeline/record/approved.js";
import { stoppedSchema } from "../pipeline/record/results.js";
import { buildOutputSchema, type BuildOutput } from "../stages/outputs.js";
import { Round } from "../stages/round.js";
import { download } from "./client/artifacts.js";
import type { Ticket } from "./ticket.js";

/** Where a job gets commits: from the open job's artifact if there is one, else from the repository. */
export async function sourceOf(
  store: Store,
  { source }: Ticket,
  remote: Pick<Refs, "fetch">,
): Promise<Pick<Refs, "fetch">> {
  if (!source) return remote;
  const { value, folder } = await download(store, source);
  await unpack(store, join(folder, "commits.pack"), z.array(hash).parse(value));
  return { fetch: () => Promise.resolve() };
}

export async function roundOf(store: Store, { key, seal, lease }: Ticket, source: Pick<Refs, "fetch">): Promise<Round> {
  await source.fetch([seal]);
  const record = await readSeal(store, key, seal);
  // Jobs may read different seals, and must all see the record as it was when the round was leased.
  return new Round({ ...record, entries: record.entries.slice(0, lease + 1) }, lease, store);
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
