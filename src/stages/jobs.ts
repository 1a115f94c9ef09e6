import { carryLocalFiles } from "../git/local-files.js";
import { resultOfError, SetupError, type Stopped } from "../outcome.js";
import { jobsOf } from "../pipeline/record/order.js";
import { buildChange } from "./build/build.js";
import { plan } from "./build/planning.js";
import { commitToJudge } from "./gather.js";
import type { BuildOutput, Outputs } from "./outputs.js";
import { prove } from "./prove/prove.js";
import { review } from "./review/review.js";
import type { Job } from "./round.js";

/** Undefined for a round with no agent that builds or plans. */
export async function build(job: Job): Promise<BuildOutput | undefined> {
  const { order } = job.round;
  if (order.kind === "change") return order.build && buildChange(job, order.build);
  return "assignment" in order ? plan(job, order) : undefined;
}

/** All the jobs of one round in one process, in the order that the workflow has them. */
export async function runJobs(job: Job): Promise<Outputs> {
  let stop: Stopped | undefined;
  const stopAt = (error: unknown): undefined => {
    if (!(error instanceof SetupError)) throw error;
    stop = resultOfError(error);
    return undefined;
  };
  const jobs = jobsOf(job.round.order);
  await carryLocalFiles(job.round.store, job.round.state.approved.rules.testing.localFiles);
  const built = await build(job).catch(stopAt);
  const commit = commitToJudge(job.round, built);
  const [proved, reviewed] = await Promise.all([
    commit && jobs.prove ? prove(job, commit).catch(stopAt) : undefined,
    commit && jobs.reviews.length > 0 ? review(job, commit, built).catch(stopAt) : undefined,
  ]);
  return { build: built, prove: proved, reviews: reviewed ? [reviewed] : [], stop };
}
