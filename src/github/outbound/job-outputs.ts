import { keyNameOf } from "../../agents/names.js";
import type { WakeResult } from "../../driver/wake.js";
import { packOf } from "../../git/bundle.js";
import { jobsOf, type Assignment } from "../../pipeline/record/order.js";
import { stateOf } from "../../pipeline/replay/replay.js";
import type { State } from "../../pipeline/replay/state.js";
import { Round } from "../../stages/round.js";
import { upload } from "../client/artifacts.js";
import { holderOf, repositoryOf, targetsOtherRepository, type IssueContext } from "../context.js";
import type { Ticket } from "../ticket.js";

/**
 * The set-up action runs with the runner's rights, so it comes from the commit that was approved. A piece's own base
 * holds the agents' work on earlier pieces, so it takes its campaign's.
 */
async function setupCommit(context: IssueContext, { approved }: State): Promise<string> {
  if (!approved.campaign) return approved.base;
  const { record } = await repositoryOf(context, context.target, approved.campaign.issue).load();
  return stateOf(record).approved.base;
}

/** Uploads the commits as an artifact, since the other jobs' token cannot read another repository. */
async function uploadSource({ repository, store }: IssueContext, commits: readonly string[]): Promise<string> {
  const all = [...new Set(commits)];
  await repository.refs.fetch(all);
  return upload(store, "source", all, { "commits.pack": await packOf(store, all) });
}

/** The open job's outputs: which jobs the leased round needs, and which secret each gets. */
export async function openJobOutputs(
  context: IssueContext,
  { sealed, leased }: WakeResult,
): Promise<Record<string, string>> {
  const lease = leased[0]?.lease;
  const { record, seal } = sealed;
  if (lease === undefined || !seal) return {};
  const { order, state, commits } = new Round(record, lease, context.store);
  const { agents, setupAction } = state.approved.rules;
  const { build, prove, reviews } = jobsOf(order);

  const setup = setupAction && prove ? await setupCommit(context, state) : undefined;
  const source = targetsOtherRepository(context)
    ? await uploadSource(context, [seal, ...commits, setup ?? seal])
    : undefined;
  const holder = holderOf(context.run);
  const ticket: Ticket = { issue: context.issue.number, key: record.issue, seal, lease, holder, setup, source };
  const secretNameOf = (job?: Assignment): string =>
    job ? (keyNameOf((agents[job.role] ?? agents.builder).use) ?? "command") : "";
  return {
    ticket: JSON.stringify(ticket),
    build: secretNameOf(build),
    prove: String(prove),
    review: secretNameOf(reviews[0]),
    setup: String(setup !== undefined),
  };
}
