import { basename } from "node:path";
import { connect, httpStatusOf, type Api } from "../github/client/api.js";
import { byHand } from "../init/by-hand.js";
import { contentOf, type Hosted } from "../init/hosted.js";
import { upgradesFor } from "../init/upgrade.js";
import {
  callerAmong,
  permissionsOf,
  readWorkflow,
  relayOf,
  REUSABLE,
  sweepOf,
  template,
  type Caller,
  type Workflow,
} from "../init/workflows.js";
import { failed, ok, unknown, type Diagnosis } from "./check.js";

const INIT = `Run \`slicegate init\`. ${byHand.push}`;
// A repository with no merge queue needs no trigger for one.
const OPTIONAL_EVENT = "merge_group";

export const shipped = (name: string): Workflow => readWorkflow(name, template(name))!;

export async function checkEnabled({ api, defaultBranch }: Hosted, { path }: Workflow): Promise<Diagnosis> {
  const { octokit, repo } = api;
  const file = basename(path);
  try {
    const { state } = (await octokit.rest.actions.getWorkflow({ ...repo, workflow_id: file })).data;
    if (state === "active") return ok(`${path} is on ${defaultBranch}, and enabled.`);
    return failed(
      `${path} is ${state.replaceAll("_", " ")}.`,
      `Enable it on the Actions tab, or run: gh workflow enable ${file}`,
    );
  } catch (error) {
    if (httpStatusOf(error) !== 404) throw error;
    return failed(`GitHub does not list ${path} as a workflow.`, "Look on the Actions tab for why.");
  }
}

export function missingTriggers({ path, events }: Workflow, expected: Workflow, init = "init"): Diagnosis | undefined {
  const lacking = expected.events.filter((event) => event !== OPTIONAL_EVENT && !events.includes(event));
  if (lacking.length === 0) return undefined;
  return failed(
    `${path} does not start on ${lacking.join(", ")}.`,
    `Delete it, and run \`slicegate ${init}\` to write it anew.`,
  );
}

function missingPermissions(caller: Caller, expected: Workflow): Diagnosis | undefined {
  const given = permissionsOf(caller);
  const isGiven = (scope: string): boolean =>
    typeof given === "string" ? given === "write-all" : given[scope] === "write";
  const lacking = Object.keys(callerAmong([expected])?.job.permissions ?? {}).filter((scope) => !isGiven(scope));
  if (lacking.length === 0) return undefined;
  const lines = lacking.map((scope) => `\`${scope}: write\``).join(", ");
  return failed(
    `${caller.workflow.path} gives Slicegate too few permissions.`,
    `Add ${lines} to the job's \`permissions\`.`,
  );
}

export async function checkCaller(hosted: Hosted, caller?: Caller): Promise<Diagnosis> {
  if (!caller) return failed(`No valid workflow on ${hosted.defaultBranch} calls Slicegate.`, INIT);
  const { workflow } = caller;
  const expected = shipped("slicegate.yml");
  return missingTriggers(workflow, expected) ?? missingPermissions(caller, expected) ?? checkEnabled(hosted, workflow);
}

export async function checkRelay(hosted: Hosted, workflows: readonly Workflow[]): Promise<Diagnosis> {
  const caller = callerAmong(workflows);
  const relay = caller && relayOf(caller, workflows);
  if (!relay) return failed(`No workflow on ${hosted.defaultBranch} tells Slicegate of pull requests.`, INIT);
  return missingTriggers(relay, shipped("slicegate-relay.yml")) ?? checkEnabled(hosted, relay);
}

export async function checkSweep(hosted: Hosted, workflows: readonly Workflow[]): Promise<Diagnosis> {
  const caller = callerAmong(workflows);
  if (caller && upgradesFor(caller).schedule) {
    return failed(
      `${caller.workflow.path} has a \`schedule\`. After 60 days without activity in a public repository, GitHub disables the whole workflow, and no pull request gets its statuses.`,
      `Run \`slicegate init\`, which offers to move the schedule to its own file. ${byHand.push}`,
    );
  }
  const sweep = caller && sweepOf(caller, workflows);
  if (!sweep) return failed(`No workflow on ${hosted.defaultBranch} wakes Slicegate on a schedule.`, INIT);
  return checkEnabled(hosted, sweep);
}

/** Why Actions may not call a copy that is not public. */
async function whyNotCallable(
  { api, isPrivate }: Hosted,
  { octokit, repo, name }: Api,
): Promise<Diagnosis | undefined> {
  const { data } = await octokit.rest.repos.get(repo);
  if (!data.private || name.toLowerCase() === api.name.toLowerCase()) return undefined;
  if (!isPrivate)
    return failed(`${name} is private, and a public repository cannot call its workflows.`, `Make ${name} public.`);
  const { access_level: level } = (await octokit.rest.actions.getWorkflowAccessToRepository(repo)).data;
  const hasSameOwner = repo.owner.toLowerCase() === api.repo.owner.toLowerCase();
  if ((level as string) === "enterprise" || (level !== "none" && hasSameOwner)) return undefined;
  return failed(
    `${name} is private, and does not let ${api.name} use its workflows.`,
    hasSameOwner
      ? `In ${name}, under Settings, Actions, General, Access, choose "Accessible from repositories" of the same owner.`
      : `Keep the copy under ${api.repo.owner}, or make it public.`,
  );
}

export async function checkCopy(hosted: Hosted, caller?: Caller, reusable = REUSABLE): Promise<Diagnosis> {
  if (!caller) return unknown("No workflow names a copy of Slicegate yet.");
  const { repository, ref } = caller.copy;
  const copy = connect(repository, hosted.api.token);
  if (await contentOf(copy, reusable, ref))
    return (await whyNotCallable(hosted, copy)) ?? ok(`${repository}@${ref} holds Slicegate.`);
  const fix = `Check the \`uses:\` line of ${caller.workflow.path}.`;
  return (await copy.octokit.rest.repos.get(copy.repo).catch(() => undefined))
    ? failed(`${repository} has no ${reusable} at ${ref}.`, fix)
    : unknown(`${repository} does not exist, or the token may not read it.`, fix);
}
