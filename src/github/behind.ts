import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { messageOf } from "../outcome.js";
import type { State } from "../pipeline/replay/state.js";
import { query } from "./graphql.js";
import { openPullOf } from "./pull-request.js";
import type { Site } from "./site.js";

const answerSchema = z.object({
  pullRequest: z.object({ mergeStateStatus: z.string(), reviewDecision: z.string().nullable() }),
});
// GitHub begins to work the state out only when it is asked.
const WAITS_MS = [0, 500, 2000, 5000];

/** Whether a rule wants the branch up to date. While a review is missing too, an update would be paid for in vain. */
export async function isBehind({ target, pulls, log }: Site, { approved }: State): Promise<boolean> {
  const pull = openPullOf(pulls, approved.target);
  if (!pull) return false;
  try {
    for (const wait of WAITS_MS) {
      await sleep(wait);
      const answer = await query(target, `pullRequest(number: ${pull.number}) { mergeStateStatus reviewDecision }`);
      const { mergeStateStatus, reviewDecision } = answerSchema.parse(answer).pullRequest;
      if (mergeStateStatus !== "UNKNOWN")
        return mergeStateStatus === "BEHIND" && (reviewDecision ?? "APPROVED") === "APPROVED";
    }
  } catch (error) {
    log(`Asking whether the branch must be updated failed: ${messageOf(error)}`);
  }
  return false;
}
