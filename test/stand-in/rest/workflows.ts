import { z } from "zod";
import { found } from "../http/errors.js";
import { page, paged, Reply, route } from "../http/route.js";
import { runJson } from "../model/json.js";
import { dispatch } from "../runs/dispatch.js";
import { findWorkflow, workflowsAt } from "../runs/workflow-files.js";

const reading = { needs: "actions:read" };

const workflowJson = (repo, { id, name, path, file }) => ({
  id,
  name,
  path,
  state: repo.disabledWorkflows.has(file)
    ? repo.inactiveWorkflows.has(file)
      ? "disabled_inactivity"
      : "disabled_manually"
    : "active",
});

export const findRun = ({ github, repo, params }) =>
  found(github.runs.find((run) => run.repo === repo && run.id === Number(params.run)));

export default [
  route("GET ~/actions/workflows", { ...reading, input: paged }, (request) => {
    const workflows = workflowsAt(request.repo, "HEAD").map((workflow) => workflowJson(request.repo, workflow));
    return page(request, workflows, "workflows");
  }),

  route("GET ~/actions/workflows/{workflow}", reading, ({ repo, params }) =>
    workflowJson(repo, found(findWorkflow(repo, "HEAD", params.workflow))),
  ),

  route("PUT ~/actions/workflows/{workflow}/enable", { needs: "actions:write" }, ({ repo, params }) => {
    const { file } = found(findWorkflow(repo, "HEAD", params.workflow));
    for (const files of [repo.disabledWorkflows, repo.inactiveWorkflows]) files.delete(file);
    return new Reply(204);
  }),

  route(
    "POST ~/actions/workflows/{workflow}/dispatches",
    {
      needs: "actions:write",
      input: {
        ref: z.string(),
        inputs: z.record(z.string(), z.string()).default({}),
        return_run_details: z.boolean().optional(),
      },
    },
    ({ repo, by, params, input }) => {
      const id = dispatch(repo, by, params.workflow, input);
      return input.return_run_details ? { workflow_run_id: id } : new Reply(204);
    },
  ),

  route(
    "POST ~/dispatches",
    {
      needs: "contents:write",
      input: { event_type: z.string().max(100), client_payload: z.looseObject({}).optional() },
    },
    ({ github, repo, by, input: { event_type, client_payload } }) => {
      github.events.raise(repo, by, "repository_dispatch", { action: event_type, client_payload });
      return new Reply(204);
    },
  ),

  route(
    "GET ~/actions/workflows/{workflow}/runs",
    { ...reading, input: { ...paged, status: z.string().optional() } },
    (request) => {
      const { github, repo, params, input } = request;
      const { path } = found(findWorkflow(repo, "HEAD", params.workflow));
      const runs = github.runs.filter((run) => run.repo === repo && run.workflow.path === path);
      const chosen = runs.filter(({ status, conclusion }) => [undefined, status, conclusion].includes(input.status));
      return page(request, chosen.reverse().map(runJson), "workflow_runs");
    },
  ),

  route("GET ~/actions/runs/{run}", reading, (request) => runJson(findRun(request))),

  route("GET ~/actions/runs/{run}/attempts/{attempt}/jobs", { ...reading, input: paged }, (request) => {
    const { jobs, minutes, createdAt } = findRun(request);
    const listed = Object.entries(jobs).map(([id, state]) => ({
      name: `slicegate / ${id}`,
      conclusion: state === "in_progress" ? null : state,
      started_at: createdAt,
      completed_at: state === "in_progress" ? null : new Date(Date.parse(createdAt) + (minutes[id] ?? 0) * 60_000),
    }));
    return page(request, listed, "jobs");
  }),

  route("GET ~/actions/runs/{run}/attempts/{attempt}", reading, (request) => {
    const run = findRun(request);
    return found([...run.earlierAttempts, runJson(run)][request.params.attempt - 1]);
  }),
];
