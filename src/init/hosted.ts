import { z } from "zod";
import type { Git } from "../git/git.js";
import type { BranchRules } from "../github/branch-rules.js";
import { connect, ifFound, type Api } from "../github/client/api.js";
import { STATUS_CONTEXTS } from "../github/outbound/commit-statuses.js";
import { messageOf, SetupError } from "../outcome.js";
import type { Tree } from "../tree.js";
import { WORKFLOWS } from "./workflows.js";

/** The project on GitHub. */
export interface Hosted {
  api: Api;
  defaultBranch: string;
  inOrganization: boolean;
  isPrivate: boolean;
  mayPush: boolean;
}

/** Why GitHub cannot be asked. */
export interface Unreached {
  why: string;
  fix: string;
}

const NAME = /^[\w-]+\/[\w.-]+$/;

/** A remote on another host may share its name with a stranger's repository on GitHub, so it does not count. */
async function nameOfOrigin(git: Git): Promise<string | undefined> {
  const remote = (await git.attempt(["remote", "get-url", "origin"])).stdout.toString().trim();
  const url = remote.includes("://") ? remote : `ssh://${remote.replace(/:\/?/, "/")}`;
  if (!URL.canParse(url)) return undefined;
  const { hostname, pathname } = new URL(url);
  const server = new URL(process.env.GITHUB_SERVER_URL ?? "https://github.com").hostname;
  const name = pathname.replace(/^\/|(\.git)?\/?$/g, "");
  return hostname.toLowerCase().replace(/^(ssh|www)\./, "") === server && NAME.test(name) ? name : undefined;
}

export async function findOnGitHub(git: Git, repo?: string): Promise<Hosted | Unreached> {
  if (repo !== undefined && !NAME.test(repo)) throw new SetupError("Give --repo as OWNER/REPO.");
  const name = repo ?? (await nameOfOrigin(git));
  const token = (process.env.GH_TOKEN || process.env.GITHUB_TOKEN)?.trim();
  if (!token) return { why: "No GitHub token is set.", fix: 'Run it again after: export GH_TOKEN="$(gh auth token)"' };
  if (!name) return { why: "There is no remote named origin on GitHub.", fix: "Give --repo OWNER/REPO." };
  const api = connect(name, token);
  try {
    const { data } = await api.octokit.rest.repos.get(api.repo);
    return {
      api,
      defaultBranch: data.default_branch,
      inOrganization: data.owner.type === "Organization",
      isPrivate: data.private,
      mayPush: data.permissions?.push !== false,
    };
  } catch (error) {
    return { why: `The token cannot read ${name} (${messageOf(error)}).`, fix: "Check the name and the token." };
  }
}

const file = z.object({ content: z.string() });
const folder = z.array(z.object({ path: z.string() }));

/** Undefined where there is no such path. */
export const contentOf = async ({ octokit, repo }: Api, path: string, ref?: string): Promise<unknown> =>
  (await ifFound(octokit.rest.repos.getContent({ ...repo, path, ref })))?.data;

/** The default branch, as far as the settings and workflows need it: of its paths, only the workflows are listed. */
export function defaultTree(api: Api): Tree {
  return {
    paths: async () => folder.safeParse(await contentOf(api, WORKFLOWS)).data?.map(({ path }) => path) ?? [],
    has: async (path) => (await contentOf(api, path)) !== undefined,
    read: async (path) => {
      const { data } = file.safeParse(await contentOf(api, path));
      return data && new TextDecoder().decode(Buffer.from(data.content, "base64"));
    },
  };
}

export interface Secrets {
  /** In upper case. */
  names: string[];
  /** False where the token could not list them all. */
  complete: boolean;
}

export async function secretsOn({ api: { octokit, repo }, inOrganization }: Hosted): Promise<Secrets> {
  const { listRepoSecrets, listRepoOrganizationSecrets } = octokit.rest.actions;
  const query = { ...repo, per_page: 100 };
  const lists = await Promise.allSettled([
    octokit.paginate(listRepoSecrets, query),
    inOrganization ? octokit.paginate(listRepoOrganizationSecrets, query) : [],
  ]);
  return {
    names: lists
      .flatMap((list) => (list.status === "fulfilled" ? list.value : []))
      .map(({ name }) => name.toUpperCase()),
    complete: lists.every(({ status }) => status === "fulfilled"),
  };
}

export async function missingLabels({ octokit, repo }: Api, wanted: readonly string[]): Promise<string[]> {
  const labels = await octokit.paginate(octokit.rest.issues.listLabelsForRepo, { ...repo, per_page: 100 });
  return wanted.filter((name) => !labels.some((label) => label.name.toLowerCase() === name.toLowerCase()));
}

export const mayOpenPulls = async ({ octokit, repo }: Api): Promise<boolean> =>
  (await octokit.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo)).data
    .can_approve_pull_request_reviews;

/** The rulesets that require Slicegate's statuses, and that nobody may bypass. Only an admin is shown who may. */
export async function rulesetsWithoutBypass(
  { octokit, repo }: Api,
  { rules }: BranchRules,
): Promise<{ id: number; name: string }[]> {
  const requiring = rules.filter(
    (rule) =>
      rule.type === "required_status_checks" &&
      rule.parameters?.required_status_checks.some(({ context }) => STATUS_CONTEXTS.includes(context)),
  );
  const ids = [...new Set(requiring.flatMap(({ ruleset_id }) => ruleset_id ?? []))];
  const rulesets = await Promise.all(
    ids.map((ruleset_id) => octokit.rest.repos.getRepoRuleset({ ...repo, ruleset_id })),
  );
  return rulesets.map(({ data }) => data).filter(({ bypass_actors }) => bypass_actors?.length === 0);
}
