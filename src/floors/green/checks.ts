// Which lint, type and build commands must pass with the suite.
import type { LockChange } from "../../runners/types.js";
import type { CommandResult, Demands } from "../types.js";

/** A detected check that takes longer on the base is not required. */
export const DETECTED_CHECK_MS = 5 * 60_000;

/** Those of the settings, or else the `detected` ones that are not known to fail on the base. */
export function requiredChecks(
  { project, before }: Pick<Demands, "project" | "before">,
  detected: readonly string[],
): string[] {
  const { excusedChecks } = before;
  if (project.checks) return [...project.checks];
  return excusedChecks ? [...new Set(detected)].filter((command) => !excusedChecks.includes(command)) : [];
}

/** A check that the change brings is required at once. One of the base goes only with a change of settings, which the lock judges. */
export const checksOfChange = (
  demands: Demands,
  locks: readonly LockChange[],
  base: readonly string[],
  head: readonly string[],
): string[] => requiredChecks(demands, locks.some(({ role }) => role === "settings") ? head : [...base, ...head]);

const [NOT_EXECUTABLE, NOT_FOUND] = [126, 127];

/** It was ended at its time limit, or never started. So it says nothing of the code. */
export const didNotRun = ({ exitCode }: CommandResult): boolean => [null, NOT_EXECUTABLE, NOT_FOUND].includes(exitCode);

/** A command that starts with a path runs a file of the project, which no install would bring. */
export const isNotInstalled = ({ command, exitCode }: CommandResult): boolean =>
  exitCode === NOT_FOUND && !/^\S*\//.test(command);

export const checkResults = ["passes", "fails", "too slow", "not installed"] as const;

export interface TriedCheck {
  command: string;
  result: (typeof checkResults)[number];
}

export function triedCheck(ran: CommandResult): TriedCheck {
  const failure = isNotInstalled(ran) ? "not installed" : ran.ms >= DETECTED_CHECK_MS ? "too slow" : "fails";
  return { command: ran.command, result: ran.passed ? "passes" : failure };
}
