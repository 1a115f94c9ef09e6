// Each function gives the fields of one type of the schema. A field that is not here is an error.
import { NotImplemented, Refusal } from "../http/errors.js";
import { demand } from "../model/access.js";
import { findLabel } from "../model/issues.js";
import { association, issueUrl, nodeId } from "../model/json.js";
import { setDraft } from "../model/pulls.js";
import { mergeStateOf, reviewDecisionOf } from "../model/rules.js";
import { connection } from "./connection.js";

const TIMELINE = {
  LABELED_EVENT: "LabeledEvent",
  UNLABELED_EVENT: "UnlabeledEvent",
  CLOSED_EVENT: "ClosedEvent",
  REOPENED_EVENT: "ReopenedEvent",
  RENAMED_TITLE_EVENT: "RenamedTitleEvent",
};

// Unlike REST, GraphQL gives a bot's login without "[bot]".
const actorNode = (actor) => actor && { __typename: actor.type, login: actor.login.replace("[bot]", "") };
const commitNode = (oid) => (oid ? { __typename: "Commit", oid } : null);
const labelNode = ({ id, name, color, description }) => ({ id: nodeId("LA", id), name, color, description });
const stateOf = (issue) => (issue.pull?.mergedAt ? "MERGED" : issue.state.toUpperCase());

function resolved(thing, what) {
  if (!thing) throw new Refusal(404, `Could not resolve to ${what}.`);
  return thing;
}

const writtenNode = (type, item, repo, by) => ({
  id: nodeId(type, item.id),
  databaseId: item.id,
  fullDatabaseId: String(item.id),
  body: item.body,
  createdAt: item.createdAt ?? item.submittedAt,
  lastEditedAt: item.lastEditedAt,
  author: actorNode(item.author),
  authorAssociation: association(repo, item.author),
  editor: actorNode(item.editor),
  // GitHub does not say what this is for GITHUB_TOKEN.
  viewerDidAuthor: by.kind !== "job" && item.author === by.actor,
});

const eventNode = ({ id, type, actor, createdAt, label, stateReason }) => ({
  __typename: type,
  id: nodeId("E", id),
  actor: actorNode(actor),
  createdAt,
  label: label && labelNode(label),
  stateReason: stateReason?.toUpperCase(),
});

function timeline(issue, { itemTypes }) {
  if (!itemTypes?.every((type) => TIMELINE[type])) {
    throw new NotImplemented(`timeline items other than ${Object.keys(TIMELINE).join(", ")}`);
  }
  return issue.timeline.filter(({ type }) => itemTypes.some((wanted) => TIMELINE[wanted] === type));
}

const topicNode = (issue, by) => ({
  ...writtenNode(issue.pull ? "PR" : "I", issue, issue.repo, by),
  number: issue.number,
  title: issue.title,
  state: stateOf(issue),
  url: issueUrl(issue),
  updatedAt: issue.updatedAt,
  closedAt: issue.closedAt,
  repository: () => repositoryNode(issue.repo, by),
  labels: connection(() => issue.labels, labelNode),
  comments: connection(
    () => issue.comments,
    (comment) => ({
      ...writtenNode("IC", comment, issue.repo, by),
      url: `${issueUrl(issue)}#issuecomment-${comment.id}`,
    }),
  ),
  timelineItems: connection((args) => timeline(issue, args), eventNode, ["itemTypes"]),
});

function issueNode(issue, by) {
  demand(by, issue.repo, "issues:read");
  return {
    ...topicNode(issue, by),
    stateReason: issue.stateReason?.toUpperCase(),
    parent: () => issue.parent && issueNode(issue.parent, by),
    subIssues: connection(
      () => issue.subIssues,
      (child) => issueNode(child, by),
    ),
  };
}

const reviewNode = (review, by) => ({
  ...writtenNode("PRR", review, review.issue.repo, by),
  state: review.state,
  submittedAt: review.submittedAt,
  commit: commitNode(review.commit),
  comments: connection(
    () => review.comments,
    ({ path, line, body }) => ({ path, line, body }),
  ),
});

function statusNode(repo, by, oid) {
  demand(by, repo, "statuses:read");
  const statuses = repo.statusesOn(oid).map(({ context, state }) => ({ context, state: state.toUpperCase() }));
  const context = ({ name }) => statuses.find((status) => status.context === name) ?? null;
  return statuses.length > 0 ? { context } : null;
}

function pullNode(issue, by) {
  const { repo, pull } = issue;
  demand(by, repo, "pull-requests:read");
  return {
    ...topicNode(issue, by),
    isDraft: pull.draft,
    merged: Boolean(pull.mergedAt),
    mergedAt: pull.mergedAt,
    mergedBy: actorNode(pull.mergedBy),
    mergeable: pull.trialMerge ? "MERGEABLE" : "CONFLICTING",
    mergeStateStatus: () => mergeStateOf(issue),
    reviewDecision: () => reviewDecisionOf(issue),
    mergeCommit: commitNode(pull.mergeCommit),
    headRefOid: pull.headSha,
    headRefName: pull.head,
    baseRefOid: pull.baseSha,
    baseRefName: pull.base,
    isCrossRepository: pull.headRepo !== repo,
    commits: connection(
      () => repo.git.run("rev-list", "--reverse", `${pull.baseSha}..${pull.headSha}`).split("\n").filter(Boolean),
      (oid) => ({ commit: { ...commitNode(oid), status: () => statusNode(repo, by, oid) } }),
    ),
    reviewThreads: connection(
      () => pull.threads,
      ({ id, isResolved, reviews }) => ({
        id: nodeId("PRRT", id),
        isResolved,
        comments: connection(
          () => reviews,
          (review) => ({ author: actorNode(review.author), pullRequestReview: reviewNode(review, by) }),
        ),
      }),
    ),
    reviews: connection(
      ({ states }) => pull.reviews.filter(({ state }) => states?.includes(state) ?? true),
      (review) => reviewNode(review, by),
      ["states"],
    ),
  };
}

function refNode(repo, by, name) {
  demand(by, repo, "contents:read");
  const candidates = name.startsWith("refs/") ? [name] : [`refs/heads/${name}`, `refs/tags/${name}`];
  const oid = candidates.reduce((known, ref) => known ?? repo.git.commit(ref), undefined);
  return oid ? { name: name.replace(/^refs\/[^/]+\//, ""), target: commitNode(oid) } : null;
}

function select(issues, { states, labels, headRefName, baseRefName, orderBy }) {
  const time = orderBy?.field === "UPDATED_AT" ? "updatedAt" : "createdAt";
  const chosen = issues
    .filter((issue) => states?.includes(stateOf(issue)) ?? true)
    // Here any of the labels will do, where REST wants them all.
    .filter((issue) => labels?.some((name) => findLabel(issue, name)) ?? true)
    .filter(({ pull }) => (!headRefName || pull.head === headRefName) && (!baseRefName || pull.base === baseRefName))
    .sort((one, other) => one[time].localeCompare(other[time]));
  return orderBy?.direction === "DESC" ? chosen.reverse() : chosen;
}

function repositoryNode(repo, by) {
  const issues = () => repo.issues.filter(({ pull }) => !pull);
  const numbered = (list, number, type) =>
    resolved(
      list.find((issue) => issue.number === number),
      `${type} with the number of ${number}`,
    );
  const listOf = (scope, list) => (args) => {
    demand(by, repo, `${scope}:read`);
    return select(list, args);
  };
  const filters = ["states", "labels", "orderBy"];
  return {
    id: nodeId("R", repo.id),
    name: repo.name,
    nameWithOwner: repo.fullName,
    url: repo.url,
    isPrivate: repo.private,
    defaultBranchRef: () => refNode(repo, by, repo.defaultBranch),
    ref: ({ qualifiedName }) => refNode(repo, by, qualifiedName),
    issue: ({ number }) => issueNode(numbered(issues(), number, "an Issue"), by),
    issues: connection(listOf("issues", issues()), (issue) => issueNode(issue, by), filters),
    pullRequest: ({ number }) => pullNode(numbered(repo.pulls, number, "a PullRequest"), by),
    pullRequests: connection(listOf("pull-requests", repo.pulls), (issue) => pullNode(issue, by), [
      ...filters,
      "headRefName",
      "baseRefName",
    ]),
  };
}

export function rootNode(github, by) {
  const drafting =
    (draft) =>
    ({ input: { pullRequestId, clientMutationId } }) => {
      const pull = github.repos.flatMap(({ pulls }) => pulls).find(({ id }) => nodeId("PR", id) === pullRequestId);
      const issue = resolved(pull, `a node with the global id of '${pullRequestId}'`);
      demand(by, issue.repo, "pull-requests:write");
      demand(by, issue.repo, "contents:write");
      setDraft(issue, by, draft);
      return { pullRequest: pullNode(issue, by), clientMutationId };
    };
  return {
    viewer: { login: by.actor.login },
    repository({ owner, name }) {
      const repo = resolved(github.findRepo(`${owner}/${name}`), `a Repository with the name '${owner}/${name}'`);
      demand(by, repo, "metadata:read");
      return repositoryNode(repo, by);
    },
    resolveReviewThread({ input: { threadId, clientMutationId } }) {
      const isIt = ({ id }) => nodeId("PRRT", id) === threadId;
      const issue = github.repos.flatMap(({ pulls }) => pulls).find(({ pull }) => pull.threads.some(isIt));
      for (const scope of ["pull-requests", "contents"]) demand(by, resolved(issue, "a thread").repo, `${scope}:write`);
      issue.pull.threads.find(isIt).isResolved = true;
      return { clientMutationId };
    },
    markPullRequestReadyForReview: drafting(false),
    convertPullRequestToDraft: drafting(true),
  };
}
