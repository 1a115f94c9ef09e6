import { constants } from "node:fs";
import { lstat, open, realpath } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";
import type { Tree } from "../tree.js";

const MAX_SOURCE_BYTES = 16 * 1024 * 1024;
const INSTALLED = ["**/node_modules/**", "**/.git/**", "**/.venv/**", "**/vendor/bundle/**", "**/target/debug/**"];

export class TooLarge extends Error {}

/** The text of a regular file that no symlink leads to. The project's code may have planted anything at `path`. */
export async function readPlain(path: string, mostBytes: number): Promise<string | undefined> {
  if ((await realpath(path).catch(() => undefined)) !== path || !(await lstat(path)).isFile()) return undefined;
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = await file.stat();
    if (stats.size > mostBytes) throw new TooLarge();
    return stats.isFile() ? await file.readFile("utf8") : undefined;
  } finally {
    await file.close();
  }
}

export const findFiles = (cwd: string, pattern: string): Promise<string[]> =>
  glob(pattern, { cwd, dot: true, followSymbolicLinks: false, expandDirectories: false, ignore: INSTALLED });

/** The files on disk under `root`, a real path, without installed packages. */
export function checkoutTree(root: string): Tree {
  let paths: Promise<string[]> | undefined;
  return {
    paths: () => (paths ??= findFiles(root, "**").then((found) => found.sort())),
    has: (path) => lstat(join(root, path)).then(Boolean, () => false),
    read: (path) => readPlain(join(root, path), MAX_SOURCE_BYTES).catch(() => undefined),
  };
}
