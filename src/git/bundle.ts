import { appendFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { linesOf } from "./git.js";
import { addedLfs, keepLfs, lfsPath } from "./lfs.js";
import { parseRefs } from "./refs.js";
import type { Store } from "./store.js";

const LFS_REF = "refs/handed-on-lfs/";

/**
 * One commit, for a store that has its parents. Its hash stays the same, so verdicts on it stay valid. LFS content
 * that only this store has goes with it, as a tree of plain blobs.
 */
export async function bundleOf(store: Store, commit: string): Promise<Buffer> {
  const only = ["--not", `${commit}^@`];
  const refs = new Map([[`refs/handed-on/${commit}`, commit]]);
  const entries: string[] = [];
  for (const oid of store.origin.user ? [] : await addedLfs(store, [commit, ...only]))
    entries.push(
      `100644 blob ${await store.git.text(["hash-object", "-w", "--no-filters", lfsPath(store, oid)])}\t${oid}\n`,
    );
  if (entries.length > 0)
    refs.set(`${LFS_REF}${commit}`, await store.git.text(["mktree"], { input: entries.join("") }));
  for (const [ref, hash] of refs) await store.git.text(["update-ref", ref, hash]);
  return store.git.bytes(["bundle", "create", "--quiet", "-", ...refs.keys(), ...only]);
}

export async function unbundle(store: Store, path: string): Promise<void> {
  for (const [ref, tree] of parseRefs(await store.git.text(["bundle", "unbundle", path]))) {
    if (!ref.startsWith(LFS_REF)) continue;
    for (const hash of linesOf(await store.git.text(["ls-tree", "--object-only", tree])))
      await keepLfs(store, await store.git.bytes(["cat-file", "blob", hash]));
  }
}

/** Commits with all their files and none of their history, for a job that has no token to fetch them with. */
export async function packOf(store: Store, commits: readonly string[]): Promise<Buffer> {
  const objects = await store.git.text(["rev-list", "--objects", "--no-walk", ...commits]);
  return store.git.bytes(["pack-objects", "--quiet", "--stdout"], { input: `${objects}\n` });
}

export async function unpack(store: Store, path: string, commits: readonly string[]): Promise<void> {
  await store.git.text(["index-pack", "--stdin"], { input: await readFile(path) });
  await appendFile(join(store.dir, "shallow"), commits.map((commit) => `${commit}\n`).join(""));
}
