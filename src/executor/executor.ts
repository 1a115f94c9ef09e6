import { join } from "node:path";
import type { CommandResult } from "../floors/types.js";
import { MAX_OUTPUT_BYTES, shell } from "../process/run.js";
import { runSuite, withInstalled } from "../runners/run-suite.js";
import type { RawRun } from "../runners/types.js";
import type { Job } from "../stages/round.js";
import { tail } from "../text/plain.js";

const OUTPUT_KEPT = 4000;

/** `script` is what runs, and `command` what it is called in messages. */
interface Step {
  dir: string;
  command: string;
  script: string;
  title: string;
}

async function runStep(job: Job, root: string, { dir, command, script, title }: Step): Promise<CommandResult> {
  const { testing, timeouts } = job.round.state.approved.rules;
  job.say(title);
  const { exitCode, ended, stdout, stderr } = await job.workshop.sandbox.run({
    who: "project",
    argv: shell(script),
    cwd: join(root, dir),
    env: { CI: "true", NO_COLOR: "1", ...testing.env },
    timeoutMs: timeouts.commandMs,
  });
  if (exitCode === 0 && !ended) return { command, passed: true, output: "" };
  const limit =
    ended === "flood"
      ? `${MAX_OUTPUT_BYTES / 2 ** 20} MB of output`
      : `${timeouts.commandMs / 60_000} minutes (test.timeout-minutes)`;
  const how = ended ? `was ended at the limit of ${limit}` : `exited with status ${exitCode}`;
  return { command, passed: false, output: `${how}. ${tail(`${stdout}${stderr}`.trim(), OUTPUT_KEPT)}`.trim() };
}

/** In order, up to the first that fails. */
async function runSteps(job: Job, root: string, steps: readonly Step[]): Promise<CommandResult[]> {
  const results: CommandResult[] = [];
  for (const step of steps) {
    results.push(await runStep(job, root, step));
    if (!results.at(-1)?.passed) break;
  }
  return results;
}

export function runCommands(job: Job, root: string, commands: readonly string[]): Promise<CommandResult[]> {
  const stepOf = (command: string): Step => ({
    dir: ".",
    command,
    script: withInstalled(command),
    title: `running ${command}`,
  });
  return runSteps(job, root, commands.map(stepOf));
}

export async function runSetup(job: Job, root: string, commit: string): Promise<CommandResult[]> {
  const { setup } = await job.round.project(commit);
  return runSteps(
    job,
    root,
    setup.map((step) => ({ ...step, script: step.command, title: "installing dependencies" })),
  );
}

/** `tree` is what `root` holds, if not all of the commit. `only` narrows the run to some files, where the runner allows. */
export async function runSuites(
  job: Job,
  root: string,
  commit: string,
  { tree = commit, only }: { tree?: string; only?: string[] },
): Promise<RawRun[]> {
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
        paths: () => job.round.store.tree(tree).paths(),
        only,
      }),
    );
  }
  return runs;
}
