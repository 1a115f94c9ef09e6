import { z } from "zod";
import { invalid } from "../http/errors.js";
import { filled, page, paged, Reply, route, text } from "../http/route.js";
import { addLabels, createLabel, findLabel, removeLabel, setLabels } from "../model/issues.js";

const name = filled(50);
export const labelNames = z.array(name).max(100);
const labelling = { needs: "topic:write", role: "triage" };

export default [
  route("GET ~/labels", { needs: "issues:read", input: paged }, (request) => page(request, request.repo.labels)),

  route(
    "POST ~/labels",
    {
      needs: "issues:write",
      input: {
        name,
        color: z
          .string()
          .regex(/^[\da-f]{6}$/i)
          .optional(),
        description: text(100).optional(),
      },
    },
    ({ repo, input }) => {
      if (findLabel(repo, input.name)) throw invalid(undefined, { code: "already_exists", field: "name" });
      return new Reply(201, createLabel(repo, input));
    },
  ),

  route("POST ~/issues/{number}/labels", { ...labelling, input: { labels: labelNames.min(1) } }, (request) => {
    addLabels(request.issue, request.by, request.input.labels);
    return request.issue.labels;
  }),

  route("PUT ~/issues/{number}/labels", { ...labelling, input: { labels: labelNames } }, ({ issue, by, input }) => {
    setLabels(issue, by, input.labels);
    return issue.labels;
  }),

  route("DELETE ~/issues/{number}/labels/{name}", labelling, ({ issue, by, params }) => {
    removeLabel(issue, by, params.name);
    return issue.labels;
  }),
];
