// Blind tests lie in the working copy only while their writer is at work.
import { mkdir, realpath, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { lockOf } from "../../floors/lock/changes.js";
import { isAlwaysProtected } from "../../paths/protected.js";
import { MAX_BLIND_BYTES } from "../../pipeline/record/blind.js";
import { readPlain } from "../../runners/checkout.js";
import { addedSecrets, type IsCommitted } from "../../secrets/secrets.js";
import type { Tree } from "../../tree.js";

export async function layBlindTests(dir: string, files: Readonly<Record<string, string>>): Promise<void> {
  for (const [path, text] of Object.entries(files)) {
    const file = join(dir, path);
    await mkdir(dirname(file), { recursive: true });
    // The agent's last commit may hold a link there, which must not lead the write elsewhere.
    if ((await realpath(dirname(file))) !== dirname(file)) continue;
    await rm(file, { force: true, recursive: true });
    await writeFile(file, text);
  }
}

/**
 * Takes the named files out of the working copy before it is committed. Only a new test file can be blind: any other
 * stays an ordinary part of the round, as do those past the limit of size, and one that holds a secret.
 */
export async function takeBlindTests(
  dir: string,
  named: readonly string[],
  base: Tree,
  isCommitted: IsCommitted,
): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  let room = MAX_BLIND_BYTES;
  for (const path of new Set(named.map((each) => relative(dir, resolve(dir, each))))) {
    if (path.startsWith("../") || lockOf(path) !== "test" || isAlwaysProtected(path) || (await base.has(path)))
      continue;
    const text = await readPlain(join(dir, path), room).catch(() => undefined);
    if (text === undefined || (await addedSecrets([{ path, after: text }], isCommitted)).length > 0) continue;
    files[path] = text;
    room -= Buffer.byteLength(text);
    await rm(join(dir, path));
  }
  return files;
}
