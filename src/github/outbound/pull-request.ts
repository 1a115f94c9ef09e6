import type { WakeResult } from "../../driver/wake.js";
import { branchRef, recordRef } from "../../git/refs.js";
import { messageOf, SetupError } from "../../outcome.js";
import { isProved } from "../../pipeline/judge/assembled.js";
import { mergesItself } from "../../pipeline/next/outside.js";
import { replay } from "../../pipeline/replay/replay.js";
import { clip, oneLine } from "../../text/plain.js";
import { overviewOf, type Overview } from "../../views/overview.js";
import { pullBody } from "../../views/pull-body.js";
import {
  conversationsObstacle,
  describeObstacle,
  mergeObstacles,
  NEEDS_PLAN,
  rulesOn,
  unrequiredStatuses,
  type BranchRules,
} from "../branch-rules.js";
import { httpStatusOf, type Api } from "../client/api.js";
import type { Pull } from "../client/queries.js";
import { targetsOtherRepository, type IssueContext } from "../context.js";
import { bestEffort, retryAfterRefresh } from "./best-effort.js";
import { postStatuses, uniformStatuses } from "./commit-statuses.js";
import { haltedStatuses, provedStatuses, statusesOf } from "./proof-statuses.js";
import { hasLineNotes, postReviewFindings, resolveAnsweredThreads } from "./review-findings.js";

export type OpenPull = Pick<Pull, "id" | "number" | "url" | "isDraft" | "body" | "baseRefName" | "reviews">;

async function create(
  { octokit, repo }: Api,
  { state: { approved } }: Overview,
  body: string,
  draft: boolean,
): Promise<OpenPull> {
  const title = clip(oneLine(approved.title), 200);
  try {
    const { data } = await octokit.rest.pulls.create({
      ...repo,
      title,
      body,
      draft,
      head: approved.branch,
      base: approved.target,
    });
    return {
      id: data.node_id,
      number: data.number,
      url: data.html_url,
      isDraft: draft,
      body,
      baseRefName: approved.target,
      reviews: [],
    };
  } catch (error) {
    if (httpStatusOf(error) !== 403 || !/GitHub Actions is not permitted/i.test(messageOf(error))) throw error;
    throw new SetupError(
      'GitHub did not let Slicegate open the pull request. Under Settings, Actions, General, turn on "Allow GitHub Actions to ' +
        `create and approve pull requests", or open one from ${approved.branch} yourself. The work goes on meanwhile.`,
    );
  }
}

/** The head's statuses, those of a refused attempt, and those of merge queue commits. None carries over to another commit. */
export async function syncStatuses(api: Api, overview: Overview, link?: string): Promise<void> {
  const { state, due } = overview;
  if (state.head !== state.base) await postStatuses(api, state.head, statusesOf(overview), { link });
  const refused = due.do === "halt" ? due.halt : undefined;
  if (refused?.commit && refused.commit !== state.head && !state.bases.has(refused.commit)) {
    await postStatuses(api, refused.commit, haltedStatuses(state, refused), { link });
  }
  for (const [commit, result] of state.queued) {
    const statuses = result === "proved" ? provedStatuses(overview) : uniformStatuses("failure", result.reason, state);
    await postStatuses(api, commit, statuses, { link });
  }
}

/** What the target's rules leave to a person, for the top of the pull request. */
function stepsUnder(
  rules: BranchRules,
  state: Overview["state"],
  byJobToken: boolean,
): { unrequired?: string[]; obstacles: string[] } {
  if (rules.needsPlan) return { obstacles: [describeObstacle(NEEDS_PLAN)] };
  const conversations = hasLineNotes(state) ? conversationsObstacle(rules) : undefined;
  const obstacles = [...mergeObstacles(rules, byJobToken), ...(conversations ? [conversations] : [])];
  return { unrequired: unrequiredStatuses(rules), obstacles: obstacles.map(describeObstacle) };
}

/** Opens the pull request as a draft, keeps its body up to date, and marks it ready once its head is proved. */
export async function syncPull(
  api: Api,
  overview: Overview,
  open: OpenPull | undefined,
  { issue, byJobToken = false }: { issue?: string; byJobToken?: boolean } = {},
): Promise<OpenPull> {
  const { octokit, repo } = api;
  const { state } = overview;
  const proved = isProved(state);
  const rules = proved && !state.approved.campaign ? await rulesOn(api, state.approved.target) : undefined;
  const body = pullBody(overview, {
    repositoryUrl: api.url,
    issue,
    ...(rules && stepsUnder(rules, state, byJobToken)),
  });
  // Some GitHub billing plans have no draft pull requests. The pending statuses still block the merge.
  const pull =
    open ??
    (await create(api, overview, body, !proved).catch((error: Error) => {
      if (!/draft/i.test(error.message)) throw error;
      return create(api, overview, body, false);
    }));
  if (pull.body !== body) await octokit.rest.pulls.update({ ...repo, pull_number: pull.number, body });
  if (proved && pull.isDraft) {
    await octokit.graphql(
      "mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }",
      { id: pull.id },
    );
  }
  return pull;
}

/** Merges exactly the proved head, by the first method that the repository allows. Returns why not, if GitHub refuses. */
export async function mergePull({ octokit, repo }: Api, pull: OpenPull, sha: string): Promise<string | undefined> {
  let refusal = "";
  for (const merge_method of ["merge", "squash", "rebase"] as const) {
    try {
      await octokit.rest.pulls.merge({ ...repo, pull_number: pull.number, sha, merge_method });
      return undefined;
    } catch (error) {
      if (httpStatusOf(error) !== 405 && httpStatusOf(error) !== 409) throw error;
      refusal ||= oneLine(messageOf(error));
    }
  }
  return `GitHub did not let Slicegate merge (${refusal}). It tries again after a review and at each sweep, or a person can merge.`;
}

/** The open pull request into the target, or else any open one. */
export function openPullOf(pulls: readonly Pull[], target: string): Pull | undefined {
  const open = pulls.filter(({ state }) => state === "OPEN");
  return open.find(({ baseRefName }) => baseRefName === target) ?? open[0];
}

/** The pull request that merged the branch's current head into the target. */
export const mergedPullOf = (pulls: readonly Pull[], { head, approved }: Overview["state"]): Pull | undefined =>
  pulls.find((pull) => pull.state === "MERGED" && pull.headRefOid === head && pull.baseRefName === approved.target);

export interface TargetResult {
  pull?: OpenPull;
  /** A problem that a person must fix, but that does not stop the work. */
  notice?: string;
  /** The proved head is merged, and delivery is not on record yet. */
  merged?: boolean;
}

async function syncPullAndMerge(
  context: IssueContext,
  { sealed: { record, lag } }: WakeResult,
  overview: Overview,
): Promise<TargetResult> {
  const { target, tracker, issue, pulls } = context;
  const { state, due } = overview;
  const targetName = state.approved.target;
  await syncStatuses(target, overview, `${tracker.url}/issues/${issue.number}`);
  if (mergedPullOf(pulls, state)) return { merged: due.do === "deliver" };
  const open = openPullOf(pulls, targetName);
  if (lag && state.head !== state.base) {
    const ref = recordRef(record.issue);
    const notice =
      `GitHub refused to move ${state.approved.branch}, so it lacks the latest work. That work is kept. ` +
      `If a workflow file changed on ${targetName}, Slicegate merges that in and pushes again. ` +
      `To push it yourself: \`git fetch origin ${ref} && git push origin ${state.head}:${branchRef(state.approved.branch)}\``;
    return { pull: open, notice };
  }
  if (state.head === state.base || (state.paused && !open)) return { pull: open };

  const pull = await syncPull(target, overview, open, {
    issue: `${targetsOtherRepository(context) ? tracker.name : ""}#${issue.number}`,
    byJobToken: !context.appToken,
  });
  await bestEffort(context, "Showing a review's findings", () => postReviewFindings(target, pull, record));
  await bestEffort(context, "Resolving answered findings", () => resolveAnsweredThreads(target, pull, state));
  if (pull.baseRefName !== targetName)
    return { pull, notice: `The pull request must go into ${targetName}. Change its base back.` };
  if (due.do !== "deliver" || !isProved(state) || !mergesItself(state)) return { pull };
  const notice = await mergePull(target, pull, due.commit);
  return { pull, notice, merged: !notice };
}

/** Makes the statuses and the pull request match the record, and merges where that is due. It never throws. */
export async function syncTarget(context: IssueContext, woken: WakeResult): Promise<TargetResult> {
  const { sealed, entriesBefore, leased, due } = woken;
  const state = replay(sealed.record);
  if (!state || !due) return {};
  if (state.delivered) return { pull: context.pulls.findLast((pull) => pull.state === "MERGED") };
  const open = openPullOf(context.pulls, state.approved.target);
  const hasOnlyLeased = leased.length > 0 && sealed.record.entries.length === entriesBefore + leased.length;
  if (hasOnlyLeased && open) return { pull: open };

  const overview = { ...overviewOf(sealed.record), due };
  return retryAfterRefresh(context, () => syncPullAndMerge(context, woken, overview)).catch((error: unknown) => ({
    pull: open,
    notice:
      error instanceof SetupError
        ? error.message
        : `The pull request or its statuses are not up to date (${messageOf(error)}). The next sweep tries again.`,
  }));
}
