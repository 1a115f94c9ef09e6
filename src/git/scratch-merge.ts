import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { temporaryFolder } from "../process/temporary-folder.js";
import { fieldsOf, Git, NO_SETTINGS } from "./git.js";

export interface CommitRange {
  from: string;
  to: string;
}

/** The paths at which `actual` differs from `change` applied to `onto`. Undefined if it does not apply cleanly. */
export type Compare = (change: CommitRange, onto: string, actual: string) => Promise<string[] | undefined>;

export const NAMES_ONLY = ["diff-tree", "-r", "-z", "--name-only", "--no-commit-id", "--ignore-submodules=none"];

/** Merges in a throwaway repository that borrows the objects, so that no merge driver runs and nothing is written. */
export async function withScratchMerges<T>(git: Git, work: (compare: Compare) => Promise<T>): Promise<T> {
  const { path: folder, remove } = await temporaryFolder("merge");
  try {
    const scratch = new Git(folder, { ...NO_SETTINGS, GIT_DIR: folder, XDG_CONFIG_HOME: folder });
    const format = await git.text(["rev-parse", "--show-object-format"]);
    const objects = await git.text(["rev-parse", "--path-format=absolute", "--git-path", "objects"]);
    await scratch.text(["init", "--quiet", "--bare", "--template=", `--object-format=${format}`]);
    await writeFile(join(folder, "objects/info/alternates"), `${objects}\n`);
    const copy = (commit: string, ...parent: string[]): Promise<string> =>
      scratch.text(["commit-tree", "-m", commit, ...parent, `${commit}^{tree}`]);

    return await work(async ({ from, to }, onto, actual) => {
      // Copies with one common parent fix the merge base, which git before 2.40 cannot be told.
      const base = await copy(from);
      const sides = await Promise.all([copy(onto, "-p", base), copy(to, "-p", base)]);
      const { exitCode, stdout, stderr } = await scratch.attempt(["merge-tree", "--write-tree", ...sides]);
      if (exitCode === 1 && stdout.length > 0) return undefined;
      if (exitCode !== 0) throw new Error(`git merge-tree failed: ${stderr.trim()}`);
      return fieldsOf(await scratch.text([...NAMES_ONLY, stdout.toString().trim(), actual]));
    });
  } finally {
    await remove();
  }
}
