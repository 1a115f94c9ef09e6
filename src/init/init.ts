import { programsOnPath, programsWithKeys } from "../agents/available.js";
import { agentNames } from "../agents/names.js";
import type { Team } from "../agents/types.js";
import { LocalRepository } from "../git/local-repository.js";
import { SetupError } from "../outcome.js";
import { suggest } from "../pipeline/config/schema-errors.js";
import { SETTINGS_PATH, type Settings } from "../pipeline/config/settings.js";
import type { Suite } from "../runners/types.js";
import { loadSettings } from "../stages/ingest/load-settings.js";
import { byHand } from "./by-hand.js";
import { CALLER_PATH, filesFor, RELAY_PATH, suitesIn, SWEEP_PATH, writeNew } from "./files.js";
import { setUpGitHub, stepsByHand, type Confirm, type Steps } from "./github-steps.js";
import { findOnGitHub, secretsOn, type Unreached } from "./hosted.js";
import { agentNamed, secretsOf, teamFor } from "./team.js";
import { upgradeCaller, upgradesFor } from "./upgrade.js";
import {
  callerAmong,
  copyNamed,
  nameOfCopy,
  passesSecret,
  relayOf,
  secretLine,
  sweepOf,
  workflowsIn,
  type Caller,
  type Copy,
} from "./workflows.js";
import { workingTree } from "./working-tree.js";

export interface InitOptions {
  cwd: string;
  from?: string;
  repo?: string;
  builder?: string;
  reviewer?: string;
  confirm: Confirm;
}

interface Initialised extends Steps {
  suites: Suite[];
  team: Team;
  /** The agents that were chosen with no sign of them here or on GitHub. */
  guessed: string[];
  written: string[];
  kept: string[];
  unreached?: Unreached;
}

const NO_COPY =
  "Slicegate has no public address, so the workflow must name your copy of it. Push this project's source to a " +
  "repository on GitHub, then run: slicegate init --from OWNER/REPO@REF\n" +
  "Nothing was written. `slicegate run` works on this machine without `init`.";

function withChosenAgents(settings: Settings, options: InitOptions, hasFile: boolean): Settings {
  const agents = { ...settings.agents };
  const programs = agentNames.filter((name) => name !== "command");
  for (const role of ["builder", "reviewer"] as const) {
    const use = options[role]?.toLowerCase();
    if (use === undefined || use === agents[role]?.use) continue;
    if (!programs.includes(use)) throw new SetupError(`Unknown --${role} "${use}". ${suggest(use, programs)}`);
    if (hasFile)
      throw new SetupError(`${SETTINGS_PATH} exists, and init overwrites nothing. Set agents.${role} there.`);
    agents[role] = agentNamed(use, role);
  }
  return { ...settings, agents };
}

/** The edits that a person must make to a calling workflow that is there already. */
function editsTo(caller: Caller, copy: Copy, team: Team): string[] {
  const { path } = caller.workflow;
  const moved = `${path} still uses ${nameOfCopy(caller.copy)}. To use ${nameOfCopy(copy)}, change its \`uses:\` line.`;
  return [
    ...(nameOfCopy(copy) === nameOfCopy(caller.copy) ? [] : [moved]),
    ...secretsOf(team)
      .filter(({ name, needed }) => needed && !passesSecret(caller, name))
      .map(({ name }) => `In ${path}, add under \`secrets:\` the line ${secretLine(name)}`),
  ];
}

/** Offers to edit a caller of an earlier release. `keepsSchedule` is set if that still does the sweeping. */
async function offerUpgrade(
  root: string,
  caller: Caller | undefined,
  confirm: Confirm,
): Promise<Steps & { keepsSchedule?: boolean }> {
  const upgrades = caller && upgradesFor(caller);
  const edits = Object.values(upgrades ?? {}).join(", and ");
  if (!caller || !edits) return { done: [], todo: [] };
  const { path } = caller.workflow;
  if (!(await confirm(`Edit ${path}, to ${edits}?`)))
    return {
      done: [],
      todo: [`Run \`slicegate init\` again, and let it edit ${path}, to ${edits}.`],
      keepsSchedule: upgrades?.schedule !== undefined,
    };
  await upgradeCaller(root, caller);
  return { done: [`Edited ${path}, to ${edits}.`], todo: [byHand.push] };
}

/** Writes the files that are missing, and offers the changes that GitHub needs. */
export async function initialise(options: InitOptions): Promise<Initialised> {
  const local = await LocalRepository.open(options.cwd);
  const tree = await workingTree(local);
  const workflows = await workflowsIn(tree);
  const caller = callerAmong(workflows);
  const copy = options.from === undefined ? caller?.copy : copyNamed(options.from);
  if (!copy) throw new SetupError(NO_COPY);
  if (!caller && (await tree.has(CALLER_PATH)))
    throw new SetupError(`${CALLER_PATH} exists, but is no valid workflow that calls Slicegate. Mend or rename it.`);

  const settings = withChosenAgents((await loadSettings(tree)).value, options, await tree.has(SETTINGS_PATH));
  const hosted = await findOnGitHub(local.git, options.repo);
  const secrets = "api" in hosted ? await secretsOn(hosted) : undefined;
  const available = [programsWithKeys(secrets?.names ?? []), await programsOnPath()];
  const team = teamFor(settings, ...available);
  const guessed = (["builder", "reviewer"] as const)
    .filter((role) => !settings.agents[role] && !available.flat().includes(team[role].use))
    .map((role) => team[role].use);
  const suites = await suitesIn(tree, settings);

  const upgrade = await offerUpgrade(local.root, caller, options.confirm);
  const callerPath = caller?.workflow.path;
  const present: Partial<Record<string, string>> = {
    [CALLER_PATH]: callerPath,
    [SWEEP_PATH]: upgrade.keepsSchedule ? callerPath : caller && sweepOf(caller, workflows)?.path,
    [RELAY_PATH]: caller && relayOf(caller, workflows)?.path,
  };
  const [written, kept]: [string[], string[]] = [[], []];
  for (const [path, text] of Object.entries(await filesFor({ tree, copy, settings, team, suites, callerPath }))) {
    const isNew = !present[path] && (await writeNew(local.root, path, text));
    (isNew ? written : kept).push(present[path] ?? path);
  }

  const { done, todo } =
    "api" in hosted
      ? await setUpGitHub(hosted, { settings, team, secrets }, options.confirm)
      : { done: [], todo: stepsByHand(settings, team) };
  const edits = caller ? editsTo(caller, copy, team) : [];
  const unreached = "api" in hosted ? undefined : hosted;
  return {
    suites,
    team,
    guessed,
    written,
    kept: [...new Set(kept)],
    done: [...upgrade.done, ...done],
    todo: [...new Set([...edits, ...upgrade.todo, ...todo])],
    unreached,
  };
}
