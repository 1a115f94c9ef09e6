import picomatch from "picomatch";
import { workflowsAt } from "./workflow-files.js";

const DEFAULT_TYPES = { pull_request: ["opened", "synchronize", "reopened"] };
const FILTERS = ["types", "branches", "branches-ignore", "tags", "tags-ignore", "workflows", "inputs"];
const MAX_CHAIN = 3;

/** The last pattern that matches decides, and one that starts with `!` says no. */
function selects(patterns, name) {
  const matches = (pattern) => picomatch(pattern.replace(/^!/, ""), { dot: true })(name);
  return [patterns].flat().findLast(matches)?.startsWith("!") === false;
}

function passes(filters, kind, name) {
  const [wanted, ignored] = [filters[kind], filters[`${kind}-ignore`]];
  return (!wanted || selects(wanted, name)) && !(ignored && selects(ignored, name));
}

function refPasses(filters, { name, payload }) {
  if (name === "push") {
    const [, folder, short] = /^refs\/(\w+)\/(.*)/.exec(payload.ref);
    const [kind, other] = folder === "heads" ? ["branches", "tags"] : ["tags", "branches"];
    const filtered = (key) => filters[key] ?? filters[`${key}-ignore`];
    return filtered(kind) ? passes(filters, kind, short) : !filtered(other);
  }
  const branch =
    payload.pull_request?.base.ref ??
    payload.workflow_run?.head_branch ??
    payload.merge_group?.base_ref.replace("refs/heads/", "");
  return !branch || passes(filters, "branches", branch);
}

function listens(workflow, event) {
  const { name, payload } = event;
  const filters = workflow.on[name];
  if (!filters) return false;
  if (name === "schedule") return filters.some(({ cron }) => cron === payload.schedule);
  if (name === "workflow_dispatch") return payload.workflow === workflow.path;

  const unknown = Object.keys(filters).find((key) => !FILTERS.includes(key));
  if (unknown)
    event.repo.github.unknown.push(`${workflow.path}: the stand-in does not implement on.${name}.${unknown}`);
  const types = filters.types ?? DEFAULT_TYPES[name];
  if (types && ![types].flat().includes(payload.action)) return false;
  if (name === "workflow_run") {
    const source = payload.workflow_run;
    if (source.path === workflow.path || !selects(filters.workflows ?? [], source.name)) return false;
    if (chainLength(event) > MAX_CHAIN) return false;
  }
  return refPasses(filters, event);
}

function chainLength({ repo, name, payload }) {
  if (name !== "workflow_run") return 0;
  return 1 + chainLength(repo.github.runs.find(({ id }) => id === payload.workflow_run.id).event);
}

/** The workflows that an event starts. Forks have Actions switched off. */
export function triggered(event) {
  const { repo } = event;
  if (repo.parent) return [];
  return workflowsAt(repo, event.sha).filter(
    (workflow) => !repo.disabledWorkflows.has(workflow.file) && listens(workflow, event),
  );
}

export function raiseSchedule(repo) {
  const crons = workflowsAt(repo, "HEAD").flatMap(({ on }) => on.schedule?.map(({ cron }) => cron) ?? []);
  // GitHub names whoever last changed the schedule.
  const by = { kind: "user", actor: repo.github.actor(repo.owner) };
  for (const schedule of new Set(crons)) repo.github.events.raise(repo, by, "schedule", { schedule });
}
