import { z } from "zod";
import { rawResultSchema } from "../executor/results.js";
import { claimSchema } from "../pipeline/judge/evidence.js";
import { hash } from "../pipeline/record/approved.js";
import { blindSchema } from "../pipeline/record/blind.js";
import { callSchema, failureSchema, stoppedSchema, verdictSchema } from "../pipeline/record/results.js";

// What one job hands to the next. On GitHub it travels as an artifact.

export const buildOutputSchema = z.object({
  claim: claimSchema,
  commit: hash.optional(),
  calls: z.array(callSchema),
  setbacks: z.array(z.array(failureSchema)),
  blind: blindSchema.optional(),
});
export type BuildOutput = z.infer<typeof buildOutputSchema>;

export const proveOutputSchema = z.object({ commit: hash, runs: z.array(rawResultSchema) });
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
