import { branchOf, GitRepository } from "../driver/git-repository.js";
import type { Sealed } from "../driver/world.js";
import { SetupError } from "../outcome.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import { connect, type Api } from "./api.js";
import { Remote } from "./remote.js";
import { isElsewhere, keyOf, type Host, type Site } from "./site.js";
import { readIssue, readPulls } from "./snapshot.js";

const NEEDS_APP =
  "Work in another repository needs a GitHub App that is installed there. Pass its `app-client-id`, its " +
  "`SLICEGATE_APP_PRIVATE_KEY` and the `app-repositories` to the Slicegate workflow.";

const APP_FAILED =
  "The GitHub App gave no token. Check `app-client-id` and `SLICEGATE_APP_PRIVATE_KEY`, and that the App is installed " +
  "here and in `app-repositories` with write access to contents, pull requests and statuses.";

/** With the App's token where there is one, so that its pushes and pull requests start the project's own CI. */
export function targetOf({ tracker, appToken, appFailed }: Host, name = tracker.name): Api {
  if (appFailed) throw new SetupError(APP_FAILED);
  if (appToken) return connect(name, appToken);
  if (name !== tracker.name) throw new SetupError(NEEDS_APP);
  return tracker;
}

export const repositoryOf = ({ store }: Host, { url, token }: Api, key: string): GitRepository =>
  new GitRepository(store, new Remote(store, url, token), key);

export const referralIn = ({ entries }: IssueRecord): string | undefined =>
  entries.findLast((entry) => entry.type === "referred")?.repository;

/** Finds an issue's record, in the tracker or in the repository that it refers to. */
export async function locate(host: Host, number: number): Promise<{ site: Site; sealed: Sealed }> {
  const own = repositoryOf(host, targetOf(host), String(number));
  const [sealed, snapshot] = await Promise.all([own.load(), readIssue(host.tracker, number, branchOf(String(number)))]);
  const referral = referralIn(sealed.record);
  const target = targetOf(host, referral);
  if (!referral) return { site: { ...host, ...snapshot, target, repository: own }, sealed };

  const repository = repositoryOf(host, target, keyOf({ ...host, target }, number));
  const pulls = await readPulls(target, branchOf(repository.issue));
  return { site: { ...host, issue: snapshot.issue, pulls, target, repository }, sealed: await repository.load() };
}

/** Reads the issue and its pull requests again. */
export async function refresh(site: Site): Promise<void> {
  const branch = branchOf(site.repository.issue);
  Object.assign(site, await readIssue(site.tracker, site.issue.number, branch));
  if (isElsewhere(site)) site.pulls = await readPulls(site.target, branch);
}
