// Which of a change's runner settings are edits. Those that came with a new package, or only moved, are not.
import { posix } from "node:path";
import { listsDependencies } from "../../paths/lockfiles.js";
import type { LockChange } from "../../runners/types.js";
import type { Tree } from "../../tree.js";
import type { Change, ChangedFile } from "../types.js";

const identityOf = ({ path, before, after, change }: ChangedFile): string =>
  `${posix.basename(path)}\0${change === "removed" ? before : after}`;

/** The change's locks, without the settings that need not be put back to judge the older tests. */
export async function withoutUneditedSettings({ files, locks }: Change, base: Tree): Promise<LockChange[]> {
  const [added, removed] = ["added", "removed"].map(
    (how) => new Set(files.filter(({ change }) => change === how).map(identityOf)),
  );
  const olderPaths = await base.paths();
  const isMoved = (file: ChangedFile): boolean => added!.has(identityOf(file)) && removed!.has(identityOf(file));
  const newPackages = files
    .filter(({ path, change }) => change === "added" && path.includes("/") && listsDependencies(path))
    .map(({ path }) => `${posix.dirname(path)}/`)
    .filter((dir) => !olderPaths.some((older) => older.startsWith(dir)));
  // pytest loads every conftest.py into one process, so one can reach beyond its package.
  const isOfNewPackage = ({ path }: ChangedFile): boolean =>
    newPackages.some((dir) => path.startsWith(dir)) && posix.basename(path) !== "conftest.py";
  const withSettings = new Set(locks.flatMap(({ path, role }) => (role === "settings" ? path : [])));
  const unedited = new Set(
    files.flatMap((file) => (withSettings.has(file.path) && (isMoved(file) || isOfNewPackage(file)) ? file.path : [])),
  );
  return locks.filter(({ path, role }) => role !== "settings" || !unedited.has(path));
}
