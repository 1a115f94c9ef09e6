import type { Team } from "../agents/types.js";
import { branchOf } from "../driver/git-repository.js";
import {
  conversationsObstacle,
  describeObstacle,
  mergeObstacles,
  NEEDS_PLAN,
  pushObstacles,
  rulesetsOn,
  type BranchRules,
} from "../github/branch-rules.js";
import { ifFound, type Api } from "../github/client/api.js";
import { byHand } from "../init/by-hand.js";
import { contextsFor } from "../init/github-steps.js";
import { rulesetsWithoutBypass, type Hosted } from "../init/hosted.js";
import { usesApp, type Caller } from "../init/workflows.js";
import type { Settings } from "../pipeline/config/settings.js";
import { failed, ok, OR_INIT, type Diagnosis } from "./check.js";

export async function checkStatuses(
  { api, defaultBranch }: Hosted,
  rules: BranchRules,
  team?: Team,
): Promise<Diagnosis> {
  const { branch, required, needsPlan } = rules;
  if (needsPlan) return failed(NEEDS_PLAN.problem, NEEDS_PLAN.fix);
  const orInit = branch === defaultBranch ? ` ${OR_INIT}` : "";
  const wanted = contextsFor(team);
  const missing = wanted.filter((context) => !required.includes(context));
  if (missing.length > 0) {
    const detail = `${branch} does not require ${missing.join(", ")}, so nothing stops an unproved merge.`;
    return failed(detail, `${byHand.statuses(branch, missing)}${orInit}`);
  }
  const [unbypassed] = await rulesetsWithoutBypass(api, rules);
  if (!unbypassed) return ok(`${branch} requires ${wanted.join(", ")}.`);
  const detail = `Nobody may bypass the ruleset ${unbypassed.name}, so nothing can be merged while the workflow cannot run.`;
  return failed(detail, `${byHand.bypass(unbypassed.name)}${orInit}`);
}

/** Classic branch protection has two of the same rules. Only an admin may read them. */
async function withClassicRules({ octokit, repo }: Api, found: BranchRules): Promise<BranchRules> {
  const reading = ifFound(octokit.rest.repos.getBranchProtection({ ...repo, branch: found.branch }));
  const classic = (await reading.catch(() => undefined))?.data;
  const rules = [
    classic?.required_signatures?.enabled && { type: "required_signatures" },
    classic?.required_conversation_resolution?.enabled && {
      type: "pull_request",
      parameters: { required_review_thread_resolution: true },
    },
  ];
  return { ...found, rules: [...found.rules, ...(rules.filter(Boolean) as BranchRules["rules"])] };
}

/** The repository's other rules, on Slicegate's own branches and on the target. */
export async function checkRules(
  { api }: Hosted,
  rulesets: BranchRules,
  caller?: Caller,
  settings?: Settings,
): Promise<Diagnosis> {
  const target = await withClassicRules(api, rulesets);
  const obstacles = [
    ...pushObstacles(await rulesetsOn(api, branchOf("1"))),
    ...mergeObstacles(target, !usesApp(caller)),
  ];
  const conversations = conversationsObstacle(target);
  // A person who merges can resolve them as they read. Slicegate's own merge would wait for ever.
  if (conversations && settings?.autonomy === "autonomous")
    obstacles.push({ ...conversations, fix: `${conversations.fix} For merges with no person, turn that rule off.` });
  const lines = (key: "problem" | "fix"): string => [...new Set(obstacles.map((each) => each[key]))].join("\n");
  if (obstacles.length > 0) return failed(lines("problem"), lines("fix"));
  return ok(conversations ? describeObstacle(conversations) : "No rule keeps Slicegate's commits out.");
}
