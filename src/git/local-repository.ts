import { join } from "node:path";
import { SetupError } from "../outcome.js";
import { Git } from "./git.js";
import { hasMoved, HEADS, parseRefs, type Refs, type RefUpdate } from "./refs.js";
import type { SharedObjects } from "./store.js";

/** The user's own repository. Slicegate adds objects and moves its own refs there, and touches nothing else. */
export class LocalRepository implements Refs {
  private constructor(
    readonly git: Git,
    readonly root: string,
    readonly commonDir: string,
    readonly shared: SharedObjects,
  ) {}

  static async open(cwd: string): Promise<LocalRepository> {
    const git = new Git(cwd);
    const paths = ["--show-toplevel", "--git-common-dir", "--git-path", "objects", "--git-path", "shallow"];
    const { exitCode, stdout } = await git.attempt([
      "rev-parse",
      "--path-format=absolute",
      ...paths,
      "--show-object-format",
    ]);
    if (exitCode !== 0)
      throw new SetupError("This folder is not in a git checkout. Run Slicegate in the project's repository.");
    const [root = "", commonDir = "", objects = "", shallowFile = "", format = ""] = stdout.toString().split("\n");
    return new LocalRepository(new Git(root), root, commonDir, { objects, shallowFile, format, root, commonDir });
  }

  /** The folder inside `.git` for an issue's journal, transcripts and drafts. */
  homeOf(issue: string): string {
    return join(this.commonDir, "slicegate", issue);
  }

  async currentBranch(): Promise<string> {
    const branch = await this.git.text(["branch", "--show-current"]);
    if (!branch) throw new SetupError("No branch is checked out. Switch to the branch that the work is for.");
    return branch;
  }

  async list(names: readonly string[]): Promise<Map<string, string>> {
    return parseRefs(await this.git.text(["for-each-ref", "--format=%(objectname) %(refname)", ...names]));
  }

  /** The store shares this repository's objects. */
  fetch(): Promise<void> {
    return Promise.resolve();
  }

  async swap(updates: readonly RefUpdate[]): Promise<boolean> {
    for (const { ref } of updates.filter((update) => update.ref.startsWith(HEADS))) {
      const checkout = await this.git.text(["for-each-ref", "--format=%(worktreepath)", ref]);
      if (checkout)
        throw new SetupError(
          `${ref.slice(HEADS.length)} is checked out, so Slicegate cannot move it. Switch to another branch, and run again.`,
        );
    }
    const input = updates.map(({ ref, from, to }) =>
      from ? `update ${ref} ${to} ${from}\n` : `create ${ref} ${to}\n`,
    );
    const { exitCode, stderr } = await this.git.attempt(
      ["-c", "core.filesRefLockTimeout=5000", "update-ref", "--stdin"],
      { input: input.join("") },
    );
    if (exitCode === 0) return true;
    if (await hasMoved(this, updates)) return false;
    throw new SetupError(`git could not save the record (${stderr.trim()}). Mend that, and run again.`);
  }
}
