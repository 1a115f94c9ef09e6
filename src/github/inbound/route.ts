import { SetupError } from "../../outcome.js";
import { replay } from "../../pipeline/replay/replay.js";
import { defaultBranchTip, dispatch, issueKeyOf, remoteOf, type DriverContext } from "../context.js";
import { readRecords } from "../records.js";
import { postOtherCommitStatuses } from "../sweep/other-pulls.js";
import { queuedPullOf, type Event } from "./event.js";

/** The issue that a work branch belongs to. After delivery, the branch is treated like any other. */
interface Owner {
  issue: number;
  isDelivered: boolean;
}

async function ownerOfBranch(driver: DriverContext, branch: string, repository?: string): Promise<Owner | undefined> {
  const key = issueKeyOf(branch);
  if (!key || repository !== driver.tracker.name) return undefined;
  const sealed = (await readRecords(driver.store, remoteOf(driver, driver.tracker), [key])).get(key);
  return sealed && { issue: Number(key), isDelivered: replay(sealed.record)?.delivered !== undefined };
}

async function readHead(driver: DriverContext, number: number): Promise<{ sha: string; owner?: Owner }> {
  const { octokit, repo } = driver.tracker;
  const { head } = (await octokit.rest.pulls.get({ ...repo, pull_number: number })).data;
  return { sha: head.sha, owner: await ownerOfBranch(driver, head.ref, head.repo?.full_name) };
}

const judgeOther = async (driver: DriverContext, commit: string): Promise<void> =>
  postOtherCommitStatuses(driver, commit, (await defaultBranchTip(driver, driver.tracker)).commit);

/** A relay run that GitHub held for approval may wake nobody, so any command gets another pull request its statuses. */
async function onPullComment(driver: DriverContext, pull: number): Promise<void> {
  const { sha, owner } = await readHead(driver, pull);
  if (owner) await dispatch(driver, owner.issue);
  if (!owner || owner.isDelivered) await judgeOther(driver, sha);
}

async function onMergeGroup(driver: DriverContext, group: NonNullable<Event["merge_group"]>): Promise<void> {
  const pull = queuedPullOf(group.head_ref);
  const owner = pull ? (await readHead(driver, pull)).owner : undefined;
  if (owner && !owner.isDelivered) await dispatch(driver, owner.issue);
  else await postOtherCommitStatuses(driver, group.head_sha, group.base_sha);
}

async function onRelay(driver: DriverContext, relayed: NonNullable<Event["workflow_run"]>): Promise<void> {
  const owner = await ownerOfBranch(driver, relayed.head_branch ?? "", relayed.head_repository?.full_name);
  if (owner && !owner.isDelivered) await dispatch(driver, owner.issue);
  else await judgeOther(driver, relayed.head_sha);
}

/**
 * Returns the issue that this run is to drive. An event about a pull request is passed on by a dispatch, since only a
 * run that names the issue is in the concurrency group that keeps two drivers from posting the same comment.
 */
export async function route(driver: DriverContext, event: Event): Promise<number | undefined> {
  const { issue, inputs, workflow_run: relayed, merge_group: group } = event;
  const asked = inputs?.issue?.trim().replace(/^#/, "");
  if (asked && !/^[1-9]\d{0,8}$/.test(asked))
    throw new SetupError("The input `issue` is not a number. Give an issue's number, or nothing to sweep.");
  if (asked) return Number(asked);
  if (issue && !issue.pull_request) return issue.number;

  if (issue) await onPullComment(driver, issue.number);
  else if (group) await onMergeGroup(driver, group);
  else if (relayed) await onRelay(driver, relayed);
  else await (await import("../sweep/sweep.js")).sweep(driver);
  return undefined;
}
