import { appendFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Store } from "./store.js";

/** One commit, for a store that has its parents. Its hash stays the same, so verdicts on it stay valid. */
export async function bundleOf(store: Store, commit: string): Promise<Buffer> {
  const ref = `refs/handed-on/${commit}`;
  await store.git.text(["update-ref", ref, commit]);
  return store.git.bytes(["bundle", "create", "--quiet", "-", ref, "--not", `${commit}^@`]);
}

export async function unbundle(store: Store, path: string): Promise<void> {
  await store.git.text(["bundle", "unbundle", path]);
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
