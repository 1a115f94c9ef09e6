import { join } from "node:path";
import type { CommandResult } from "../floors/evidence.js";
import { MAX_OUTPUT_BYTES, shell } from "../process/run.js";
import { runSuite } from "../runners/run-suite.js";
import type { RawRun } from "../runners/types.js";
import { tail } from "../text/plain.js";
import type { Job } from "./round.js";

const OUTPUT_KEPT = 4000;

/** Runs commands in order, up to the first that fails. */
export async function runCommands(
  job: Job,
  root: string,
  commands: readonly (string | { dir: string; command: string })[],
  title?: string,
): Promise<CommandResult[]> {
  const { testing, timeouts } = job.round.state.approved.rules;
  const results: CommandResult[] = [];
  for (const each of commands) {
    const { dir, command } = typeof each === "string" ? { dir: ".", command: each } : each;
    job.say(title ?? `running ${command}`);
    const { exitCode, ended, stdout, stderr } = await job.workshop.sandbox.run({
      who: "project",
      argv: shell(command),
      cwd: join(root, dir),
      env: { CI: "true", NO_COLOR: "1", ...testing.env },
      timeoutMs: timeouts.commandMs,
    });
    const limit =
      ended === "flood"
        ? `${MAX_OUTPUT_BYTES / 2 ** 20} MB of output`
        : `${timeouts.commandMs / 60_000} minutes (test.timeout-minutes)`;
    const how = ended ? `was ended at the limit of ${limit}` : `exited with status ${exitCode}`;
    const passed = exitCode === 0 && !ended;
    results.push({
      command,
      passed,
      output: passed ? "" : `${how}. ${tail(`${stdout}${stderr}`.trim(), OUTPUT_KEPT)}`.trim(),
    });
    if (!passed) break;
  }
  return results;
}

export const runSetup = async (job: Job, root: string, commit: string): Promise<CommandResult[]> =>
  runCommands(job, root, (await job.round.project(commit)).setup, "installing dependencies");

/** `only` narrows the run to some test files, where the runner allows. */
export async function runSuites(job: Job, root: string, commit: string, only?: string[]): Promise<RawRun[]> {
  const { testing, timeouts } = job.round.state.approved.rules;
  const { suites } = await job.round.project(commit);
  const holdsOne = ({ dir }: { dir: string }): boolean =>
    dir === "." || !only || only.some((path) => path.startsWith(`${dir}/`));
  job.say(only ? "running the unit's tests" : "running the suite");
  const runs: RawRun[] = [];
  for (const suite of suites.filter(holdsOne)) {
    runs.push(
      await runSuite(suite, {
        sandbox: job.workshop.sandbox,
        root,
        env: testing.env,
        timeoutMs: timeouts.commandMs,
        only,
      }),
    );
  }
  return runs;
}
