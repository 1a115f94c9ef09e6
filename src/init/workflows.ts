import { basename } from "node:path";
import { parseDocument } from "yaml";
import { z } from "zod";
import { SWEEP_FILE } from "../github/sweep/schedule.js";
import { SetupError } from "../outcome.js";
import type { Settings } from "../pipeline/config/settings.js";
import { readShipped } from "../text/shipped.js";
import type { Tree } from "../tree.js";

export const WORKFLOWS = ".github/workflows";
export const REUSABLE = `${WORKFLOWS}/slicegate.yml`;

export const template = (name: string): string => readShipped(import.meta.url, `templates/${name}`);

/** Where the user's copy of Slicegate lives. */
export interface Copy {
  repository: string;
  ref: string;
}

export const nameOfCopy = ({ repository, ref }: Copy): string => `${repository}@${ref}`;

export function copyNamed(from: string): Copy {
  const [, repository, ref] = /^([\w-]+\/[\w.-]+)@(\w[\w./+-]*)$/.exec(from.trim()) ?? [];
  if (repository && ref) return { repository, ref };
  throw new SetupError(`Give --from as OWNER/REPO@REF, where REF is a tag, branch or commit. "${from}" is not.`);
}

const anything = z.record(z.string(), z.unknown());
const permissions = z.union([z.string(), anything]).optional();
const workflowSchema = z.object({
  name: z.string().optional(),
  on: z.union([z.string().transform((event) => [event]), z.array(z.string()), anything]),
  permissions,
  jobs: z.record(
    z.string(),
    z.object({
      name: z.string().optional(),
      uses: z.string().optional(),
      with: anything.optional(),
      secrets: z.union([z.string(), anything]).optional(),
      permissions,
      steps: z.array(z.looseObject({ uses: z.string().optional() })).optional(),
    }),
  ),
});

export interface Workflow extends z.infer<typeof workflowSchema> {
  path: string;
  events: string[];
}

/** Undefined for a file that is no valid workflow. */
export function readWorkflow(path: string, text: string): Workflow | undefined {
  const document = parseDocument(text);
  const { data } = workflowSchema.safeParse(document.errors.length > 0 ? undefined : document.toJS());
  return data && { ...data, path, events: Array.isArray(data.on) ? data.on : Object.keys(data.on) };
}

export async function workflowsIn(tree: Tree): Promise<Workflow[]> {
  const files = (await tree.paths()).filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path));
  const workflows = await Promise.all(files.map(async (path) => readWorkflow(path, (await tree.read(path)) ?? "")));
  return workflows.filter((workflow) => workflow !== undefined);
}

export interface Caller {
  workflow: Workflow;
  /** The job that calls the reusable workflow, or the `open` action. */
  job: Workflow["jobs"][string];
  copy: Copy;
}

const CALLS = /^([^/]+\/[^/]+)\/(?:\.github\/workflows\/slicegate(?:-copilot)?\.yml|actions\/open)@(.+)$/;

/** The workflow that runs Slicegate, whatever its file is called. */
export function callerAmong(workflows: readonly Workflow[], calls = CALLS): Caller | undefined {
  for (const workflow of workflows) {
    for (const job of Object.values(workflow.jobs)) {
      const used = [job, ...(job.steps ?? [])].map(({ uses }) => calls.exec(uses ?? "")).find(Boolean);
      if (used) return { workflow, job, copy: { repository: used[1]!, ref: used[2]! } };
    }
  }
  return undefined;
}

export const permissionsOf = ({ workflow, job }: Caller): string | Record<string, unknown> =>
  job.permissions ?? workflow.permissions ?? {};

export const usesApp = (caller?: Caller): boolean => Boolean(caller?.job.with?.["app-client-id"]);

/** Whether a repository secret reaches the jobs. */
export const passesSecret = ({ workflow, job }: Caller, secret: string): boolean =>
  job.secrets === "inherit" ||
  new RegExp(`secrets\\.${secret}\\b`, "i").test(JSON.stringify(job.uses ? job : workflow.jobs));

/** The workflow whose end tells the caller of pull requests and reviews. */
export function relayOf({ workflow: { on } }: Caller, workflows: readonly Workflow[]): Workflow | undefined {
  const trigger = z.object({ workflow_run: z.object({ workflows: z.union([z.string(), z.array(z.string())]) }) });
  const names = [trigger.safeParse(on).data?.workflow_run.workflows].flat();
  return workflows.find(({ name, events }) => name && names.includes(name) && events.includes("pull_request"));
}

const dispatchPath = (caller: string): string => `/workflows/${encodeURIComponent(basename(caller))}/dispatches`;

/** The workflow whose schedule starts the caller. */
export const sweepOf = ({ workflow }: Caller, workflows: readonly Workflow[]): Workflow | undefined =>
  workflows.find(
    ({ events, jobs }) => events.includes("schedule") && JSON.stringify(jobs).includes(dispatchPath(workflow.path)),
  );

export const sweepText = (callerPath: string): string =>
  template(SWEEP_FILE).replace(dispatchPath(REUSABLE), () => dispatchPath(callerPath));

/** The reusable workflow starts no job for these unless it is told of them. */
export const unusualLabels = ({ labels }: Settings): string[] =>
  Object.keys(labels).filter((name) => !/^ai-/i.test(name));

export const labelsInput = (labels: readonly string[]): string =>
  `labels: '${JSON.stringify(labels).replaceAll("'", "''")}'`;

export const secretLine = (name: string): string => `${name}: \${{ secrets.${name} }}`;

interface Calling {
  secrets: readonly string[];
  labels: readonly string[];
  /** Copilot signs in with the job's own token, which takes another workflow and one more permission. */
  usesJobToken: boolean;
}

export function callerText({ repository, ref }: Copy, { secrets, labels, usesJobToken }: Calling): string {
  const [head = ""] = template("slicegate.yml").split("    secrets:");
  const called = usesJobToken ? `${WORKFLOWS}/slicegate-copilot.yml` : REUSABLE;
  return [
    head.replace(`OWNER/REPO/${REUSABLE}@REF`, `${repository}/${called}@${ref}`).trimEnd(),
    ...(usesJobToken ? ["      copilot-requests: write # for the jobs that run an agent"] : []),
    ...(labels.length > 0 ? ["    with:", `      ${labelsInput(labels)}`] : []),
    ...(secrets.length > 0 ? ["    secrets:"] : []),
    ...secrets.map((name) => `      ${secretLine(name)}`),
    "",
  ].join("\n");
}
