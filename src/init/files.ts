import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { JOB_TOKEN } from "../agents/programs/copilot.js";
import type { Team } from "../agents/types.js";
import { SWEEP_FILE } from "../github/sweep/schedule.js";
import { messageOf, SetupError } from "../outcome.js";
import { SETTINGS_PATH, SETUP_ACTION, type Settings } from "../pipeline/config/settings.js";
import { roles } from "../pipeline/config/stage.js";
import { detectProject } from "../runners/detect.js";
import type { Suite } from "../runners/types.js";
import { testingRulesOf } from "../stages/ingest/rules.js";
import type { Tree } from "../tree.js";
import { setupAction } from "./setup-action.js";
import { secretsOf } from "./team.js";
import { callerText, sweepText, template, unusualLabels, WORKFLOWS, type Copy } from "./workflows.js";

export const CALLER_PATH = `${WORKFLOWS}/slicegate.yml`;
export const RELAY_PATH = `${WORKFLOWS}/slicegate-relay.yml`;
export const SWEEP_PATH = `${WORKFLOWS}/${SWEEP_FILE}`;

export interface Project {
  tree: Tree;
  copy: Copy;
  settings: Settings;
  team: Team;
  suites: Suite[];
  /** The workflow that calls Slicegate, if it has another name than usual. */
  callerPath?: string;
}

export async function suitesIn(tree: Tree, settings: Settings): Promise<Suite[]> {
  const { suites } = testingRulesOf(settings).testing;
  return (await detectProject(tree, { suites }, [])).suites;
}

function settingsText({ copy, team, suites }: Project): string {
  const agents = roles.flatMap((role) => {
    const { use, model } = team[role] ?? {};
    return use ? `  ${role}: { use: ${use}${model ? `, model: ${model}` : ""} }` : [];
  });
  const ownCommand = [
    "# No test runner was detected. If the plan brings none that Slicegate knows, give a command that writes JUnit XML:",
    "# test:",
    '#   command: ./run-tests --junit "$SLICEGATE_REPORT"',
  ];
  return [
    `# yaml-language-server: $schema=https://raw.githubusercontent.com/${copy.repository}/${copy.ref}/slicegate.schema.json`,
    "agents:",
    ...agents,
    ...(suites.length > 0 ? [] : ownCommand),
    "",
  ].join("\n");
}

/** By path, the text of each file that the project needs. */
export async function filesFor(project: Project): Promise<Record<string, string>> {
  const { tree, copy, settings, team, suites } = project;
  const secrets = secretsOf(team).map(({ name }) => name);
  const usesJobToken = roles.some((role) => team[role]?.secret === JOB_TOKEN);
  const setup = (await tree.has(`${SETUP_ACTION}/action.yaml`)) ? undefined : await setupAction(tree, suites);
  return {
    [CALLER_PATH]: callerText(copy, { secrets, labels: unusualLabels(settings), usesJobToken }),
    [RELAY_PATH]: template("slicegate-relay.yml"),
    [SWEEP_PATH]: sweepText(project.callerPath ?? CALLER_PATH),
    [SETTINGS_PATH]: settingsText(project),
    ".github/ISSUE_TEMPLATE/slicegate.md": template("issue.md"),
    ...(setup && { [`${SETUP_ACTION}/action.yml`]: setup }),
  };
}

/** False if something is there already. */
export async function writeNew(root: string, path: string, text: string): Promise<boolean> {
  try {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text, { flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    throw new SetupError(`${path} cannot be written (${messageOf(error)}). Mend that, and run again.`);
  }
}
