import type { FileChange } from "../tree.js";
import type { Git } from "./git.js";

const CHANGES = { A: "added", D: "removed" } as Partial<Record<string, FileChange["change"]>>;
const KINDS = { "120000": "symlink", "160000": "submodule" } as Partial<Record<string, FileChange["kind"]>>;

/** `entry` is the line that puts the change in an index. */
export type RawChange = FileChange & { entry: string };

/** The files that differ between two trees. A rename is a removal and an addition. */
export async function diffTree(git: Git, from: string, to: string): Promise<RawChange[]> {
  const raw = await git.text(["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to]);
  return Array.from(raw.matchAll(/:(\d+) (\d+) \w+ (\w+) (\w)\0([^\0]+)\0/g), ([, was, mode, hash, status, path]) => ({
    path: path!,
    change: CHANGES[status!] ?? "changed",
    kind: KINDS[status === "D" ? was! : mode!] ?? "file",
    entry: `${mode} ${hash}\t${path}\0`,
  }));
}
