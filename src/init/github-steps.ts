import { reviewsOwnFamily } from "../agents/family.js";
import type { Team } from "../agents/types.js";
import { describeObstacle, NEEDS_PLAN, rulesOn } from "../github/branch-rules.js";
import type { Api } from "../github/client/api.js";
import { STATUS_CONTEXTS } from "../github/outbound/commit-statuses.js";
import { STEP_LABELS } from "../github/outbound/step-label.js";
import { messageOf } from "../outcome.js";
import { labelRules, type Settings } from "../pipeline/config/settings.js";
import { byHand } from "./by-hand.js";
import {
  defaultTree,
  mayOpenPulls,
  missingLabels,
  rulesetsWithoutBypass,
  type Hosted,
  type Secrets,
} from "./hosted.js";
import { secretsOf } from "./team.js";
import { callerAmong, relayOf, workflowsIn } from "./workflows.js";

export type Confirm = (question: string) => Promise<boolean>;

export interface Steps {
  /** What was changed on GitHub. */
  done: string[];
  /** What is left to a person, in order. */
  todo: string[];
}

interface Offer {
  question: string;
  done: string;
  byHand: string;
  carryOut: () => Promise<unknown>;
}

const LABEL_COLOURS: Partial<Record<string, string>> = {
  waiting: "fbca04",
  refused: "d73a4a",
  escalated: "d93f0b",
  ready: "0e8a16",
  delivered: "8250df",
};

/** A review by the builder's own family never posts `slicegate/review`, so requiring that would block every merge. */
export const contextsFor = (team?: Team): string[] =>
  STATUS_CONTEXTS.filter((context) => !(team && reviewsOwnFamily(team) && context === "slicegate/review"));

async function labelsOffer(api: Api, settings: Settings): Promise<Offer | undefined> {
  const rules = labelRules(settings.labels);
  const wanted = [...rules.keys(), ...STEP_LABELS];
  const missing = await missingLabels(api, wanted).catch(() => wanted);
  if (missing.length === 0) return undefined;
  const carryOut = async (): Promise<void> => {
    for (const name of missing) {
      const pipeline = rules.get(name)?.pipeline;
      await api.octokit.rest.issues.createLabel({
        ...api.repo,
        name,
        color: pipeline ? "1d76db" : (LABEL_COLOURS[name.replace(/^.*:/, "")] ?? "c5def5"),
        description: pipeline ? `Starts Slicegate's ${pipeline} pipeline`.slice(0, 100) : "Set by Slicegate",
      });
    }
  };
  const starters = missing.filter((name) => rules.has(name));
  return {
    question: `Create Slicegate's labels in ${api.name}?`,
    done: "Created the labels.",
    byHand: byHand.labels(starters.length > 0 ? starters : missing),
    carryOut,
  };
}

async function pullsOffer(api: Api): Promise<Offer | undefined> {
  if (await mayOpenPulls(api).catch(() => false)) return undefined;
  return {
    question: `Allow GitHub Actions to create and approve pull requests in ${api.name}?`,
    done: "Allowed GitHub Actions to open pull requests.",
    byHand: byHand.pulls,
    carryOut: () =>
      api.octokit.rest.actions.setGithubActionsDefaultWorkflowPermissionsRepository({
        ...api.repo,
        can_approve_pull_request_reviews: true,
      }),
  };
}

// If the workflow cannot run, no status is posted, and only a bypass can merge the change that mends it. 5 is the admin role.
const ADMINS = [{ actor_type: "RepositoryRole" as const, actor_id: 5, bypass_mode: "pull_request" as const }];

const bypassOffer = ({ octokit, repo }: Api, { id, name }: { id: number; name: string }): Offer => ({
  question: `Let admins bypass the ruleset ${name} on pull requests, for when the workflow cannot run?`,
  done: `Let admins bypass the ruleset ${name} on pull requests.`,
  byHand: byHand.bypass(name),
  carryOut: () => octokit.rest.repos.updateRepoRuleset({ ...repo, ruleset_id: id, bypass_actors: ADMINS }),
});

function statusesOffer({ api, defaultBranch }: Hosted, contexts: readonly string[]): Offer {
  const parameters = {
    strict_required_status_checks_policy: false,
    required_status_checks: contexts.map((context) => ({ context })),
  };
  return {
    question: `Require Slicegate's statuses on ${defaultBranch}? It will then take changes only by pull request.`,
    done: `Required ${contexts.join(", ")} on ${defaultBranch}. It now takes changes only by pull request.`,
    byHand: byHand.statuses(defaultBranch, contexts),
    carryOut: () =>
      api.octokit.rest.repos.createRepoRuleset({
        ...api.repo,
        name: "Slicegate",
        target: "branch",
        enforcement: "active",
        bypass_actors: ADMINS,
        conditions: { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } },
        rules: [{ type: "required_status_checks", parameters }],
      }),
  };
}

function secretSteps(team: Team, set: readonly string[] = []): string[] {
  const missing = secretsOf(team).filter(({ name, needed }) => needed && !set.includes(name));
  return missing.length > 0 ? [byHand.secrets(missing.map(({ name }) => name))] : [];
}

export const stepsByHand = (settings: Settings, team: Team): string[] => [
  ...secretSteps(team),
  byHand.push,
  byHand.labels([...labelRules(settings.labels).keys()]),
  byHand.pulls,
  byHand.statuses("the default branch", contextsFor(team)),
];

/** Offers each change that GitHub still needs. One that is declined or refused is left to a person. */
export async function setUpGitHub(
  hosted: Hosted,
  { settings, team, secrets }: { settings: Settings; team: Team; secrets?: Secrets },
  confirm: Confirm,
): Promise<Steps> {
  const { api, defaultBranch } = hosted;
  const steps: Steps = { done: [], todo: secretSteps(team, secrets?.names) };
  const workflows = await workflowsIn(defaultTree(api)).catch(() => []);
  const caller = callerAmong(workflows);
  // Required any sooner, the statuses would keep out the very workflows that post them.
  const isPushed = caller !== undefined && relayOf(caller, workflows) !== undefined;
  const rules = await rulesOn(api, defaultBranch);
  const contexts = rules?.needsPlan ? [] : contextsFor(team).filter((context) => !rules?.required.includes(context));
  const unbypassed = rules ? await rulesetsWithoutBypass(api, rules).catch(() => []) : [];

  const offers = [
    await labelsOffer(api, settings),
    await pullsOffer(api),
    isPushed && contexts.length > 0 ? statusesOffer(hosted, contexts) : undefined,
    ...unbypassed.map((ruleset) => bypassOffer(api, ruleset)),
  ];
  for (const offer of offers.filter((each) => each !== undefined)) {
    if (!(await confirm(offer.question))) steps.todo.push(offer.byHand);
    else
      await offer.carryOut().then(
        () => steps.done.push(offer.done),
        (error: unknown) =>
          steps.todo.push(`${offer.byHand} GitHub refused to do it for this token: ${messageOf(error)}`),
      );
  }
  if (rules?.needsPlan) steps.todo.push(describeObstacle(NEEDS_PLAN));
  if (!isPushed) steps.todo.push(byHand.push);
  if (!isPushed && contexts.length > 0)
    steps.todo.push("Run `slicegate init` again, to require the statuses. Required now, they would block that push.");
  return steps;
}
