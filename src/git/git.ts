import { execFile, spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { SetupError } from "../outcome.js";

interface GitOptions {
  input?: string | Buffer;
  env?: Readonly<Record<string, string>>;
}

export interface GitAnswer {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

// Nothing that a repository or an agent configured may run, or stand in for another object.
const INERT = [
  "--no-replace-objects",
  "--literal-pathspecs",
  "-c",
  "core.hooksPath=/dev/null",
  "-c",
  "core.fsmonitor=",
];
const REDIRECTS =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|NAMESPACE|PREFIX|EXTERNAL_DIFF|DIFF_OPTS)$/;

/** The environment in which git reads none of the user's or the system's settings, and commits as Slicegate. */
export const NO_SETTINGS = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_ATTR_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Slicegate",
  GIT_AUTHOR_EMAIL: "noreply@slicegate.invalid",
  GIT_COMMITTER_NAME: "Slicegate",
  GIT_COMMITTER_EMAIL: "noreply@slicegate.invalid",
};

export const linesOf = (text: string): string[] => text.split("\n").filter(Boolean);
/** The fields of what git prints with `-z`. */
export const fieldsOf = (text: string): string[] => text.split("\0").filter(Boolean);

/** Ctrl-C reaches git too. The delay lets Slicegate report the interruption, and not git's end. */
export const afterInterrupt = (fail: () => void): void => void setTimeout(fail, 500);

const endedBy = (signal: string): Error => new Error(`git was ended by ${signal}.`);

/** Runs git in one folder. */
export class Git {
  private readonly env: NodeJS.ProcessEnv;

  constructor(
    readonly cwd: string,
    env: Readonly<Record<string, string>> = {},
  ) {
    const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTS.test(name));
    this.env = { ...Object.fromEntries(inherited), LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", ...env };
  }

  /** Resolves whatever the exit code is. */
  attempt(args: readonly string[], { input, env }: GitOptions = {}): Promise<GitAnswer> {
    return new Promise((resolve, reject) => {
      const options = { cwd: this.cwd, env: { ...this.env, ...env }, encoding: "buffer", maxBuffer: Infinity } as const;
      const child = execFile("git", [...INERT, ...args], options, (error, stdout, stderr) => {
        if (error?.code === "ENOENT") reject(new SetupError("git was not found. Install git 2.38 or newer."));
        else if (error?.signal) afterInterrupt(() => reject(endedBy(error.signal!)));
        else resolve({ exitCode: error ? (child.exitCode ?? 128) : 0, stdout, stderr: stderr.toString() });
      });
      child.stdin?.on("error", () => undefined).end(input);
    });
  }

  async bytes(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    const { exitCode, stdout, stderr } = await this.attempt(args, options);
    if (exitCode !== 0) throw new Error(`git ${args[0]} failed: ${stderr.trim()}`);
    return stdout;
  }

  /** Standard output without its last line end. Rejects unless git exits 0. */
  async text(args: readonly string[], options?: GitOptions): Promise<string> {
    return (await this.bytes(args, options)).toString().replace(/\n$/, "");
  }

  /** The full hash of the commit that `revision` names, if it names one. */
  async commitOf(revision: string): Promise<string | undefined> {
    const answer = await this.attempt(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
    return answer.exitCode === 0 ? answer.stdout.toString().trim() : undefined;
  }

  async isAncestor(ancestor: string, descendant: string): Promise<boolean> {
    return (await this.attempt(["merge-base", "--is-ancestor", ancestor, descendant])).exitCode === 0;
  }

  start(args: readonly string[]): ChildProcessWithoutNullStreams {
    return spawn("git", [...INERT, ...args], { cwd: this.cwd, env: this.env });
  }
}
