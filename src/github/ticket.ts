import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { GitRepository } from "../driver/git-repository.js";
import type { Refs } from "../git/refs.js";
import type { Store } from "../git/store.js";
import { SetupError } from "../outcome.js";
import { hash } from "../pipeline/record/approved.js";
import { replay } from "../pipeline/replay/replay.js";
import { runOf } from "./holder.js";

/** Which round a run is to carry out. It is written before the lease is sealed, for a run that does not exist yet. */
const bookingSchema = z.object({
  issue: z.int(),
  key: z.string(),
  lease: z.int(),
  /** The commit that the repository's set-up action comes from, if the round needs it. */
  setup: hash.optional(),
  /** For the workflow: the jobs to start. `build` and `review` name the secret that each gets. */
  jobs: z.object({ base: z.boolean(), build: z.string(), prove: z.boolean(), review: z.string() }),
});
export type Booking = z.infer<typeof bookingSchema>;

/** A booking, with the seal that holds its lease. */
const ticketSchema = bookingSchema.extend({
  seal: hash,
  holder: z.string(),
  /** The receipt of the record and the commits, where the target is a repository that the jobs' token cannot read. */
  source: z.string().optional(),
});
export type Ticket = z.infer<typeof ticketSchema>;

function parse<Value>(schema: z.ZodType<Value>, text: string): Value {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new SetupError(
      "The input `ticket` cannot be read. Pass on the output `ticket` of the open job, or leave it empty when you run the workflow.",
    );
  }
}

export const parseTicket = (text: string): Ticket => parse(ticketSchema, text);
export const parseBooking = (text: string): Booking => parse(bookingSchema, text);

// The driver seals the lease just after it has started the run.
const LEASE_WAITS_MS = [0, 1000, 2000, 5000, 10_000, 20_000];

/**
 * Anyone who may run the workflow can type a booking, so it counts only if the record leases that round to this very
 * run. Undefined if it does not: the run was started twice, came late, or another driver was first.
 */
export async function ticketFor(
  store: Store,
  refs: Refs,
  booking: Booking,
  run: number,
  waitsMs = LEASE_WAITS_MS,
): Promise<Ticket | undefined> {
  for (const wait of waitsMs) {
    await sleep(wait);
    const { record, seal } = await new GitRepository(store, refs, booking.key).load();
    if (!seal || record.entries.length <= booking.lease) continue;
    const holder = replay(record)?.leases.get(booking.lease)?.holder;
    return holder && runOf(holder)?.id === run ? { ...booking, seal, holder } : undefined;
  }
  return undefined;
}
