import { Git } from "../git/git.js";
import { pushLfs } from "../git/lfs.js";
import { serverOrigin } from "../git/origin.js";
import { branchRef, recordRef } from "../git/refs.js";
import type { Store } from "../git/store.js";
import { retryOnServerError, type Api } from "../github/client/api.js";
import { readPulls } from "../github/client/queries.js";
import { Remote } from "../github/client/remote.js";
import { bestEffort } from "../github/outbound/best-effort.js";
import { mergedPullOf, openPullOf, syncPull, syncStatuses } from "../github/outbound/pull-request.js";
import { postReviewFindings } from "../github/outbound/review-findings.js";
import { findOnGitHub } from "../init/hosted.js";
import { SetupError } from "../outcome.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import { stateOf } from "../pipeline/replay/replay.js";
import { overviewOf } from "../views/overview.js";
import type { LocalRun } from "./run.js";

interface HandOver {
  /** Pushes the branch and its record, and shows them as the workflow would. */
  finish: LocalRun["finish"];
  url: () => string | undefined;
}

async function checkedApi(cwd: string, repo: string): Promise<Api> {
  const hosted = await findOnGitHub(new Git(cwd), repo);
  if (!("api" in hosted)) throw new SetupError(`--repo cannot be used. ${hosted.why} ${hosted.fix}`);
  if (!hosted.mayPush) throw new SetupError(`The token cannot push to ${repo}. Use one with write access.`);
  return hosted.api;
}

/** Pushes the branch and its record, unless that would lose a person's push or bring in commits that nobody reviewed. */
async function push(api: Api, store: Store, record: IssueRecord, seal: string): Promise<void> {
  const { approved, head, base } = stateOf(record);
  const remote = new Remote(store, api.url, api.token);
  const [sealRef, branch, target] = [recordRef(record.issue), branchRef(approved.branch), branchRef(approved.target)];
  const there = await remote.list([sealRef, branch, target]);
  const tip = there.get(target);
  if (tip) await remote.fetchOnto(tip, base);
  if (!tip || !(await store.git.isAncestor(base, tip)))
    throw new SetupError(`${api.name} lacks commits of your ${approved.target}. Push it, and run again.`);

  const pushed = there.get(branch);
  // The seal descends from every commit that the record knows, except a push with a secret.
  const wasSeen = record.entries.some((entry) => entry.type === "opened" && entry.opening.given === pushed);
  if (pushed && !wasSeen && !(await store.git.isAncestor(pushed, seal))) {
    throw new SetupError(
      `Someone has pushed to ${approved.branch} on GitHub. Fetch it into your branch of that name, and run again.`,
    );
  }
  const updates = [
    { ref: sealRef, from: there.get(sealRef), to: seal },
    { ref: branch, from: pushed, to: head },
  ];
  await pushLfs(store, serverOrigin(api.url, api.token), seal, [tip, ...there.values()]);
  if (!(await remote.swap(updates))) throw new SetupError(`${approved.branch} changed on GitHub just now. Run again.`);
}

/** Checks the token at once, so that a bad one costs no agent call. */
export async function handOverTo(cwd: string, repo: string): Promise<HandOver> {
  const api = await checkedApi(cwd, repo);
  let url: string | undefined;
  const finish: HandOver["finish"] = ({ store }, { sealed: { record, seal } }) =>
    retryOnServerError(async () => {
      const overview = overviewOf(record);
      const { state } = overview;
      if (state.head === state.base || !seal) return;
      if ([...state.lanes.values()].some(({ secrets }) => secrets))
        return console.error(`Nothing was pushed to ${repo}, since the branch holds a secret.`);
      const pulls = await readPulls(api, state.approved.branch);
      url = mergedPullOf(pulls, state)?.url;
      if (url) return;
      await push(api, store, record, seal);
      await syncStatuses(api, overview);
      const pull = await syncPull(api, overview, openPullOf(pulls, state.approved.target));
      url = pull.url;
      await bestEffort({ log: console.error }, "Showing a review's findings", () =>
        postReviewFindings(api, pull, record),
      );
    });
  return { finish, url: () => url };
}
