import { secretOfRole } from "../../agents/names.js";
import type { WakeResult } from "../../driver/wake.js";
import { packOf } from "../../git/bundle.js";
import { needsPlanner } from "../../pipeline/judge/planning.js";
import { jobsOf, type Assignment, type Order } from "../../pipeline/record/order.js";
import type { IssueRecord } from "../../pipeline/record/record.js";
import { stateOf } from "../../pipeline/replay/replay.js";
import type { State } from "../../pipeline/replay/state.js";
import { Round } from "../../stages/round.js";
import { upload } from "../client/artifacts.js";
import { repositoryOf, targetsOtherRepository, type IssueContext } from "../context.js";
import { holderOf, leaseOf } from "../holder.js";
import type { Booking, Ticket } from "../ticket.js";

/**
 * The set-up action runs with the runner's rights, so it comes from the commit that was approved. A piece's own base
 * holds the agents' work on earlier pieces, so it takes its campaign's.
 */
async function setupCommit(context: IssueContext, { approved }: State): Promise<string> {
  if (!approved.campaign) return approved.base;
  const { record } = await repositoryOf(context, context.target, approved.campaign.issue).load();
  return stateOf(record).approved.base;
}

/** Uploads the record and the commits as an artifact, since the other jobs' token cannot read another repository. */
async function uploadSource(
  { repository, store }: IssueContext,
  record: IssueRecord,
  commits: readonly string[],
): Promise<string> {
  const all = [...new Set(commits)];
  await repository.refs.fetch(all);
  return upload(store, "source", { record, commits: all }, { "commits.pack": await packOf(store, all) });
}

/** Which jobs a round needs, and which secret each gets. */
export async function bookingOf(
  context: IssueContext,
  record: IssueRecord,
  lease: number,
  order: Order,
): Promise<Booking> {
  const state = stateOf(record);
  const { agents, setupAction } = state.approved.rules;
  const { build, prove, reviews } = jobsOf(order);
  const secretNameOf = (job?: Pick<Assignment, "role">): string => (job ? secretOfRole(agents, job.role) : "");
  const hasPlanning = !state.spec || !state.plan || (!state.scenarios && needsPlanner(state));
  const base = order.lane === "baseline" && hasPlanning;
  return {
    issue: context.issue.number,
    key: record.issue,
    lease,
    setup: setupAction && prove ? await setupCommit(context, state) : undefined,
    jobs: {
      base,
      build: secretNameOf(base ? { role: "builder" } : build),
      prove: prove && !base,
      review: secretNameOf(reviews[0]),
    },
  };
}

/** The open job's outputs. Those beside `ticket` are for a workflow of the user's own that has no `base` job. */
export async function openJobOutputs(context: IssueContext, { sealed }: WakeResult): Promise<Record<string, string>> {
  const lease = leaseOf(sealed.record, context.run);
  const { record, seal } = sealed;
  if (lease === undefined || !seal) return {};
  const { order, commits } = new Round(record, lease, context.store);
  const booking = await bookingOf(context, record, lease, order);
  const { setup, jobs } = booking;
  const source = targetsOtherRepository(context)
    ? await uploadSource(context, record, setup ? [...commits, setup] : commits)
    : undefined;
  const ticket: Ticket = { ...booking, seal, holder: holderOf(context.run), source };
  return {
    ticket: JSON.stringify(ticket),
    build: jobs.base ? "" : jobs.build,
    prove: String(jobs.base || jobs.prove),
    review: jobs.review,
    setup: String(setup !== undefined),
  };
}
