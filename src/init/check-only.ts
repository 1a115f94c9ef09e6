// `init --check`: one workflow, with no agent, label or key.
import { NO_RUNNER } from "../executor/results.js";
import { LocalRepository } from "../git/local-repository.js";
import { SetupError } from "../outcome.js";
import { loadSettings } from "../stages/ingest/load-settings.js";
import { byHand } from "./by-hand.js";
import { suitesIn, writeNew } from "./files.js";
import {
  callerAmong,
  copyNamed,
  nameOfCopy,
  readWorkflow,
  template,
  WORKFLOWS,
  workflowsIn,
  type Caller,
  type Workflow,
} from "./workflows.js";
import { workingTree } from "./working-tree.js";

export const CHECK_FILE = "slicegate-check.yml";
export const REUSABLE_CHECK = `${WORKFLOWS}/check.yml`;
const CHECK_PATH = `${WORKFLOWS}/${CHECK_FILE}`;
// Other projects have a check.yml too, so a call counts only in a file or a job that bears Slicegate's name.
const CALLS = /^([^/]+\/[^/]+)\/(?:\.github\/workflows\/check\.yml|actions\/check-change)@(.+)$/;

/** The workflow that runs `check`, whatever its file is called. */
export const checkerAmong = (workflows: readonly Workflow[]): Caller | undefined =>
  callerAmong(
    workflows.filter((workflow) => /slicegate|check-change/i.test(JSON.stringify(workflow))),
    CALLS,
  );

/** What GitHub calls its check run, for a ruleset to require. */
export function contextOf({ workflow, job }: Caller): string {
  const name = job.name ?? Object.keys(workflow.jobs).find((id) => workflow.jobs[id] === job)!;
  return job.uses ? `${name} / check` : name;
}

export async function initialiseCheck(
  cwd: string,
  from?: string,
): Promise<{ written: string[]; kept: string[]; todo: string[] }> {
  const local = await LocalRepository.open(cwd);
  const tree = await workingTree(local);
  const workflows = await workflowsIn(tree);
  const present = checkerAmong(workflows);
  const copy = from === undefined ? (present ?? callerAmong(workflows))?.copy : copyNamed(from);
  if (!copy)
    throw new SetupError(
      "The workflow must name your copy of Slicegate on GitHub. Run: slicegate init --check --from OWNER/REPO@REF\n" +
        "Nothing was written. `slicegate check` works on this machine without `init`.",
    );
  const suites = await suitesIn(tree, (await loadSettings(tree)).value);
  const text = template(CHECK_FILE).replace("OWNER/REPO", copy.repository).replace("@REF", `@${copy.ref}`);
  if (!present && !(await writeNew(local.root, CHECK_PATH, text)))
    throw new SetupError(`${CHECK_PATH} exists, but is no valid workflow that calls Slicegate. Mend or rename it.`);

  const checker = present ?? checkerAmong([readWorkflow(CHECK_PATH, text)!])!;
  const { path } = checker.workflow;
  const isMoved = nameOfCopy(checker.copy) !== nameOfCopy(copy);
  const todo = [
    ...(isMoved ? [`To use ${nameOfCopy(copy)}, change the \`uses:\` line of ${path}.`] : []),
    ...(suites.length > 0 ? [] : [NO_RUNNER]),
    byHand.push,
    byHand.statuses("the default branch", [contextOf(checker)]),
  ];
  return { written: present ? [] : [path], kept: present ? [path] : [], todo };
}
