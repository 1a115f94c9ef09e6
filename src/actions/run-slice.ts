import * as core from "@actions/core";
import { bundleOf } from "../git/bundle.js";
import { Checkout } from "../git/checkout.js";
import type { Refs } from "../git/refs.js";
import { savesInstall } from "../github/saved-install.js";
import { pass, refuse, SetupError, wait, type Result } from "../outcome.js";
import type { Claim } from "../pipeline/judge/evidence.js";
import { describeFailure } from "../pipeline/replay/round.js";
import { redactSecrets } from "../secrets/secrets.js";
import { commitToJudge } from "../stages/gather.js";
import type { Job, Round } from "../stages/round.js";
import { restoreInstall, saveInstall } from "./installs.js";
import { fetchWork, inSandbox, ticketedRound, type JobResult, type TicketedRound } from "./job.js";
import { log } from "./log.js";
import type { ActionAnswer } from "./report.js";
import { withStore } from "./with-store.js";

async function resultOf(claim: Claim): Promise<Result> {
  if (claim.status === "stopped") return claim.stop;
  if (claim.status === "blocked") return wait("The agent has a question.");
  if (claim.status === "dispute") return refuse("The builder disputes the locked tests.");
  return claim.status === "failing"
    ? refuse(await redactSecrets(claim.failures.map(describeFailure).join("\n")))
    : pass;
}

async function buildJob(job: Job, remote: Refs): Promise<JobResult> {
  const { round } = job;
  if (round.order.kind === "change") await restoreInstall(job, remote);
  const { build } = await import("../stages/jobs.js");
  const output = await build(job);
  if (!output)
    throw new SetupError(
      "This round has nothing to build. Run the build job only if the open job's output `build` is set.",
    );
  const { commit, claim } = output;
  const files =
    commit && !round.commits.includes(commit) ? { "commit.bundle": await bundleOf(round.store, commit) } : undefined;
  return { output, files, result: await resultOf(claim), outputs: { commit: commitToJudge(round, output) ?? "" } };
}

async function proveJob(job: Job, remote: Refs, commit: string): Promise<JobResult> {
  let install: string | undefined;
  if (savesInstall(job.round)) install = await saveInstall(job, commit);
  else await restoreInstall(job, remote);
  const { prove } = await import("../stages/prove/prove.js");
  return { output: await prove(job, commit), result: pass, install };
}

/** In the run that proves the base, the build job plans, and only if the base is sound. */
async function roundToBuild({ round, ticket }: TicketedRound): Promise<Round | undefined> {
  if (round.order.kind !== "baseline") return round;
  const { planningRoundOf } = await import("../github/inbound/job-results.js");
  return planningRoundOf(round, ticket.holder, log);
}

async function checkOutBase({
  round: { store },
  ticket: { setup: base },
  source,
}: TicketedRound): Promise<ActionAnswer> {
  if (!base) throw new SetupError("This round needs no set-up. Run this step only if the open job's `setup` is true.");
  await source.fetch([base]);
  await new Checkout(store, process.env.GITHUB_WORKSPACE ?? process.cwd()).restore(base);
  return pass;
}

export function run(): Promise<ActionAnswer> {
  return withStore(async (store) => {
    const step = core.getInput("step");
    if (!["base", "build", "prove"].includes(step))
      throw new SetupError("Set the input `step` to base, build or prove.");
    const ticketed = await ticketedRound(store);
    if (step === "base") return checkOutBase(ticketed);

    const { round, remote } = ticketed;
    const commit = commitToJudge(round, await fetchWork(ticketed));
    if (step === "build") {
      const due = await roundToBuild(ticketed);
      return due ? inSandbox("build", due, (job) => buildJob(job, remote)) : pass;
    }
    if (!commit)
      throw new SetupError("There is no commit to prove. Pass the build job's `receipt` as the input `build`.");
    return inSandbox("prove", round, (job) => proveJob(job, remote, commit));
  });
}
