import { Refusal } from "../http/errors.js";
import { raisePullEvent } from "./issues.js";
import { reviewJson } from "./json.js";

const STATES = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" };
const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm;

const unprocessable = (reason) => new Refusal(422, "Unprocessable Entity", [reason]);

function isInDiff({ repo, pull }, commit, { path, line, start_line = line, side }) {
  const diff = repo.git.run("diff", `${repo.git.tip(pull.base)}...${commit}`, "--", `:(literal)${path}`);
  return [...diff.matchAll(HUNK)].some((hunk) => {
    const [start, count = 1] = side === "LEFT" ? hunk.slice(1, 3) : hunk.slice(3, 5);
    return start_line >= Number(start) && start_line <= line && line < Number(start) + Number(count);
  });
}

export function addReview(issue, by, { event, body = "", comments = [], commit_id: commit = issue.pull.headSha }) {
  const { repo, pull } = issue;
  if (event === "APPROVE" && by.kind === "job" && !repo.actionsMayCreatePulls) {
    throw unprocessable("GitHub Actions is not permitted to approve pull requests.");
  }
  if (event !== "COMMENT" && by.actor === issue.author) {
    throw unprocessable(`Can not ${event === "APPROVE" ? "approve" : "request changes on"} your own pull request`);
  }
  if (event !== "APPROVE" && !body && comments.length === 0) throw unprocessable("A review needs a body or a comment");
  if (!repo.git.contains(pull.headSha, commit)) throw unprocessable("The commitOID is not part of the pull request");
  if (!comments.every((comment) => isInDiff(issue, commit, comment))) throw unprocessable("Line could not be resolved");

  const review = {
    issue,
    id: repo.github.nextId(),
    author: by.actor,
    state: STATES[event],
    body,
    commit,
    comments,
    submittedAt: repo.github.clock.now(),
  };
  pull.reviews.push(review);
  pull.threads.push(...comments.map(() => ({ id: repo.github.nextId(), isResolved: false, reviews: [review] })));
  const shown = { ...reviewJson(review), state: review.state.toLowerCase() };
  raisePullEvent(issue, by, "pull_request_review", { action: "submitted", review: shown });
  return review;
}
