import { join } from "node:path";
import { z } from "zod";
import { unbundle, unpack } from "../git/bundle.js";
import { readSeal } from "../git/ledger.js";
import type { Refs } from "../git/refs.js";
import type { Store } from "../git/store.js";
import { SetupError } from "../outcome.js";
import { hash } from "../pipeline/record/approved.js";
import { stoppedSchema } from "../pipeline/record/results.js";
import { buildOutputSchema, type BuildOutput } from "../stages/outputs.js";
import { Round } from "../stages/round.js";
import { download } from "./client/artifacts.js";

/** What the open job tells the others: which round, in which seal of which record. */
const ticketSchema = z.object({
  issue: z.int(),
  key: z.string(),
  seal: hash,
  lease: z.int(),
  holder: z.string(),
  /** The commit that the repository's set-up action comes from, if the round needs it. */
  setup: hash.optional(),
  /** The receipt of the commits, where the target is a repository that the jobs' token cannot read. */
  source: z.string().optional(),
});
export type Ticket = z.infer<typeof ticketSchema>;

export function parseTicket(text: string): Ticket {
  try {
    return ticketSchema.parse(JSON.parse(text));
  } catch {
    throw new SetupError("The input `ticket` is not one. Pass on the output `ticket` of the open job.");
  }
}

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
  return new Round(await readSeal(store, key, seal), lease, store);
}

/** What a job uploads: its output, or why it could not work. */
export const jobOutputSchema = <Output>(
  output: z.ZodType<Output>,
): z.ZodType<{ output?: Output; stop?: z.infer<typeof stoppedSchema> }> =>
  z.object({ output: output.optional(), stop: stoppedSchema.optional() });

/** The build job's output, with its commit in the store. The round's own commits must be there already. */
export async function receiveBuild(
  store: Store,
  receipt: string,
): Promise<{ output?: BuildOutput; stop?: z.infer<typeof stoppedSchema> }> {
  const { value, folder } = await download(store, receipt);
  const uploaded = jobOutputSchema(buildOutputSchema).parse(value);
  const commit = uploaded.output?.commit;
  if (commit && !(await store.commit(commit))) {
    await unbundle(store, join(folder, "commit.bundle"));
    if (!(await store.commit(commit))) throw new Error("The bundle does not hold the commit that the build job named.");
  }
  return uploaded;
}
