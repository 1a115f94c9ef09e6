import { found } from "../http/errors.js";
import { commentJson, issueJson, pullJson } from "./json.js";

const sameName = (name) => (label) => label.name.toLowerCase() === name.toLowerCase();
export const findLabel = (holder, name) => holder.labels.find(sameName(name));

/** Raises `pull_request` or `pull_request_review`. These run on the trial merge, so a conflict starts nothing. */
export function raisePullEvent(issue, by, name, payload) {
  const { repo, pull, number } = issue;
  const where = pull.mergeCommit
    ? { ref: `refs/heads/${pull.base}`, sha: pull.mergeCommit }
    : { ref: `refs/pull/${number}/merge`, sha: pull.trialMerge };
  repo.github.events.raise(repo, by, name, { ...payload, number, pull_request: pullJson(issue) }, where);
}

export function announce(issue, by, action, details = {}) {
  const { repo } = issue;
  issue.updatedAt = repo.github.clock.now();
  if (issue.pull) raisePullEvent(issue, by, "pull_request", { action, ...details });
  else repo.github.events.raise(repo, by, "issues", { action, issue: issueJson(issue), ...details });
}

function note(issue, by, type, details = {}) {
  const { github } = issue.repo;
  issue.timeline.push({ id: github.nextId(), type, actor: by.actor, createdAt: github.clock.now(), ...details });
}

export function addIssue(repo, by, { title, body }) {
  const issue = {
    repo,
    id: repo.github.nextId(),
    number: repo.issues.length + 1,
    title,
    body: body ?? "",
    author: by.actor,
    state: "open",
    stateReason: null,
    createdAt: repo.github.clock.now(),
    closedAt: null,
    lastEditedAt: null,
    editor: null,
    labels: [],
    comments: [],
    timeline: [],
    parent: null,
    subIssues: [],
  };
  repo.issues.push(issue);
  return issue;
}

export function openIssue(repo, by, { labels = [], ...text }) {
  const issue = addIssue(repo, by, text);
  announce(issue, by, "opened");
  addLabels(issue, by, labels);
  return issue;
}

export function editIssue(issue, by, { title = issue.title, body = issue.body }) {
  const changes = {};
  if (title !== issue.title) {
    changes.title = { from: issue.title };
    note(issue, by, "RenamedTitleEvent");
  }
  if (body !== issue.body) {
    changes.body = { from: issue.body };
    Object.assign(issue, { lastEditedAt: issue.repo.github.clock.now(), editor: by.actor });
  }
  Object.assign(issue, { title, body: body ?? "" });
  if (changes.title || changes.body) announce(issue, by, "edited", { changes });
}

export function setState(issue, by, state, reason = undefined) {
  if (issue.state === state) return;
  const closing = state === "closed";
  issue.state = state;
  issue.stateReason = closing ? (reason ?? "completed") : "reopened";
  issue.closedAt = closing ? issue.repo.github.clock.now() : null;
  note(issue, by, closing ? "ClosedEvent" : "ReopenedEvent", { stateReason: issue.stateReason });
  announce(issue, by, closing ? "closed" : "reopened");
}

export function createLabel(repo, { name, color = "ededed", description = null }) {
  const label = { id: repo.github.nextId(), name, color, description };
  repo.labels.push(label);
  return label;
}

export function addLabels(issue, by, names) {
  for (const name of names) {
    if (findLabel(issue, name)) continue;
    const label = findLabel(issue.repo, name) ?? createLabel(issue.repo, { name });
    issue.labels.push(label);
    note(issue, by, "LabeledEvent", { label });
    announce(issue, by, "labeled", { label });
  }
}

export function removeLabel(issue, by, name) {
  const label = found(findLabel(issue, name));
  issue.labels = issue.labels.filter((other) => other !== label);
  note(issue, by, "UnlabeledEvent", { label });
  announce(issue, by, "unlabeled", { label });
}

export function setLabels(issue, by, names) {
  const unwanted = issue.labels.filter((label) => !names.some((name) => sameName(name)(label)));
  for (const { name } of unwanted) removeLabel(issue, by, name);
  addLabels(issue, by, names);
}

function announceComment(comment, by, action, details = {}) {
  const { issue } = comment;
  issue.updatedAt = issue.repo.github.clock.now();
  const payload = { action, issue: issueJson(issue), comment: commentJson(comment), ...details };
  issue.repo.github.events.raise(issue.repo, by, "issue_comment", payload);
}

export function addComment(issue, by, body) {
  const { github } = issue.repo;
  const createdAt = github.clock.now();
  const comment = { issue, id: github.nextId(), body, author: by.actor, createdAt, lastEditedAt: null, editor: null };
  issue.comments.push(comment);
  announceComment(comment, by, "created");
  return comment;
}

export function editComment(comment, by, body) {
  const changes = { body: { from: comment.body } };
  Object.assign(comment, { body, editor: by.actor, lastEditedAt: comment.issue.repo.github.clock.now() });
  announceComment(comment, by, "edited", { changes });
}

export function deleteComment(comment, by) {
  comment.issue.comments = comment.issue.comments.filter((other) => other !== comment);
  announceComment(comment, by, "deleted");
}
