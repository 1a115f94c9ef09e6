import { spawn } from "node:child_process";
import { once } from "node:events";
import { lstat, mkdir, readdir, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { becomeHolder, isAlive } from "./holder.js";

const PATIENCE_MS = 1000;
const NAME = /^slicegate-[a-z]+-(laptop-[0-9a-f]{16})$/;
// Go's module cache, for one, holds folders that cannot be written.
const REMOVE = 'rm -rf -- "$1" || { chmod -R u+rwx "$1"; rm -rf -- "$1"; }';

/** The checkouts of a large repository take seconds to delete, and the user need not wait for that. */
async function remove(folder: string): Promise<void> {
  const child = spawn("/bin/sh", ["-c", REMOVE, "sh", folder], { detached: true, stdio: "ignore" });
  await once(child, "exit", { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => child.unref());
}

async function clearAbandoned(parent: string): Promise<void> {
  const clear = async (name: string): Promise<void> => {
    const holder = NAME.exec(name)?.[1];
    const folder = join(parent, name);
    if (holder && (await lstat(folder)).uid === process.getuid?.() && !(await isAlive(holder))) await remove(folder);
  };
  await Promise.allSettled((await readdir(parent).catch(() => [])).map(clear));
}

let cleared: Promise<void> | undefined;

/** A private folder that is named for its holder. If this process is killed, the next that makes one deletes it. */
export async function temporaryFolder(kind: string): Promise<{ path: string; remove: () => Promise<void> }> {
  const [parent, { holder, release }] = await Promise.all([realpath(tmpdir()), becomeHolder()]);
  cleared ??= clearAbandoned(parent);
  const path = join(parent, `slicegate-${kind}-${holder.replace(":", "-")}`);
  await mkdir(path, { mode: 0o700 });
  return { path, remove: () => Promise.all([remove(path), cleared]).then(release) };
}
