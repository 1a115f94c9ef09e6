import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { memoised, remember } from "../cache.js";
import type { CommandResult, ProjectSettings, RunRequest } from "../floors/types.js";
import type { Checkout } from "../git/checkout.js";
import { MAX_OUTPUT_BYTES, shell, type Finished } from "../process/run.js";
import { partsOf, type Install } from "../runners/installs/install.js";
import { runSuite, withInstalled, type WaitingSuite } from "../runners/run-suite.js";
import type { RawRun, Suite } from "../runners/types.js";
import { tail } from "../text/plain.js";
import { repositoryOf } from "./cache-folder.js";
import { Inputs } from "./installs/inputs.js";
import type { InstallStep, SetUp } from "./installs/installs.js";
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

const installStep = ({ dir, command, name = command }: Install): Step => ({
  dir,
  command: name,
  script: command,
  title: "installing dependencies",
});

const contexts = memoised<Workshop, Map<string, Promise<Finished>>>(() => new Map());

/** Runs the project's own commands in a folder that holds `commit`, or a tree made from it. */
export class Commands {
  constructor(
    private readonly workshop: Workshop,
    private readonly settings: ProjectSettings,
    private readonly say: Say,
  ) {}

  private shell(cwd: string, script: string, timeoutMs: number): Promise<Finished> {
    const env = { CI: "true", ...this.settings.env };
    return this.workshop.sandbox.run({ who: "project", argv: shell(script), cwd, env, timeoutMs });
  }

  private async step(root: string, { dir, command, script, title }: Step, timeoutMs: number): Promise<CommandResult> {
    this.say(title);
    const began = Date.now();
    const { exitCode, ended, stdout, stderr } = await this.shell(join(root, dir), script, timeoutMs);
    const ms = Date.now() - began;
    if (exitCode === 0 && !ended) return { command, passed: true, exitCode, output: "", ms };
    const limit =
      ended === "flood"
        ? `${MAX_OUTPUT_BYTES / 2 ** 20} MB of output`
        : `${timeoutMs / 60_000} minutes (test.timeout-minutes)`;
    const how = ended ? `was ended at the limit of ${limit}` : `exited with status ${exitCode}`;
    const output = `${how}. ${tail(stripVTControlCharacters(`${stdout}${stderr}`).trim(), OUTPUT_KEPT)}`.trim();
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

  /** Installs again in a folder that an agent has worked in. Nothing of that is kept. */
  async setUp(root: string, commit: string): Promise<CommandResult[]> {
    const { setup } = await projectAt(this.workshop.store, this.settings, commit);
    return this.steps(root, setup.map(installStep), this.settings.timeoutMs);
  }

  /** What decides an install, apart from the project's source. Undefined where the install must not be kept. */
  private async keyOf(root: string, manifests: string, install: Install): Promise<string | undefined> {
    const { dir, command, context } = install;
    if (context === undefined) return undefined;
    const { store } = this.workshop;
    const { env, timeoutMs } = this.settings;
    const place = JSON.stringify([repositoryOf(store), dir, manifests, env]);
    const printed = await remember(contexts(this.workshop), `${place}${context}`, () =>
      this.shell(join(root, dir), context, timeoutMs),
    );
    return printed.ended ? undefined : JSON.stringify([place, command, printed.stdout]);
  }

  /** Leaves exactly `tree` in the checkout, set up as `commit` says. `head` is where `git log` starts. */
  async prepare(checkout: Checkout, tree: string, commit: string, head = commit): Promise<SetUp> {
    const { store, installs } = this.workshop;
    const reset = (): Promise<void> => checkout.reset(tree, head);
    await installs.takeBack(checkout);
    const [{ setup }] = await Promise.all([projectAt(store, this.settings, commit), reset()]);
    if (setup.length === 0) return { results: [], reads: [] };
    const inputs = await Inputs.of(store, tree, checkout.dir);
    const steps: InstallStep[] = [];
    for (const install of setup.flatMap(partsOf))
      steps.push({
        command: install.command,
        key: await this.keyOf(checkout.dir, inputs.digest([]), install),
        worthKeeping: tree === commit,
        run: () => this.step(checkout.dir, installStep(install), this.settings.timeoutMs),
      });
    return installs.setUp(checkout, inputs, steps, reset);
  }

  /** `tree` is what `root` holds, if not all of the commit. */
  async test(
    root: string,
    commit: string,
    request: RunRequest,
    tree = commit,
    onWaiting?: (suite: WaitingSuite) => void,
  ): Promise<RawRun[]> {
    const { store, sandbox } = this.workshop;
    const { env } = this.settings;
    const { tests, probe, title, timeoutMs = this.settings.timeoutMs } = request;
    const only = tests === "all" ? undefined : [...(tests ?? [])];
    const holdsOne = ({ dir }: Suite): boolean =>
      dir === "." || !only || only.some((path) => path.startsWith(`${dir}/`));
    const { suites } = await projectAt(store, this.settings, commit);
    this.say(title);
    const runs: RawRun[] = [];
    const due = suites.filter(holdsOne);
    const options = { sandbox, root, env, timeoutMs, paths: () => store.tree(tree).paths(), only, probe };
    for (const suite of due) runs.push(await runSuite(suite, { ...options, ...(due.length === 1 && { onWaiting }) }));
    return runs;
  }

  /** The same tests once more, in the runner that stayed. Undefined if it is gone. */
  async testAgain(suite: WaitingSuite, request: RunRequest, changed: readonly string[]): Promise<RawRun | undefined> {
    const { probe, title, timeoutMs = this.settings.timeoutMs } = request;
    this.say(title);
    return suite.again({ changed, untilFailure: Boolean(probe?.untilFailure) }, timeoutMs);
  }
}
