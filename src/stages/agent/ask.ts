import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { z } from "zod";
import { callAgent } from "../../agents/call.js";
import { escalate, wait } from "../../outcome.js";
import { builtInStages } from "../../pipeline/config/stage.js";
import type { Assignment } from "../../pipeline/record/order.js";
import { callSchema, stoppedSchema, type Call } from "../../pipeline/record/results.js";
import { budgetReached, spendOf } from "../../pipeline/replay/spend.js";
import { foldersOnPath } from "../../process/path.js";
import type { Job } from "../round.js";
import type { Brief } from "./brief.js";

interface Question<Reply> {
  assignment: Assignment;
  unit?: number;
  cwd: string;
  brief: Brief;
  reply: z.ZodType<Reply>;
  access: "edit" | "read";
}

/** Either a reply, or why there is none. `call` is absent where no call was made. */
export const askedSchema = <Reply>(reply: z.ZodType<Reply>): z.ZodType<Asked<Reply>> =>
  z.union([z.object({ reply, call: callSchema }), z.object({ stop: stoppedSchema, call: callSchema.optional() })]);
export type Asked<Reply> = { reply: Reply; call: Call } | { stop: z.infer<typeof stoppedSchema>; call?: Call };

const DOING: Partial<Record<string, string>> = {
  "draft-spec": "writes the spec",
  "draft-plan": "writes the plan",
  plan: "matches each scenario to a unit",
  tests: "writes the tests",
  code: "writes the code",
  "review-tests": "reads the tests",
  "review-code": "reads the code",
  "review-conventions": "checks the conventions",
};

/** The install step puts Python's programs in `.venv`, where a plain `pytest` would not find them. */
function installedPrograms(cwd: string): { PATH: string } | undefined {
  const folder = join(cwd, ".venv/bin");
  return existsSync(folder) ? { PATH: [folder, ...foldersOnPath()].join(delimiter) } : undefined;
}

/** One agent call, within the budget. `earlier` are the round's calls so far, which the record does not know yet. */
export async function ask<Reply>(job: Job, question: Question<Reply>, earlier: readonly Call[]): Promise<Asked<Reply>> {
  const { assignment, unit, cwd, brief, reply, access } = question;
  const { duty, role, stage } = assignment;
  const { sandbox } = job.workshop;
  const { approved, calls: recorded } = job.round.state;
  const { agents, budget, timeouts, testing } = approved.rules;
  const calls = [...recorded, ...earlier];
  const reached = budgetReached(budget, calls);
  if (reached) return { stop: wait(reached) };

  const spent = spendOf(calls);
  const round = calls.filter((call) => call.duty === duty && call.unit === unit).length + 1;
  const briefFolder = await sandbox.folder("brief");
  for (const [name, text] of Object.entries(brief.files)) await writeFile(join(briefFolder, name), text);
  const doing = Object.hasOwn(builtInStages, stage) ? DOING[duty] : undefined;
  job.say(`the ${role} ${doing ?? `does ${stage}`}${round > 1 ? " again" : ""}`);
  const answer = await callAgent(
    agents[role] ?? agents.builder,
    {
      duty,
      unit,
      round,
      prompt: brief.prompt(briefFolder),
      cwd,
      briefFolder,
      access,
      reply,
      env: {
        ...(access === "edit" && installedPrograms(cwd)),
        ...testing.env,
        SLICEGATE_REPORT: join(briefFolder, "report.xml"),
      },
      timeoutMs: Math.max(1000, Math.min(timeouts.agentMs, job.deadline - Date.now())),
      allowance: { tokens: budget.tokens - spent.tokens, usd: budget.usd - spent.usd },
    },
    sandbox,
  );
  await rm(briefFolder, { recursive: true, force: true }).catch(() => undefined);
  await job.keepTranscript(`${stage}-${unit ?? "plan"}-${round}`, answer.transcript);

  const call: Call = { duty, unit, role, model: answer.model, family: answer.family, ...answer.usage };
  if (!answer.fault) return { reply: answer.reply, call };
  return { stop: (answer.fault.kind === "budget" ? wait : escalate)(answer.fault.message), call };
}
