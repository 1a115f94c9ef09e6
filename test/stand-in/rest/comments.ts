import { found } from "../http/errors.js";
import { filled, MAX_BODY, page, paged, Reply, route } from "../http/route.js";
import { demand, scopeOf } from "../model/access.js";
import { addComment, editComment } from "../model/issues.js";
import { commentJson } from "../model/json.js";

const body = filled(MAX_BODY);

export default [
  route("GET ~/issues/{number}/comments", { needs: "topic:read", input: paged }, (request) =>
    page(request, request.issue.comments.map(commentJson)),
  ),

  route(
    "POST ~/issues/{number}/comments",
    { needs: "topic:write", role: "read", input: { body } },
    ({ issue, by, input }) => new Reply(201, commentJson(addComment(issue, by, input.body))),
  ),

  route("PATCH ~/issues/comments/{id}", { needs: "metadata:read", input: { body } }, ({ repo, by, params, input }) => {
    const comment = found(repo.issues.flatMap(({ comments }) => comments).find(({ id }) => id === Number(params.id)));
    demand(by, repo, `${scopeOf(comment.issue)}:write`, comment.author === by?.actor ? "read" : "write");
    editComment(comment, by, input.body);
    return commentJson(comment);
  }),
];
