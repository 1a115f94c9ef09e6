// The smoke command, and the commands that prove scenarios, on the assembled branch.
import { refusal, type Finding, type ProjectSettings, type Results, type RunRequest } from "../types.js";
import { failedCommands, runFaults } from "./head-run.js";

const FINAL = "final-commands";

export const runsOnAssembled = ({ finalCommands }: Pick<ProjectSettings, "finalCommands">): RunRequest[] => [
  { name: FINAL, title: "trying the assembled branch", commands: finalCommands },
];

/** Undefined without the run. */
export function judgeAssembled(commands: readonly string[], results: Results): Finding[] | undefined {
  const run = results.get(FINAL);
  if (!run) return undefined;
  const faults = [...runFaults(run), ...failedCommands(run.commands)];
  const ran = new Set(run.commands.map(({ command }) => command));
  const skipped = commands.filter((command) => !ran.has(command));
  return faults.length > 0 ? faults : skipped.map((command) => refusal("not-run", `\`${command}\` was not run.`));
}
