import { z } from "zod";
import { found, invalid } from "../http/errors.js";
import { filled, MAX_BODY, page, paged, Reply, route, text } from "../http/route.js";
import { allows } from "../model/access.js";
import { editIssue, findLabel, openIssue, setLabels } from "../model/issues.js";
import { issueJson } from "../model/json.js";
import { changeState } from "../model/pulls.js";
import { labelNames } from "./labels.js";

const MAX_SUB_ISSUES = 100;

export const title = filled(256);
export const body = text(MAX_BODY).nullish();
export const state = z.enum(["open", "closed"]).optional();
export const listing = {
  ...paged,
  state: z.enum(["open", "closed", "all"]).default("open"),
  sort: z.enum(["created", "updated"]).default("created"),
  direction: z.enum(["asc", "desc"]).default("desc"),
};

export function listed(issues, { state, sort, direction }) {
  const sorted = issues
    .filter((issue) => state === "all" || issue.state === state)
    .sort((one, other) => one[`${sort}At`].localeCompare(other[`${sort}At`]));
  return direction === "asc" ? sorted : sorted.reverse();
}

const isWithin = (issue, root) => issue === root || (issue.parent && isWithin(issue.parent, root));

export default [
  // Pull requests are listed too, as on GitHub.
  route("GET ~/issues", { needs: "issues:read", input: { ...listing, labels: z.string().default("") } }, (request) => {
    const wanted = request.input.labels.split(",").filter(Boolean);
    const issues = request.repo.issues.filter((issue) => wanted.every((name) => findLabel(issue, name)));
    return page(request, listed(issues, request.input).map(issueJson));
  }),

  route("GET ~/issues/{number}", { needs: "topic:read" }, ({ issue }) => issueJson(issue)),

  route(
    "POST ~/issues",
    { needs: "issues:write", role: "read", input: { title, body, labels: labelNames.optional() } },
    ({ repo, by, input }) => {
      const labels = allows(by, repo, "issues:write") ? input.labels : [];
      return new Reply(201, issueJson(openIssue(repo, by, { ...input, labels })));
    },
  ),

  route(
    "PATCH ~/issues/{number}",
    {
      needs: "topic:write",
      input: {
        title: title.optional(),
        body,
        state,
        state_reason: z.enum(["completed", "not_planned", "duplicate", "reopened"]).nullish(),
        labels: labelNames.optional(),
      },
    },
    ({ issue, by, input }) => {
      editIssue(issue, by, input);
      if (input.labels) setLabels(issue, by, input.labels);
      if (input.state) changeState(issue, by, input.state, input.state_reason);
      return issueJson(issue);
    },
  ),

  route("GET ~/issues/{number}/sub_issues", { needs: "issues:read", input: paged }, (request) =>
    page(request, request.issue.subIssues.map(issueJson)),
  ),

  route(
    "POST ~/issues/{number}/sub_issues",
    { needs: "issues:write", role: "triage", input: { sub_issue_id: z.int() } },
    ({ github, issue, input }) => {
      const all = github.repos.flatMap((repo) => repo.issues);
      const child = found(all.find(({ id, pull }) => id === input.sub_issue_id && !pull));
      if (child.parent) throw invalid("Sub issue may only have one parent");
      if (isWithin(issue, child)) throw invalid("Sub issue may not create a circular dependency");
      if (issue.subIssues.length === MAX_SUB_ISSUES) throw invalid("Parent cannot have more than 100 sub-issues");
      child.parent = issue;
      issue.subIssues.push(child);
      return new Reply(201, issueJson(issue));
    },
  ),
];
