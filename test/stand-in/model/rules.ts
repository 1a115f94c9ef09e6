import picomatch from "picomatch";
import { invalid } from "../http/errors.js";
import { hasRole } from "./access.js";

export function addRuleset(repo, fields) {
  if (repo.rulesets.some(({ name }) => name === fields.name)) throw invalid("Name must be unique");
  const ruleset = { id: repo.github.nextId(), source_type: "Repository", source: repo.fullName, ...fields };
  repo.rulesets.push(ruleset);
  return ruleset;
}

export function rulesFor(repo, branch) {
  const matches = (pattern) =>
    pattern === "~ALL" ||
    (pattern === "~DEFAULT_BRANCH" ? branch === repo.defaultBranch : picomatch(pattern)(`refs/heads/${branch}`));
  const covers = ({ include = [], exclude = [] } = {}) => include.some(matches) && !exclude.some(matches);
  return repo.rulesets
    .filter((set) => set.enforcement === "active" && set.target === "branch" && covers(set.conditions?.ref_name))
    .flatMap(({ id, source, source_type, rules }) =>
      rules.map((rule) => ({ ...rule, ruleset_id: id, ruleset_source: source, ruleset_source_type: source_type })),
    );
}

/** The branches that take changes only through a pull request. */
export function protectedRefs(repo) {
  if (repo.rulesets.length === 0) return [];
  const guards = ({ type }) => type === "required_status_checks" || type === "pull_request";
  const guarded = repo.git.branches().filter((branch) => rulesFor(repo, branch).some(guards));
  return guarded.map((branch) => `refs/heads/${branch}`);
}

/** A regular expression for the refs that take only signed commits. They need not exist yet. */
export const signedRefs = (repo) =>
  repo.rulesets
    .filter(
      ({ enforcement, rules }) => enforcement === "active" && rules.some(({ type }) => type === "required_signatures"),
    )
    .flatMap(({ conditions }) => conditions.ref_name.include)
    .map((pattern) =>
      pattern
        .replace("~ALL", "refs/heads/*")
        .replace("~DEFAULT_BRANCH", `refs/heads/${repo.defaultBranch}`)
        .replace(/\*[*/]*/g, ".*"),
    )
    .join("|");

/** Why the base's rules keep a pull request out, judged by the statuses on `sha`. */
export function violations({ repo, pull }, sha) {
  return rulesFor(repo, pull.base).flatMap(({ type, parameters }) => {
    if (type === "required_status_checks") return missingStatuses(repo, pull, sha, parameters);
    if (type === "required_signatures") return ["Commits must have verified signatures."];
    if (type !== "pull_request") return [];
    const isUnresolved =
      parameters.required_review_thread_resolution && pull.threads.some(({ isResolved }) => !isResolved);
    return [...missingReviews(repo, pull, parameters), ...(isUnresolved ? ["A conversation must be resolved."] : [])];
  });
}

const isBehind = (repo, pull, sha, parameters) =>
  parameters?.strict_required_status_checks_policy && !repo.git.contains(sha, repo.git.tip(pull.base));

/** GitHub works it out only once it is asked, and again after the head or the base has moved. */
export function mergeStateOf(issue) {
  const { repo, pull } = issue;
  const [asked, now] = [pull.mergeStateFor, `${pull.headSha} ${repo.git.tip(pull.base)}`];
  pull.mergeStateFor = now;
  if (asked !== now) return "UNKNOWN";
  if (!pull.trialMerge) return "DIRTY";
  if (rulesFor(repo, pull.base).some(({ parameters }) => isBehind(repo, pull, pull.headSha, parameters)))
    return "BEHIND";
  return violations(issue, pull.headSha).length > 0 ? "BLOCKED" : "CLEAN";
}

export function reviewDecisionOf({ repo, pull }) {
  const rules = rulesFor(repo, pull.base).filter(({ type }) => type === "pull_request");
  const [missing] = rules.flatMap(({ parameters }) => missingReviews(repo, pull, parameters));
  if (missing) return missing.includes("requested changes") ? "CHANGES_REQUESTED" : "REVIEW_REQUIRED";
  return rules.length > 0 ? "APPROVED" : null;
}

function missingStatuses(repo, pull, sha, parameters) {
  const passed = repo.statusesOn(sha).filter(({ state }) => state === "success");
  const missing = parameters.required_status_checks
    .filter(({ context }) => !passed.some((status) => status.context.toLowerCase() === context.toLowerCase()))
    .map(({ context }) => `Required status check "${context}" is expected.`);
  const stale = isBehind(repo, pull, sha, parameters);
  return stale ? [...missing, "The head branch is not up to date with the base branch."] : missing;
}

function missingReviews(repo, pull, { required_approving_review_count: needed }) {
  const counted = pull.reviews.filter(({ state, author }) => state !== "COMMENTED" && hasRole(repo, author, "write"));
  const verdicts = [...new Map(counted.map(({ author, state }) => [author, state])).values()];
  if (verdicts.includes("CHANGES_REQUESTED")) return ["A reviewer with write access requested changes."];
  return verdicts.length < needed ? [`At least ${needed} approving review is required.`] : [];
}
