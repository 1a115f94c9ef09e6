import { z } from "zod";
import type { Verdict } from "../../floors/review.js";
import { unpackBlind } from "../../pipeline/record/blind.js";
import type { Review } from "../../pipeline/record/order.js";
import { reviewFindingSchema, type Call } from "../../pipeline/record/results.js";
import { ask, askedSchema } from "../agent/ask.js";
import { withReadingCopy } from "../agent/reading-copy.js";
import type { BuildOutput, ReviewOutput } from "../outputs.js";
import type { Job } from "../round.js";
import { reviewBrief } from "./brief.js";
import { partsOf } from "./diff-parts.js";

const reply = z.object({ verdict: z.enum(["approve", "reject"]), findings: z.array(reviewFindingSchema) });

/** Has each review that is due, and that `isWanted`, judge the commit. `built` is what the build job handed on. */
export async function review(
  job: Job,
  commit: string,
  built: BuildOutput | undefined,
  isWanted: (review: Review) => boolean = () => true,
): Promise<ReviewOutput> {
  const { round, journal } = job;
  const { lane, order } = round.task;
  const { work } = lane;
  const earlier = built?.calls ?? [];
  const blind = order.duty === "tests" ? unpackBlind(built?.blind ?? lane.blind) : {};
  const due = (await round.reviewsDue(commit)).filter(isWanted);
  const calls: Call[] = [];
  const verdicts: Verdict[] = [];

  for (const assignment of due) {
    const { stage, from } = assignment;
    const verdict: Verdict = { stage, from, commit, verdict: "approve", findings: [] };
    const families = new Set<string | undefined>();
    for (const [index, part] of partsOf(await round.store.patch(from, commit)).entries()) {
      const brief = reviewBrief(round, assignment, part, index === 0 ? blind : {});
      // Each call gets a fresh copy, so that one reviewer's edits cannot mislead the next.
      const asked = await journal(`${stage}-${commit}-${index}`, askedSchema(reply), () =>
        withReadingCopy(job, commit, (cwd) =>
          ask(job, { assignment, unit: work.units[0], cwd, brief, reply, access: "read" }, [...earlier, ...calls]),
        ),
      );
      if (asked.call) calls.push(asked.call);
      if ("stop" in asked) return { verdicts, calls, stop: asked.stop };
      families.add(asked.call.family);
      verdict.model = asked.call.model;
      verdict.findings.push(...asked.reply.findings);
      if (asked.reply.verdict === "reject") verdict.verdict = "reject";
    }
    // Parts that different families answered have no one family to vouch for them.
    verdicts.push({ ...verdict, family: families.size === 1 ? [...families][0] : undefined });
  }
  return { verdicts, calls };
}
