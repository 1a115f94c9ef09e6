import { join } from "node:path";
import type { CommandResult, ProjectSettings, RunRequest } from "../floors/types.js";
import { MAX_OUTPUT_BYTES, shell } from "../process/run.js";
import { runSuite, withInstalled } from "../runners/run-suite.js";
import type { RawRun, Suite } from "../runners/types.js";
import { tail } from "../text/plain.js";
import { projectAt } from "./project.js";
import type { Say, Workshop } from "./workshop.js";

const OUTPUT_KEPT = 4000;

/** `script` is what runs, and `command` what it is called in messages. */
interface Step {
  dir: string;
  command: string;
  script: string;
  title: string;
}

/** Runs the project's own commands in a folder that holds `commit`, or a tree made from it. */
export class Commands {
  constructor(
    private readonly workshop: Workshop,
    private readonly settings: ProjectSettings,
    private readonly say: Say,
  ) {}

  private async step(root: string, { dir, command, script, title }: Step, timeoutMs: number): Promise<CommandResult> {
    this.say(title);
    const began = Date.now();
    const { exitCode, ended, stdout, stderr } = await this.workshop.sandbox.run({
      who: "project",
      argv: shell(script),
      cwd: join(root, dir),
      env: { CI: "true", NO_COLOR: "1", ...this.settings.env },
      timeoutMs,
    });
    const ms = Date.now() - began;
    if (exitCode === 0 && !ended) return { command, passed: true, exitCode, output: "", ms };
    const limit =
      ended === "flood"
        ? `${MAX_OUTPUT_BYTES / 2 ** 20} MB of output`
        : `${timeoutMs / 60_000} minutes (test.timeout-minutes)`;
    const how = ended ? `was ended at the limit of ${limit}` : `exited with status ${exitCode}`;
    const output = `${how}. ${tail(`${stdout}${stderr}`.trim(), OUTPUT_KEPT)}`.trim();
    return { command, passed: false, exitCode, output, ms };
  }

  /** In order, up to the first that fails. */
  private async steps(root: string, steps: readonly Step[], timeoutMs: number): Promise<CommandResult[]> {
    const results: CommandResult[] = [];
    for (const step of steps) {
      results.push(await this.step(root, step, timeoutMs));
      if (!results.at(-1)?.passed) break;
    }
    return results;
  }

  async run(root: string, commands: readonly string[], timeoutMs = this.settings.timeoutMs): Promise<CommandResult[]> {
    const stepOf = (command: string): Step => ({
      dir: ".",
      command,
      script: withInstalled(command),
      title: `running ${command}`,
    });
    const results: CommandResult[] = [];
    for (const command of commands) results.push(await this.step(root, stepOf(command), timeoutMs));
    return results;
  }

  async setUp(root: string, commit: string): Promise<CommandResult[]> {
    const { setup } = await projectAt(this.workshop.store, this.settings, commit);
    const steps = setup.map((step) => ({ ...step, script: step.command, title: "installing dependencies" }));
    return this.steps(root, steps, this.settings.timeoutMs);
  }

  /** `tree` is what `root` holds, if not all of the commit. */
  async test(root: string, commit: string, request: RunRequest, tree = commit): Promise<RawRun[]> {
    const { store, sandbox } = this.workshop;
    const { env } = this.settings;
    const { tests, probe, title, timeoutMs = this.settings.timeoutMs } = request;
    const only = tests === "all" ? undefined : [...(tests ?? [])];
    const holdsOne = ({ dir }: Suite): boolean =>
      dir === "." || !only || only.some((path) => path.startsWith(`${dir}/`));
    const { suites } = await projectAt(store, this.settings, commit);
    this.say(title);
    const runs: RawRun[] = [];
    for (const suite of suites.filter(holdsOne))
      runs.push(
        await runSuite(suite, { sandbox, root, env, timeoutMs, paths: () => store.tree(tree).paths(), only, probe }),
      );
    return runs;
  }
}
