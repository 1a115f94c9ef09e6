// A checkout's copy of an install. It passes from checkout to checkout, and is put right each time.
import { existsSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { chmod, mkdir, rename, stat, symlink, utimes, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { copy, filesOf, isIntact, remove, type Pristine } from "./shelf.js";
import { isFile, isLink, isUntouched, settledStamps, stampsOf, type Stamp, type Stamps } from "./stamps.js";

// With more to mend than this, a new copy is quicker.
const MAX_MENDED = 200;

export interface Copy {
  pristine: Pristine;
  /** Where it lies. */
  root: string;
  /** As it was before anything ran. They are kept in memory only, out of any command's reach. */
  stamps: Stamps;
}

/** Throws where a link on the way would lead out of the checkout. */
function placeOf(root: string, path: string): string {
  let above = dirname(join(root, path));
  while (!existsSync(above)) above = dirname(above);
  if (realpathSync(above) !== above) throw new Error(`${above} is a link.`);
  return join(root, path);
}

export async function movePaths(from: string, to: string, paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    await mkdir(dirname(placeOf(to, path)), { recursive: true });
    await rename(placeOf(from, path), join(to, path));
  }
}

export async function move(used: Copy, root: string): Promise<Copy> {
  await movePaths(used.root, root, used.pristine.paths);
  return { ...used, root };
}

/** The runner's sandbox changes each file's owner, and so its change time, for every command. */
function hasSameContent(path: string, original: string, old: Stamp, now: Stamp): boolean {
  if (old.mode !== now.mode || old.size !== now.size) return false;
  if (isLink(old)) return readlinkSync(path) === readlinkSync(original);
  return isFile(old) && readFileSync(path).equals(readFileSync(original));
}

/** Removes what was added, and copies again what was changed or removed. False if the pristine one was not needed. */
async function mend({ pristine, root, stamps }: Copy): Promise<boolean> {
  const files = filesOf(pristine);
  const found = stampsOf(root, pristine.paths);
  const rewritten = new Set(pristine.withRoot);
  const wrong = new Set<string>();
  let compared = false;
  for (const path of new Set([...stamps.keys(), ...found.keys()])) {
    const [old, now] = [stamps.get(path), found.get(path)];
    if (wrong.has(dirname(path)) || !old || !now) wrong.add(path);
    else if (!isUntouched(old, now) && !rewritten.has(path)) {
      compared = true;
      if (!hasSameContent(join(root, path), join(files, path), old, now)) wrong.add(path);
    }
  }
  const outermost = [...wrong].filter((path) => !wrong.has(dirname(path)));
  const lost = outermost.filter((path) => stamps.has(path));
  const copiesAll = lost.length > MAX_MENDED;
  for (const path of copiesAll ? pristine.paths : outermost) await remove(join(root, path));
  for (const path of copiesAll ? pristine.paths : lost) await copy(files, root, path);
  return compared || lost.length > 0;
}

/**
 * Virtual environments, editable installs and pnpm's shims name their checkout. The two paths are equally long, so
 * that compiled files can be rewritten too.
 */
async function pointAt(root: string, pristine: Pristine): Promise<void> {
  const bytesOf = (text: string): string => Buffer.from(text).toString("latin1");
  for (const [path, stamp] of stampsOf(filesOf(pristine), pristine.withRoot)) {
    const [from, to] = [join(filesOf(pristine), path), join(root, path)];
    await remove(to);
    if (isLink(stamp)) {
      await symlink(readlinkSync(from).split(pristine.root).join(root), to);
      continue;
    }
    await writeFile(to, readFileSync(from, "latin1").split(bytesOf(pristine.root)).join(bytesOf(root)), "latin1");
    await chmod(to, stamp.mode);
    const { atime, mtime } = await stat(from);
    await utimes(to, atime, mtime);
  }
}

/** Puts the install into a clean checkout, from a used copy if there is one. Throws if it cannot be trusted. */
export async function place(pristine: Pristine, root: string, used?: Copy): Promise<Copy> {
  pristine.paths.forEach((path) => placeOf(root, path));
  if (!used) for (const path of pristine.paths) await copy(filesOf(pristine), root, path);
  const needed = !used || (await mend(await move(used, root)));
  if (used && !needed && pristine.withRoot.length === 0) return { pristine, root, stamps: used.stamps };
  await pointAt(root, pristine);
  // Checked after the copy, so that no write can fall between the two.
  if (!isIntact(pristine)) throw new Error("The cached install was changed.");
  return { pristine, root, stamps: await settledStamps(root, pristine.paths) };
}
