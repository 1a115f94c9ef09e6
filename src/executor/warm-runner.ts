// Most of a probe's time is the runner's start, so probes that ask for the same tests share one runner.
import { realpath } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { RunRequest } from "../floors/types.js";
import type { WaitingSuite } from "../runners/run-suite.js";
import type { RawRun } from "../runners/types.js";
import type { Commands } from "./commands.js";

const testsOf = ({ tests, probe }: RunRequest): unknown => [tests, probe?.only];

export class WarmRunner {
  private waiting?: { suite: WaitingSuite; tests: unknown; edited: string[]; isTrusted: boolean };
  /** A runner that stayed failed on the real code, so none is kept again. */
  private hasMisled = false;

  constructor(
    private readonly commands: Commands,
    private readonly root: string,
    private readonly commit: string,
  ) {}

  serves(request: RunRequest): boolean {
    return Boolean(request.mayReuseRunner) && isDeepStrictEqual(this.waiting?.tests, testsOf(request));
  }

  get isTrusted(): boolean {
    return this.waiting?.isTrusted ?? false;
  }

  /**
   * The runner stayed because its tests failed. It is trusted once they pass with no edit, which shows that it sees
   * files change and that the failure left nothing behind. Otherwise it is ended, and no later one stays.
   */
  async judgeBy([unedited]: RawRun[] = []): Promise<void> {
    this.hasMisled = unedited?.exitCode !== 0;
    if (this.hasMisled) await this.end();
    else if (this.waiting) this.waiting.isTrusted = true;
  }

  /** With the request's edits in place. Undefined if the runner ended without an answer. */
  async test(request: RunRequest): Promise<RawRun[] | undefined> {
    const { commands, waiting, commit } = this;
    const root = await realpath(this.root);
    const edited = Object.keys(request.tree?.write ?? {}).map((path) => join(root, path));
    if (!waiting) {
      const keep = (suite: WaitingSuite): void => {
        this.waiting = { suite, tests: testsOf(request), edited, isTrusted: false };
      };
      return commands.test(root, commit, request, commit, this.hasMisled ? undefined : keep);
    }
    const run = await commands.testAgain(waiting.suite, request, [...waiting.edited, ...edited]);
    waiting.edited = edited;
    if (!run || run.ended) await this.end();
    return run && [run];
  }

  async end(): Promise<void> {
    await this.waiting?.suite.end();
    this.waiting = undefined;
  }
}
