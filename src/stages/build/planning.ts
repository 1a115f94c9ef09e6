import { z } from "zod";
import { tiesSchema, type Claim } from "../../pipeline/judge/evidence.js";
import type { PlanningOrder } from "../../pipeline/record/order.js";
import { ask, askedSchema } from "../agent/ask.js";
import { withReadingCopy } from "../agent/reading-copy.js";
import type { BuildOutput } from "../outputs.js";
import type { Job } from "../round.js";
import { planningBrief } from "./brief.js";

const tiesReply = z.object({ scenarios: tiesSchema });
const draftReply = z
  .object({
    status: z.enum(["done", "blocked"]),
    text: z.string().nullish(),
    plan: z.string().nullish(),
    question: z.string().nullish(),
  })
  .refine(
    ({ status, text, question }) => (status === "done" ? text : question)?.trim(),
    "done needs text, and blocked a question",
  );

async function askFor<Reply>(
  job: Job,
  order: PlanningOrder,
  reply: z.ZodType<Reply>,
  claimOf: (reply: Reply) => Claim,
): Promise<BuildOutput> {
  const asked = await job.journal("planning", askedSchema(reply), () =>
    withReadingCopy(job, order.commit, (cwd) =>
      ask(
        job,
        { assignment: order.assignment, cwd, brief: planningBrief(job.round, order), reply, access: "read" },
        [],
      ),
    ),
  );
  const claim: Claim = "stop" in asked ? { status: "stopped", stop: asked.stop } : claimOf(asked.reply);
  return { claim, calls: asked.call ? [asked.call] : [], setbacks: [] };
}

/** The stages that read the code and answer in words: the spec, the plan, and the ties of scenarios to units. */
export function plan(job: Job, order: PlanningOrder): Promise<BuildOutput> {
  if (order.kind === "scenarios")
    return askFor(job, order, tiesReply, ({ scenarios }) => ({ status: "tied", ties: scenarios }));
  return askFor(job, order, draftReply, ({ status, text, plan, question }) =>
    status === "done"
      ? { status: "drafted", text: text ?? "", plan: plan?.trim() || undefined }
      : { status, question: question ?? "" },
  );
}
