import { NO_COMMIT } from "../git/bare.js";
import { announce, setState } from "./issues.js";
import { followHead, markMerged, openPulls, tryMerge } from "./pulls.js";

export function moveBranch(repo, by, branch, after) {
  const ref = `refs/heads/${branch}`;
  const before = repo.git.tip(branch) ?? NO_COMMIT;
  repo.git.run("update-ref", ref, after);
  refMoved(repo, by, { ref, before, after });
}

/** What follows from a push. Refs other than branches and tags raise nothing. */
export function refMoved(repo, by, { ref, before, after }) {
  if (!/^refs\/(heads|tags)\//.test(ref)) return;
  const [created, deleted] = [before === NO_COMMIT, after === NO_COMMIT];
  const forced = !created && !deleted && !repo.git.contains(after, before);
  const head_commit = deleted ? null : { id: after, message: repo.git.run("log", "-1", "--format=%B", after) };
  const payload = { ref, before, after, created, deleted, forced, head_commit, pusher: { name: by.actor.login } };
  repo.github.events.raise(repo, by, "push", payload, { ref, sha: deleted ? undefined : after });

  for (const issue of [repo, repo.parent].filter(Boolean).flatMap(openPulls)) {
    const { pull } = issue;
    const isHead = pull.headRepo === repo && ref === `refs/heads/${pull.head}`;
    const isBase = issue.repo === repo && ref === `refs/heads/${pull.base}`;
    if (!isHead && !isBase) continue;
    if (deleted) setState(issue, by, "closed");
    else if (isHead) {
      followHead(issue);
      if (issue.repo.git.contains(pull.baseSha, after)) setState(issue, by, "closed");
      else announce(issue, by, "synchronize", { before, after });
    } else if (repo.git.contains(after, pull.headSha)) markMerged(issue, by, after);
    else tryMerge(issue);
  }
}
