import { Refusal } from "../http/errors.js";
import { setState } from "./issues.js";
import { markMerged } from "./pulls.js";
import { moveBranch } from "./refs.js";
import { violations } from "./rules.js";

const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)/gi;

function demandRules(issue, sha) {
  const broken = violations(issue, sha);
  if (broken.length > 0) throw new Refusal(405, `Repository rule violations found\n\n${broken.join("\n")}`);
}

/** The commit that the base would move to. */
function prepare(issue, { merge_method: method = "merge", sha, commit_title, commit_message }) {
  const { repo, pull, number } = issue;
  if (issue.state !== "open" || !pull.trialMerge) throw new Refusal(405, "Pull Request is not mergeable");
  if (pull.draft) throw new Refusal(405, "Pull Request is still a draft");
  if (sha && sha !== pull.headSha) throw new Refusal(409, "Head branch was modified. Review and try the merge again.");
  demandRules(issue, pull.headSha);

  const base = repo.git.tip(pull.base);
  const message = (title, body) => `${commit_title ?? title}\n\n${commit_message ?? body}`;
  if (method === "merge") {
    const title = `Merge pull request #${number} from ${pull.headRepo.owner}/${pull.head}`;
    return repo.git.merged(base, pull.headSha, message(title, issue.title));
  }
  if (method === "squash") {
    const log = repo.git.run("log", "--reverse", "--format=* %B", `${base}..${pull.headSha}`);
    return repo.git.merged(base, pull.headSha, message(`${issue.title} (#${number})`, log), [base]);
  }
  try {
    // Another committer makes new commits, as GitHub does even where it could fast-forward.
    return repo.git.build(pull.headSha, (git) => git("rebase", "--force-rebase", base));
  } catch {
    throw new Refusal(405, "This branch can't be rebased");
  }
}

function land(issue, by, commit) {
  const { repo, pull } = issue;
  const log = repo.git.run("log", "--format=%B", `${repo.git.tip(pull.base)}..${commit}`);
  markMerged(issue, by, commit);
  moveBranch(repo, by, pull.base, commit);
  // Closing keywords are not reliable for bots, so here they never work for one.
  if (pull.base === repo.defaultBranch && by.actor.type === "User") {
    for (const [, number] of `${issue.body}\n${log}`.matchAll(CLOSING_KEYWORD)) {
      if (repo.issues[number - 1]) setState(repo.issue(number), by, "closed");
    }
  }
  return commit;
}

export const mergePull = (issue, by, options) => land(issue, by, prepare(issue, options));

/** Makes the merge queue's commit. `land()` merges it, if its own statuses allow. */
export function enqueuePull(issue, by, options) {
  const { repo, pull } = issue;
  const sha = prepare(issue, options);
  const base_sha = repo.git.tip(pull.base);
  const ref = `refs/heads/gh-readonly-queue/${pull.base}/pr-${issue.number}-${base_sha}`;
  repo.git.run("update-ref", ref, sha);
  const merge_group = { head_sha: sha, head_ref: ref, base_sha, base_ref: `refs/heads/${pull.base}` };
  repo.github.events.raise(repo, by, "merge_group", { action: "checks_requested", merge_group }, { ref, sha });
  return {
    sha,
    land() {
      if (repo.git.tip(pull.base) !== base_sha) throw new Refusal(409, "The base moved: enqueue it again.");
      demandRules(issue, sha);
      repo.git.run("update-ref", "-d", ref);
      return land(issue, by, sha);
    },
  };
}
