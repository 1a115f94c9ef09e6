import { z } from "zod";
import { claimSchema } from "../pipeline/judge/evidence.js";
import { hash, strings } from "../pipeline/record/approved.js";
import { callSchema, failureSchema, stoppedSchema, verdictSchema } from "../pipeline/record/results.js";
import { rawRunSchema } from "../runners/raw-run.js";

// What one job hands to the next. On GitHub it travels as an artifact.

export const buildOutputSchema = z.object({
  claim: claimSchema,
  commit: hash.optional(),
  calls: z.array(callSchema),
  setbacks: z.array(z.array(failureSchema)),
});
export type BuildOutput = z.infer<typeof buildOutputSchema>;

const commandResults = z.array(z.object({ command: z.string(), passed: z.boolean(), output: z.string() }));
const runs = z.array(rawRunSchema);

export const proveOutputSchema = z.object({
  commit: hash,
  setup: commandResults,
  runs,
  again: runs.optional(),
  withoutNewTests: runs.optional(),
  onOlderCode: runs.optional(),
  commands: commandResults,
  altered: strings,
});
export type ProveOutput = z.infer<typeof proveOutputSchema>;

export const reviewOutputSchema = z.object({
  verdicts: z.array(verdictSchema),
  calls: z.array(callSchema),
  stop: stoppedSchema.optional(),
});
export type ReviewOutput = z.infer<typeof reviewOutputSchema>;

export interface Outputs {
  build?: BuildOutput;
  prove?: ProveOutput;
  reviews: ReviewOutput[];
  /** Why a job could not do its work. */
  stop?: z.infer<typeof stoppedSchema>;
}
