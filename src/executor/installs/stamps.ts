// A file's change time moves with every write, rename and change of mode, and no program can set it back.
import { lstatSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { digestOf } from "../../text/digest.js";

export interface Stamp {
  mode: number;
  size: number;
  ino: number;
  mtimeMs: number;
  ctimeMs: number;
}

/** By path. A folder comes before what it holds. */
export type Stamps = Map<string, Stamp>;

// The clock behind change times ticks every few milliseconds, and on old file systems every second or two.
const TICK_MS = { fine: 20, coarse: 2000 };

export const isFolder = ({ mode }: Stamp): boolean => (mode & 0o170000) === 0o040000;
export const isLink = ({ mode }: Stamp): boolean => (mode & 0o170000) === 0o120000;
export const isFile = ({ mode }: Stamp): boolean => (mode & 0o170000) === 0o100000;

/** Everything at and beneath `paths`, with no link followed. The synchronous calls are five times as fast. */
export function stampsOf(
  root: string,
  paths: readonly string[],
  enters: (folder: string) => boolean = () => true,
): Stamps {
  const stamps: Stamps = new Map();
  const visit = (path: string): void => {
    const stats = lstatSync(`${root}/${path}`, { throwIfNoEntry: false });
    if (!stats) return;
    const { mode, size, ino, mtimeMs, ctimeMs } = stats;
    stamps.set(path, { mode, size, ino, mtimeMs, ctimeMs });
    if (stats.isDirectory() && enters(path))
      for (const name of readdirSync(`${root}/${path}`)) visit(`${path}/${name}`);
  };
  paths.forEach(visit);
  return stamps;
}

/** Stamps that any later write will differ from. */
export async function settledStamps(root: string, paths: readonly string[]): Promise<Stamps> {
  const stamps = stampsOf(root, paths);
  const times = [...stamps.values()].map(({ ctimeMs }) => ctimeMs);
  const tick = times.every((time) => time % 1000 === 0) ? TICK_MS.coarse : TICK_MS.fine;
  const wait = times.reduce((a, b) => Math.max(a, b), 0) + tick - Date.now();
  if (wait > 0) await sleep(Math.min(wait, tick));
  return stamps;
}

/** What a folder holds has stamps of its own, so only its mode counts. */
export const isUntouched = (old: Stamp, now: Stamp): boolean =>
  old.mode === now.mode && (isFolder(old) || (old.ino === now.ino && old.ctimeMs === now.ctimeMs));

export const sealOf = (stamps: Stamps): string =>
  digestOf([...stamps].map(([path, { mode, ino, ctimeMs }]) => `${mode} ${ino} ${ctimeMs} ${path}`).sort());
