import { invalid, Refusal } from "../http/errors.js";
import { addIssue, announce, setState } from "./issues.js";

export function openPull(repo, by, { head: label, base, draft = false, ...text }) {
  if (by.kind === "job" && !repo.actionsMayCreatePulls) {
    throw new Refusal(403, "GitHub Actions is not permitted to create or approve pull requests.");
  }
  const [head, owner = repo.owner] = label.split(":").reverse();
  const headRepo = repo.github.findRepo(`${owner}/${repo.name}`);
  if (!headRepo?.git.tip(head)) throw invalid("head is invalid", { field: "head", code: "invalid" });
  if (!repo.git.tip(base)) throw invalid("base is invalid", { field: "base", code: "invalid" });
  const same = ({ pull }) => pull.headRepo === headRepo && pull.head === head && pull.base === base;
  if (openPulls(repo).some(same)) throw invalid(`A pull request already exists for ${owner}:${head}.`);
  const headSha = headOf(repo, { headRepo, head });
  if (repo.git.contains(repo.git.tip(base), headSha)) throw invalid(`No commits between ${base} and ${head}`);
  if (!repo.git.ask("merge-base", repo.git.tip(base), headSha)) {
    throw invalid(`The ${head} branch has no history in common with ${base}`);
  }

  const issue = addIssue(repo, by, text);
  issue.pull = { headRepo, head, base, draft, reviews: [], threads: [], mergedAt: null };
  followHead(issue);
  announce(issue, by, "opened");
  return issue;
}

export const openPulls = (repo) => repo.pulls.filter((issue) => issue.state === "open");

function headOf(repo, { headRepo, head }) {
  return headRepo === repo ? repo.git.tip(head) : repo.git.take(headRepo.git.path, `refs/heads/${head}`);
}

/** As on GitHub, `baseSha` is noted when the head moves, and goes stale when only the base does. */
export function followHead(issue) {
  const { repo, pull } = issue;
  pull.headSha = headOf(repo, pull);
  pull.baseSha = repo.git.tip(pull.base);
  repo.git.run("update-ref", `refs/pull/${issue.number}/head`, pull.headSha);
  tryMerge(issue);
}

export function tryMerge({ repo, pull, number }) {
  const base = repo.git.tip(pull.base);
  pull.trialMerge = repo.git.merged(base, pull.headSha, `Merge ${pull.headSha} into ${base}`);
  if (pull.trialMerge) repo.git.run("update-ref", `refs/pull/${number}/merge`, pull.trialMerge);
}

export function setDraft(issue, by, draft) {
  if (issue.state !== "open") throw new Refusal(422, "Pull request is closed");
  if (issue.pull.draft === draft) return;
  issue.pull.draft = draft;
  announce(issue, by, draft ? "converted_to_draft" : "ready_for_review");
}

export function setBase(issue, by, base) {
  const from = issue.pull.base;
  if (base === from) return;
  if (!issue.repo.git.tip(base)) throw invalid(`Proposed base branch '${base}' was not found`);
  issue.pull.base = base;
  followHead(issue);
  announce(issue, by, "edited", { changes: { base: { ref: { from } } } });
}

/** Closes or reopens an issue or a pull request. */
export function changeState(issue, by, state, reason = undefined) {
  const { pull } = issue;
  if (pull && state === "open" && issue.state === "closed") {
    if (pull.mergedAt || !pull.headRepo.git.tip(pull.head)) throw invalid("state cannot be changed");
    followHead(issue);
  }
  setState(issue, by, state, reason);
}

export function markMerged(issue, by, mergeCommit) {
  Object.assign(issue.pull, { mergeCommit, mergedBy: by.actor, mergedAt: issue.repo.github.clock.now() });
  setState(issue, by, "closed");
}
