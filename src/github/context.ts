import { BRANCHES, branchOf, GitRepository } from "../driver/git-repository.js";
import type { Sealed } from "../driver/repository.js";
import type { Store } from "../git/store.js";
import { SetupError } from "../outcome.js";
import type { Settings } from "../pipeline/config/settings.js";
import type { YamlFile } from "../pipeline/config/yaml-file.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import type { Tree } from "../tree.js";
import { connect, type Api } from "./client/api.js";
import type { MayWrite } from "./client/permissions.js";
import { readIssue, readPulls, type Issue, type Pull } from "./client/queries.js";
import { Remote } from "./client/remote.js";
import type { Run } from "./holder.js";
import { trialBranchIn } from "./trial-branch.js";

/** The tokens, inputs and run details of the job that runs the driver. */
export interface DriverContext {
  store: Store;
  /** The repository that holds the issues and the workflow, by `GITHUB_TOKEN`. */
  tracker: Api;
  /** The App's token, where one is set up. */
  appToken?: string;
  /** An App is set up, and gave no token. */
  appFailed?: boolean;
  mayWrite: MayWrite;
  /** The agent programs whose keys are set. */
  available: string[];
  run: Run;
  /** The file of the caller workflow, to dispatch. */
  workflow: string;
  defaultBranch: () => Promise<string>;
  /** The issue as the event that started this run shows it. */
  event?: { number: number; title: string; body: string; label?: string; sender: string; updatedAt: string };
  log: (line: string) => void;
}

/** The driver's context, with one issue and the repository that its work goes to. */
export interface IssueContext extends DriverContext {
  issue: Issue;
  pulls: Pull[];
  /** Where the record, the branch and the pull request are. Usually this is the tracker. */
  target: Api;
  repository: GitRepository;
}

export const targetsOtherRepository = ({ tracker, target }: Pick<IssueContext, "tracker" | "target">): boolean =>
  tracker.name.toLowerCase() !== target.name.toLowerCase();

/** In another repository the key names the tracker too, since a bare number would mean one of its own issues. */
export const recordKeyOf = (context: Pick<IssueContext, "tracker" | "target">, number: number): string =>
  targetsOtherRepository(context)
    ? `${context.tracker.name.toLowerCase().replace(/\W+/g, "-")}-issue-${number}`
    : String(number);

/** False for the record of a laptop, or of another repository's issue. */
export const isIssueKey = (key: string): boolean => /^\d+$/.test(key);

/** Set if the branch is named for an issue of this repository. */
export function issueKeyOf(branch: string): string | undefined {
  const key = branch.slice(BRANCHES.length);
  return branch.startsWith(BRANCHES) && isIssueKey(key) ? key : undefined;
}

export const issueNumberOf = (key: string): number => Number(/\d+$/.exec(key)?.[0]);

/** Starts a run that wakes the driver for an issue, or carries out the round of a ticket. Returns the run's id. */
export async function dispatch(driver: DriverContext, issue: number, ticket?: string): Promise<number | undefined> {
  const { octokit, repo } = driver.tracker;
  const { data } = await octokit.rest.actions.createWorkflowDispatch({
    ...repo,
    workflow_id: driver.workflow,
    ref: await driver.defaultBranch(),
    inputs: { issue: String(issue), ...(ticket && { ticket }) },
    return_run_details: true,
  });
  return (data as { workflow_run_id?: number } | undefined)?.workflow_run_id;
}

const NEEDS_APP =
  "Work in another repository needs a GitHub App that is installed there. Pass its `app-client-id`, its " +
  "`SLICEGATE_APP_PRIVATE_KEY` and the `app-repositories` to the Slicegate workflow.";

const APP_FAILED =
  "The GitHub App gave no token. Check `app-client-id` and `SLICEGATE_APP_PRIVATE_KEY`, and that the App is installed " +
  "here and in `app-repositories` with write access to contents, pull requests and statuses.";

/** Prefers the App's token, since pushes and pull requests by `GITHUB_TOKEN` do not start the project's own CI. */
export function connectTarget({ tracker, appToken, appFailed }: DriverContext, name = tracker.name): Api {
  if (appFailed) throw new SetupError(APP_FAILED);
  if (appToken) return connect(name, appToken);
  if (name !== tracker.name) throw new SetupError(NEEDS_APP);
  return tracker;
}

export const remoteOf = ({ store }: DriverContext, { url, token }: Api): Remote => new Remote(store, url, token);

export const repositoryOf = (driver: DriverContext, api: Api, key: string): GitRepository =>
  new GitRepository(driver.store, remoteOf(driver, api), key);

export const referralIn = ({ entries }: IssueRecord): string | undefined =>
  entries.findLast((entry) => entry.type === "referred")?.repository;

/** Finds an issue's record, in the tracker or in the repository that it refers to. */
export async function loadIssueContext(
  driver: DriverContext,
  number: number,
): Promise<{ context: IssueContext; sealed: Sealed }> {
  const own = repositoryOf(driver, connectTarget(driver), String(number));
  const [sealed, snapshot] = await Promise.all([
    own.load(),
    readIssue(driver.tracker, number, branchOf(String(number))),
  ]);
  const referral = referralIn(sealed.record);
  const target = connectTarget(driver, referral);
  if (!referral) return { context: { ...driver, ...snapshot, target, repository: own }, sealed };

  const repository = repositoryOf(driver, target, recordKeyOf({ ...driver, target }, number));
  const pulls = await readPulls(target, branchOf(repository.issue));
  return { context: { ...driver, issue: snapshot.issue, pulls, target, repository }, sealed: await repository.load() };
}

/** Reads the issue and its pull requests again. */
export async function refreshIssue(context: IssueContext): Promise<void> {
  const branch = branchOf(context.repository.issue);
  Object.assign(context, await readIssue(context.tracker, context.issue.number, branch));
  if (targetsOtherRepository(context)) context.pulls = await readPulls(context.target, branch);
}

export interface BranchTip {
  branch: string;
  commit: string;
  tree: Tree;
}

/** The default branch of a repository, as it is now. */
export async function defaultBranchTip(driver: DriverContext, api: Api): Promise<BranchTip> {
  const isTracker = api.name === driver.tracker.name;
  const branch = isTracker
    ? await driver.defaultBranch()
    : (await api.octokit.rest.repos.get(api.repo)).data.default_branch;
  return branchTip(driver, api, branch);
}

/** The branch that an issue with this body is to be built for. */
export function targetTip(context: IssueContext, body: string): Promise<BranchTip> {
  const trial = trialBranchIn(body);
  return trial ? branchTip(context, context.target, trial) : defaultBranchTip(context, context.target);
}

async function branchTip(driver: DriverContext, api: Api, branch: string): Promise<BranchTip> {
  const repository = repositoryOf(driver, api, "");
  const commit = await repository.tipOf(branch);
  if (!commit) throw new SetupError(`${api.name} has no commit on ${branch}. Push one first.`);
  await repository.refs.fetch([commit]);
  return { branch, commit, tree: driver.store.tree(commit) };
}

export async function trackerSettings(driver: DriverContext): Promise<YamlFile<Settings>> {
  const { loadSettings } = await import("../stages/ingest/load-settings.js");
  return loadSettings((await defaultBranchTip(driver, driver.tracker)).tree);
}
