import { NO_SETTINGS } from "../git/git.js";
import { messageOf } from "../outcome.js";
import { httpStatusOf, type Api, type Octokit } from "./client/api.js";
import { STATUS_CONTEXTS } from "./outbound/commit-statuses.js";

type Rule = Awaited<ReturnType<Octokit["rest"]["repos"]["getBranchRules"]>>["data"][number];

/** What GitHub enforces on one branch. */
export interface BranchRules {
  branch: string;
  rules: Rule[];
  /** The status checks that a ruleset or classic branch protection requires. */
  required: string[];
  /** A private repository on the Free plan, where no rule is enforced. */
  needsPlan?: boolean;
}

/** A rule that stops Slicegate's work, and what a person can do about it. */
export interface Obstacle {
  problem: string;
  fix: string;
}

/** The rulesets alone, so the branch need not exist. */
export async function rulesetsOn({ octokit, repo }: Api, branch: string): Promise<BranchRules> {
  try {
    const rules = await octokit.paginate(octokit.rest.repos.getBranchRules, { ...repo, branch, per_page: 100 });
    const checks = rules.flatMap((rule) =>
      rule.type === "required_status_checks" ? (rule.parameters?.required_status_checks ?? []) : [],
    );
    return { branch, rules, required: checks.map(({ context }) => context) };
  } catch (error) {
    if (httpStatusOf(error) !== 403 || !/Upgrade to GitHub/i.test(messageOf(error))) throw error;
    return { branch, rules: [], required: [], needsPlan: true };
  }
}

/** Undefined where the token cannot tell. */
export async function rulesOn(api: Api, branch: string): Promise<BranchRules | undefined> {
  try {
    const found = await rulesetsOn(api, branch);
    const { protection } = (await api.octokit.rest.repos.getBranch({ ...api.repo, branch })).data;
    const classic = found.needsPlan ? [] : (protection.required_status_checks?.contexts ?? []);
    return { ...found, required: [...new Set([...found.required, ...classic])] };
  } catch {
    return undefined;
  }
}

export const unrequiredStatuses = ({ required }: BranchRules): string[] =>
  STATUS_CONTEXTS.filter((context) => !required.includes(context));

export const NEEDS_PLAN: Obstacle = {
  problem: "GitHub enforces no rules in a private repository on the Free plan, so nothing stops an unproved merge.",
  fix: "Upgrade to GitHub Pro or Team, or make the repository public.",
};

interface Pattern {
  operator: "starts_with" | "ends_with" | "contains" | "regex";
  pattern: string;
  negate?: boolean;
}

function allows({ operator, pattern, negate = false }: Pattern, text: string): boolean {
  const matches = {
    starts_with: () => text.startsWith(pattern),
    ends_with: () => text.endsWith(pattern),
    contains: () => text.includes(pattern),
    // GitHub's dialect sets this flag inside the pattern.
    regex: () => new RegExp(pattern.replace("(?i)", ""), pattern.includes("(?i)") ? "i" : "").test(text),
  };
  return matches[operator]() !== negate;
}

const EMAIL = NO_SETTINGS.GIT_AUTHOR_EMAIL;

/** What keeps Slicegate's commits off a branch, whether they are pushed or merged. */
function commitObstacles({ branch, rules }: BranchRules): Obstacle[] {
  return rules.flatMap((rule): Obstacle[] => {
    if (rule.type === "required_signatures") {
      const fix =
        'Under Settings, Rules, Rulesets, turn off "Require signed commits" for that branch, or merge with a bypass.';
      return [{ problem: `${branch} requires signed commits, and Slicegate's are not signed.`, fix }];
    }
    const isAboutEmail = rule.type === "commit_author_email_pattern" || rule.type === "committer_email_pattern";
    if (!isAboutEmail || !rule.parameters || allows(rule.parameters, EMAIL)) return [];
    const fix = `Under Settings, Rules, Rulesets, "Restrict commit metadata", allow ${EMAIL}.`;
    return [{ problem: `${branch} takes no commits from Slicegate's e-mail address.`, fix }];
  });
}

/** What stops a push to one of Slicegate's own branches. */
export function pushObstacles(found: BranchRules): Obstacle[] {
  const { branch, rules } = found;
  const fix =
    "Under Settings, Rules, Rulesets, exclude the pattern `slicegate/**/*` from that ruleset's target branches.";
  const problems = rules.flatMap((rule) => {
    if (rule.type === "branch_name_pattern" && rule.parameters && !allows(rule.parameters, branch))
      return `A rule on branch names does not allow ${branch}.`;
    const barsPushes = ["creation", "update", "pull_request", "required_status_checks"].includes(rule.type);
    return barsPushes ? `The rule "${rule.type}" keeps Slicegate from pushing to ${branch}.` : [];
  });
  return [...commitObstacles(found).map(({ problem }) => problem), ...problems].map((problem) => ({ problem, fix }));
}

/** What stops the merge of a proved pull request. `byJobToken` is set where no App or person opens it. */
export function mergeObstacles(found: BranchRules, byJobToken: boolean): Obstacle[] {
  const checks = found.required.filter((context) => !context.startsWith("slicegate/"));
  const heldChecks = {
    problem: `${found.branch} requires ${checks.join(", ")}, and GitHub holds the workflows of a pull request that GITHUB_TOKEN opened.`,
    fix: 'Press "Approve workflows to run" on the pull request. With a GitHub App as `app-client-id`, they start by themselves.',
  };
  return [...commitObstacles(found), ...(byJobToken && checks.length > 0 ? [heldChecks] : [])];
}

export function conversationsObstacle({ branch, rules }: BranchRules): Obstacle | undefined {
  if (!rules.some((rule) => rule.type === "pull_request" && rule.parameters?.required_review_thread_resolution))
    return undefined;
  return {
    problem: `${branch} requires conversations to be resolved, and each note of the reviewer on a line opens one.`,
    fix: 'Reply to each note, or press "Resolve conversation".',
  };
}

export const describeObstacle = ({ problem, fix }: Obstacle): string => `${problem} ${fix}`;
