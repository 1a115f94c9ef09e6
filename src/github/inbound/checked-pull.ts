// The pull request that an event is about, and who has approved it.
import { readFile } from "node:fs/promises";
import { z } from "zod";
import type { Range } from "../../check/range.js";
import { mergeBase } from "../../git/history.js";
import type { Store } from "../../git/store.js";
import { SetupError } from "../../outcome.js";
import type { Api } from "../client/api.js";
import { writeAccessChecker } from "../client/permissions.js";
import { Remote } from "../client/remote.js";
import { queuedPullOf } from "./event.js";
import { commandIn } from "./user-actions.js";

const sha = z.string().regex(/^[\da-f]{40,64}$/);
const pullSchema = z.object({
  number: z.int(),
  body: z.string().nullish(),
  head: z.object({ sha }),
  base: z.object({ sha }),
});
const eventSchema = z.object({
  pull_request: pullSchema.optional(),
  merge_group: z.object({ head_sha: sha, base_sha: sha, head_ref: z.string() }).optional(),
});

export type Pull = z.infer<typeof pullSchema>;

/** As other CI does, it takes GitHub's trial merge, so that the tests and the settings are those of today's base. */
async function rangeOfPull(store: Store, remote: Remote, { head, base }: Pull): Promise<Range> {
  const merge = sha.parse(process.env.GITHUB_SHA);
  await remote.fetch([merge]);
  const [onto, merged] = (await store.commit(merge))?.parents ?? [];
  if (onto && merged === head.sha) return { base: onto, head: merge };
  // A pull request with a conflict has no trial merge of its head.
  await remote.fetch([base.sha, head.sha], "shared");
  const shared = await mergeBase(store.git, base.sha, head.sha);
  if (!shared) throw new SetupError("The pull request shares no history with its base. Rebase it.");
  return { base: shared, head: head.sha };
}

/** The pull request, and the base and head to judge. Both commits are fetched into the store. */
export async function pullOfEvent(api: Api, store: Store): Promise<{ pull: Pull; range: Range }> {
  const event = eventSchema.parse(JSON.parse(await readFile(process.env.GITHUB_EVENT_PATH ?? "", "utf8")));
  const { merge_group: group } = event;
  const queued = queuedPullOf(group?.head_ref);
  const pull = queued
    ? pullSchema.parse((await api.octokit.rest.pulls.get({ ...api.repo, pull_number: queued })).data)
    : event.pull_request;
  if (!pull)
    throw new SetupError("This event has no pull request. Run on pull_request, pull_request_review and merge_group.");
  const remote = new Remote(store, api.url, api.token);
  const range = group ? { base: group.base_sha, head: group.head_sha } : await rangeOfPull(store, remote, pull);
  await remote.fetch([range.base, range.head]);
  return { pull, range };
}

/** A person with write access whose last word on this very head is an approval. */
export async function approverOf(api: Api, { number, head }: Pull): Promise<string | undefined> {
  const { octokit, repo } = api;
  const asked = { ...repo, pull_number: number, per_page: 100 };
  const reviews = (await octokit.paginate(octokit.rest.pulls.listReviews, asked)).filter(
    ({ commit_id: commit }) => commit === head.sha,
  );
  const comments = reviews.length > 0 ? await octokit.paginate(octokit.rest.pulls.listReviewComments, asked) : [];
  const approvers = new Set<string>();
  for (const { id, user, state, body } of reviews) {
    if (user?.type !== "User") continue;
    const texts = [body, ...comments.flatMap((comment) => (comment.pull_request_review_id === id ? comment.body : []))];
    const saysSo = state === "COMMENTED" && texts.some((text) => commandIn(text)?.word === "approve");
    if (state === "APPROVED" || saysSo) approvers.add(user.login);
    else if (state === "CHANGES_REQUESTED" || state === "DISMISSED") approvers.delete(user.login);
  }
  const mayWrite = writeAccessChecker(api);
  for (const login of approvers) if (await mayWrite({ __typename: "User", login })) return login;
  return undefined;
}
