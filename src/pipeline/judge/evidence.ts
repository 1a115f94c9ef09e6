import { z } from "zod";
import type { Verdict } from "../../floors/review.js";
import type { StrengthFacts } from "../../floors/strength/facts.js";
import type { Diff, Results } from "../../floors/types.js";
import type { Stopped } from "../../outcome.js";
import type { PackedBlind } from "../record/blind.js";
import type { DraftReading } from "../record/documents.js";
import { failureSchema, stoppedSchema, type Call, type Failure } from "../record/results.js";

export const tiesSchema = z.array(
  z.object({ name: z.string().min(1), unit: z.int().nullish(), proof: z.enum(["manual", "outside"]).nullish() }),
);
export type Ties = z.infer<typeof tiesSchema>;

/** What the build job says of itself. Nothing in it is taken as proof. */
export const claimSchema = z.discriminatedUnion("status", [
  z.object({ status: z.literal("done") }),
  z.object({ status: z.literal("drafted"), text: z.string(), plan: z.string().optional() }),
  z.object({ status: z.literal("tied"), ties: tiesSchema }),
  z.object({ status: z.literal("blocked"), question: z.string().min(1) }),
  z.object({ status: z.literal("dispute"), reason: z.string() }),
  z.object({ status: z.literal("failing"), failures: z.array(failureSchema).min(1) }),
  z.object({ status: z.literal("stopped"), stop: stoppedSchema }),
]);
export type Claim = z.infer<typeof claimSchema>;

/** All that a round left behind, parsed. Whatever is absent counts against it. */
export interface Evidence {
  claim?: Claim;
  /** What the reader and the linter make of a drafted spec or plan. */
  reading?: DraftReading;
  calls: Call[];
  setbacks: Failure[][];
  blind?: PackedBlind;
  diff?: Diff;
  /** Of the same commit. It is `stamped` if its message names the issue, by which other pull requests are found to hold it. */
  made?: { parents: readonly string[]; stamped: boolean };
  /** By each review's `from`, the paths that differ. */
  pathsSince: Record<string, string[]>;
  /** The runs of the prove job, and the commit that they were made on. */
  proof?: { commit: string; results: Results };
  /** For the assembled head, of the functions that are still unmeasured. */
  strength?: StrengthFacts;
  /** The commit holds at least one test file. */
  hasTests?: boolean;
  verdicts: Verdict[];
  /** Why the prove or review job could not finish. */
  stop?: Stopped;
  /** A job that was due left nothing at all. */
  crashed?: boolean;
}

export const NO_PROOF = "The prove job left no test results. Read its log, then retry.";
