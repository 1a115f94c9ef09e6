import { z } from "zod";
import { filled, MAX_BODY, page, paged, Reply, route, text } from "../http/route.js";
import { editIssue } from "../model/issues.js";
import { pullJson, pullSummaryJson, reviewJson } from "../model/json.js";
import { mergePull } from "../model/merge.js";
import { changeState, openPull, setBase } from "../model/pulls.js";
import { addReview } from "../model/reviews.js";
import { body, listed, listing, state, title } from "./issues.js";

const optional = z.string().optional();
const side = z.enum(["LEFT", "RIGHT"]).optional();
const reviewComment = z.strictObject({
  path: z.string(),
  body: filled(MAX_BODY),
  line: z.int(),
  side,
  start_line: z.int().optional(),
  start_side: side,
});
const reading = { needs: "pull-requests:read" };
const writing = { needs: "pull-requests:write" };

export default [
  route("GET ~/pulls", { ...reading, input: { ...listing, head: optional, base: optional } }, (request) => {
    const { head, base } = request.input;
    const pulls = request.repo.pulls
      // GitHub ignores a head that is not OWNER:BRANCH.
      .filter(({ pull }) => !head?.includes(":") || head === `${pull.headRepo.owner}:${pull.head}`)
      .filter(({ pull }) => !base || base === pull.base);
    return page(request, listed(pulls, request.input).map(pullSummaryJson));
  }),

  route("GET ~/pulls/{number}", reading, ({ repo, params }) => pullJson(repo.pull(params.number))),

  route(
    "POST ~/pulls",
    {
      ...writing,
      role: "read",
      input: { title, body, head: z.string(), base: z.string(), draft: z.boolean().optional() },
    },
    ({ repo, by, input }) => new Reply(201, pullJson(openPull(repo, by, input))),
  ),

  route(
    "PATCH ~/pulls/{number}",
    { ...writing, input: { title: title.optional(), body, state, base: optional } },
    ({ repo, by, params, input }) => {
      const issue = repo.pull(params.number);
      if (input.base) setBase(issue, by, input.base);
      if (input.state) changeState(issue, by, input.state);
      editIssue(issue, by, input);
      return pullJson(issue);
    },
  ),

  route(
    "PUT ~/pulls/{number}/merge",
    {
      needs: "contents:write",
      input: {
        sha: optional,
        merge_method: z.enum(["merge", "squash", "rebase"]).optional(),
        commit_title: optional,
        commit_message: optional,
      },
    },
    ({ repo, by, params, input }) => ({
      sha: mergePull(repo.pull(params.number), by, input),
      merged: true,
      message: "Pull Request successfully merged",
    }),
  ),

  route("GET ~/pulls/{number}/reviews", { ...reading, input: paged }, (request) =>
    page(request, request.repo.pull(request.params.number).pull.reviews.map(reviewJson)),
  ),

  route("GET ~/pulls/{number}/comments", { ...reading, input: paged }, (request) => {
    const { reviews } = request.repo.pull(request.params.number).pull;
    const commentsOf = ({ id, comments }) => comments.map((comment) => ({ ...comment, pull_request_review_id: id }));
    return page(request, reviews.flatMap(commentsOf));
  }),

  route(
    "POST ~/pulls/{number}/reviews",
    {
      ...writing,
      role: "read",
      input: {
        event: z.enum(["APPROVE", "REQUEST_CHANGES", "COMMENT"]),
        body: text(MAX_BODY).optional(),
        commit_id: optional,
        comments: z.array(reviewComment).optional(),
      },
    },
    ({ repo, by, params, input }) => reviewJson(addReview(repo.pull(params.number), by, input)),
  ),
];
