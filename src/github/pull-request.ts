import { SetupError } from "../outcome.js";
import { isProved } from "../pipeline/assembled.js";
import type { Verdict } from "../pipeline/results.js";
import { inline } from "../text/markdown.js";
import { clip, oneLine, short } from "../text/plain.js";
import type { Picture } from "../views/picture.js";
import { pullBody } from "../views/pull-body.js";
import { statusOf, type Api } from "./api.js";
import type { Pull } from "./snapshot.js";
import { allOf, haltedStatuses, notRequired, postStatuses, provedStatuses, statusesOf } from "./statuses.js";

export type OpenPull = Pick<Pull, "id" | "number" | "url" | "isDraft" | "body" | "baseRefName" | "reviews">;

const MAX_LINE_COMMENTS = 30;

async function create(
  { octokit, at }: Api,
  { state: { approved } }: Picture,
  body: string,
  draft: boolean,
): Promise<OpenPull> {
  const title = clip(oneLine(approved.title), 200);
  try {
    const { data } = await octokit.rest.pulls.create({
      ...at,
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
    if (statusOf(error) !== 403) throw error;
    throw new SetupError(
      'GitHub did not let Slicegate open the pull request. Under Settings, Actions, General, turn on "Allow GitHub Actions to ' +
        `create and approve pull requests", or open one from ${approved.branch} yourself. The work goes on meanwhile.`,
    );
  }
}

/** The head's statuses, those of a refused attempt, and those of merge queue commits. None carries over to another commit. */
export async function showStatuses(api: Api, picture: Picture, link?: string): Promise<void> {
  const { state, due } = picture;
  if (state.head !== state.base) await postStatuses(api, state.head, statusesOf(picture), link);
  const refused = due.do === "halt" ? due.halt : undefined;
  if (refused?.commit && refused.commit !== state.head && !state.bases.has(refused.commit)) {
    await postStatuses(api, refused.commit, haltedStatuses(state, refused), link);
  }
  for (const [commit, result] of state.queued) {
    await postStatuses(
      api,
      commit,
      result === "proved" ? provedStatuses(picture) : allOf("failure", result.reason, state),
      link,
    );
  }
}

/** Opens the pull request as a draft, keeps its body true, and marks it ready once its head is proved. */
export async function showPull(
  api: Api,
  picture: Picture,
  open: OpenPull | undefined,
  issue?: string,
): Promise<OpenPull> {
  const { octokit, at } = api;
  const { state } = picture;
  const proved = isProved(state);
  const unrequired = proved && !state.approved.campaign ? await notRequired(api, state.approved.target) : undefined;
  const body = pullBody(picture, { repositoryUrl: api.url, issue, unrequired });
  // Not every plan of GitHub has drafts. The pending statuses hold the merge all the same.
  const pull =
    open ??
    (await create(api, picture, body, !proved).catch((error: Error) => {
      if (!/draft/i.test(error.message)) throw error;
      return create(api, picture, body, false);
    }));
  if (pull.body !== body) await octokit.rest.pulls.update({ ...at, pull_number: pull.number, body });
  if (proved && pull.isDraft) {
    await octokit.graphql(
      "mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }",
      { id: pull.id },
    );
  }
  return pull;
}

/** Puts each verdict's findings on the lines of its commit, once. */
export async function showFindings({ octokit, at }: Api, pull: OpenPull, verdicts: readonly Verdict[]): Promise<void> {
  for (const { stage, commit, model, family, findings } of verdicts.filter((verdict) => verdict.findings.length > 0)) {
    const marker = `<!-- slicegate findings ${stage} ${commit} -->`;
    if (pull.reviews.some(({ body }) => body.startsWith(marker))) continue;
    const shown = findings
      .slice(0, MAX_LINE_COMMENTS)
      .map((finding) => ({ ...finding, body: `**${finding.severity}**: ${inline(clip(finding.message, 900))}` }));
    const post = (onLines: typeof shown): Promise<unknown> => {
      const rest = shown
        .filter((each) => !onLines.includes(each))
        .map(({ path, line, body }) => `- ${inline(clip([path, line].filter(Boolean).join(":"), 100))} ${body}`);
      return octokit.rest.pulls.createReview({
        ...at,
        pull_number: pull.number,
        commit_id: commit,
        event: "COMMENT",
        body: [
          marker,
          `What ${inline(stage)} (${inline(model ?? family ?? "")}) found in ${short(commit)}:`,
          "",
          ...rest,
        ].join("\n"),
        comments: onLines.map(({ path, line, body }) => ({ path: path!, line: line!, body })),
      });
    };
    // GitHub refuses the whole review if one line is not in the diff.
    await post(shown.filter(({ path, line }) => path && line)).catch((error: unknown) => {
      if (statusOf(error) !== 422) throw error;
      return post([]);
    });
  }
}

/** Merges exactly the proved head, by the first method that the repository allows. Returns why not, if GitHub refuses. */
export async function mergePull({ octokit, at }: Api, pull: OpenPull, sha: string): Promise<string | undefined> {
  let refusal = "";
  for (const merge_method of ["merge", "squash", "rebase"] as const) {
    try {
      await octokit.rest.pulls.merge({ ...at, pull_number: pull.number, sha, merge_method });
      return undefined;
    } catch (error) {
      if (statusOf(error) !== 405 && statusOf(error) !== 409) throw error;
      refusal ||= (error as Error).message;
    }
  }
  return `GitHub did not let Slicegate merge (${refusal}). A person has to merge it.`;
}
