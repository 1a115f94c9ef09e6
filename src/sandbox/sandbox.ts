import type { Command, Finished } from "../process/run.js";

export interface ContainedCommand extends Command {
  /** `project` is the project's own code (set-up, tests, checks), which never gets a model key. */
  who: "agent" | "project";
  /** An isolated sandbox then lets nothing in `cwd` be changed. */
  readOnly?: boolean;
}

/** Where agents and the project's code run. Neither ever gets a GitHub token or the SSH agent. */
export interface Sandbox {
  /** True where commands run as another user, so that a model key can be kept from them. */
  readonly isolated: boolean;
  /** A new empty folder outside any repository. Slicegate and commands can both read and write all that is in it. */
  folder(name: string): Promise<string>;
  /** `cwd` lies in a `folder()`. `env` is added to the sandbox's own environment. */
  run(command: ContainedCommand): Promise<Finished>;
  /** Ends what still runs, and deletes the folders. */
  close(): Promise<void>;
}
