// The shapes that REST answers and event payloads share.

export const nodeId = (type, id) => `${type}_${id}`;

export const userJson = ({ login, id, type }) => ({ login, id, node_id: nodeId(type, id), type });

export const repoJson = (repo) => ({
  id: repo.id,
  node_id: nodeId("R", repo.id),
  name: repo.name,
  full_name: repo.fullName,
  owner: { login: repo.owner, type: "Organization" },
  private: repo.private,
  visibility: repo.private ? "private" : "public",
  fork: Boolean(repo.parent),
  default_branch: repo.defaultBranch,
  html_url: repo.url,
  clone_url: `${repo.url}.git`,
  allow_merge_commit: true,
  allow_squash_merge: true,
  allow_rebase_merge: true,
});

export const issueUrl = (issue) => `${issue.repo.url}/${issue.pull ? "pull" : "issues"}/${issue.number}`;

export function association(repo, actor) {
  return repo.roles.has(actor.login) && actor.type === "User" ? "COLLABORATOR" : "NONE";
}

const topicJson = (issue) => ({
  id: issue.id,
  node_id: nodeId(issue.pull ? "PR" : "I", issue.id),
  number: issue.number,
  title: issue.title,
  body: issue.body || null,
  state: issue.state,
  user: userJson(issue.author),
  author_association: association(issue.repo, issue.author),
  labels: issue.labels.map((label) => ({ ...label })),
  comments: issue.comments.length,
  html_url: issueUrl(issue),
  created_at: issue.createdAt,
  updated_at: issue.updatedAt,
  closed_at: issue.closedAt,
});

export const issueJson = (issue) => ({
  ...topicJson(issue),
  state_reason: issue.stateReason,
  ...(issue.pull && { pull_request: { html_url: issueUrl(issue), merged_at: issue.pull.mergedAt } }),
});

export const commentJson = (comment) => ({
  id: comment.id,
  node_id: nodeId("IC", comment.id),
  body: comment.body,
  user: userJson(comment.author),
  author_association: association(comment.issue.repo, comment.author),
  html_url: `${issueUrl(comment.issue)}#issuecomment-${comment.id}`,
  created_at: comment.createdAt,
  updated_at: comment.lastEditedAt ?? comment.createdAt,
});

const sideJson = (repo, ref, sha) => ({ label: `${repo.owner}:${ref}`, ref, sha, repo: repoJson(repo) });

/** A pull request as a list shows it, without `merged`. */
export const pullSummaryJson = ({ pull, ...issue }) => ({
  ...topicJson({ pull, ...issue }),
  draft: pull.draft,
  head: sideJson(pull.headRepo, pull.head, pull.headSha),
  base: sideJson(issue.repo, pull.base, pull.baseSha),
  merged_at: pull.mergedAt,
  // Until the merge this is a trial merge, which is on no branch.
  merge_commit_sha: pull.mergeCommit ?? pull.trialMerge ?? null,
});

export const pullJson = (issue) => ({
  ...pullSummaryJson(issue),
  merged: Boolean(issue.pull.mergedAt),
  merged_by: issue.pull.mergedBy ? userJson(issue.pull.mergedBy) : null,
  mergeable: issue.state === "open" ? Boolean(issue.pull.trialMerge) : null,
});

export const reviewJson = (review) => ({
  id: review.id,
  node_id: nodeId("PRR", review.id),
  user: userJson(review.author),
  author_association: association(review.issue.repo, review.author),
  body: review.body,
  state: review.state,
  commit_id: review.commit,
  html_url: `${issueUrl(review.issue)}#pullrequestreview-${review.id}`,
  submitted_at: review.submittedAt,
});

export function runJson(run) {
  const { repo, workflow, event } = run;
  const pull = event.payload.pull_request;
  const headRepository = pull?.head.repo ?? repoJson(repo);
  const { number, id, head, base } = pull ?? {};
  return {
    id: run.id,
    name: workflow.name,
    path: workflow.path,
    workflow_id: repo.github.idOf(`${repo.fullName}/${workflow.path}`),
    event: event.name,
    status: run.status,
    conclusion: run.conclusion,
    run_number: run.number,
    run_attempt: run.attempt,
    head_sha: head?.sha ?? event.sha,
    head_branch: head?.ref ?? event.ref.replace(/^refs\/\w+\//, ""),
    // GitHub leaves this empty for forks, and once the pull request is closed.
    pull_requests: pull?.state === "open" && headRepository.id === repo.id ? [{ number, id, head, base }] : [],
    actor: userJson(event.by.actor),
    triggering_actor: userJson(event.by.actor),
    repository: repoJson(repo),
    head_repository: headRepository,
    html_url: `${repo.url}/actions/runs/${run.id}`,
    created_at: run.createdAt,
    updated_at: run.updatedAt,
  };
}
