// git-lfs does the work, always under Slicegate's settings or the user's, and never a branch's.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { SetupError } from "../outcome.js";
import { oneLine, some } from "../text/plain.js";
import { Git, linesOf, type GitAnswer } from "./git.js";
import { valuesOf } from "./layout.js";
import type { Origin } from "./origin.js";
import type { Store } from "./store.js";

const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:ext-.*\n)*oid sha256:([0-9a-f]{64})\nsize \d+\n$/;
const MAX_POINTER_BYTES = 1024;

export const LFS_NOT_INSTALLED = "git-lfs is not installed";

/** The settings of a repository that checks LFS files out. It downloads nothing: `fetchLfs` has done that. */
export const lfsSettings = (storage: string): string => `[filter "lfs"]
process = git-lfs filter-process
required = true
[lfs]
storage = ${JSON.stringify(storage)}
url = file:///dev/null
skipDownloadErrors = true
`;

/** On a laptop it is the user's own LFS store, so that their `git push` finds what agents added. */
export const lfsStorage = (dir: string, { user }: Origin): string =>
  user ? resolve(user.commonDir, user.settings.get("lfs.storage") ?? "lfs") : join(dir, "lfs");

export const lfsPath = (store: Store, oid: string): string =>
  join(store.lfs, "objects", oid.slice(0, 2), oid.slice(2, 4), oid);

/** The id of the content that a blob points to, if it is a pointer. */
export const oidIn = (blob?: Buffer): string | undefined =>
  blob && blob.length <= MAX_POINTER_BYTES ? POINTER.exec(blob.toString())?.[1] : undefined;

/** By path, the content that a checkout of `tree` takes from LFS. */
export async function pointersIn(store: Store, tree: string): Promise<Map<string, string>> {
  const paths = [...(await valuesOf(store, tree, "filter"))].filter(([, filter]) => filter === "lfs");
  const read = async ([path]: [string, string]): Promise<[string, string][]> => {
    const oid = oidIn(await store.blob(`${tree}:${path}`));
    return oid ? [[path, oid]] : [];
  };
  return new Map((await Promise.all(paths.map(read))).flat());
}

/** Runs a transfer for `commit`: in the user's repository if there is one, and else as that commit's `.lfsconfig` says. */
async function transfer(store: Store, { url, env, user }: Origin, commit: string, args: string[]): Promise<GitAnswer> {
  const options = { env: { ...env, GIT_ALTERNATE_OBJECT_DIRECTORIES: store.objects } };
  if (user) return user.git.attempt(["lfs", ...args], options);
  const { stdout } = await store.git.attempt(["config", "--blob", `${commit}:.lfsconfig`, "lfs.url"]);
  const usual = `${url?.replace(/(\.git)?\/?$/, ".git")}/info/lfs`;
  const server = /^https?:\S+/.exec(stdout.toString())?.[0] ?? (url?.startsWith("http") ? usual : url);
  const settings = ["-c", `lfs.url=${server}`, "-c", "lfs.skipDownloadErrors=false"];
  return new Git(store.dir, { GIT_DIR: store.dir }).attempt([...settings, "lfs", ...args], options);
}

/** Fetches the LFS content that `tree` needs. Returns the paths whose content cannot be had, and why. */
export async function fetchLfs(store: Store, tree: string): Promise<{ paths: string[]; why: string }> {
  const pointers = [...(await pointersIn(store, tree))];
  if (!store.hasLfs) return { paths: pointers.map(([path]) => path), why: LFS_NOT_INSTALLED };
  const absent = (): string[] => pointers.filter(([, oid]) => !existsSync(lfsPath(store, oid))).map(([path]) => path);
  const { origin } = store;
  const remote = origin.user ? origin.user.remote : origin.url;
  if (absent().length === 0 || !remote) return { paths: absent(), why: "there is no remote to fetch it from" };
  const commit = (await store.commit(tree)) ? tree : await store.commitTree(tree, [], "Fetch LFS content");
  const { stderr } = await transfer(store, origin, commit, ["fetch", remote, commit]);
  return { paths: absent(), why: oneLine(stderr) || "git lfs fetch left it out" };
}

/** The LFS content at hand that these commits add, given as for `git rev-list`. */
export async function addedLfs(store: Store, commits: readonly string[]): Promise<string[]> {
  if (!existsSync(join(store.lfs, "objects"))) return [];
  const small = [`--filter=blob:limit=${MAX_POINTER_BYTES + 1}`, "--filter=object:type=blob", "--missing=allow-any"];
  const hashes = linesOf(await store.git.text(["rev-list", "--objects", "--no-object-names", ...small, ...commits]));
  const oids = await Promise.all(hashes.map(async (hash) => oidIn(await store.blob(hash)) ?? []));
  return [...new Set(oids.flat())].filter((oid) => existsSync(lfsPath(store, oid)));
}

/** Stores content from a bundle. It is filed under its own hash, so forged bytes match no pointer. */
export async function keepLfs(store: Store, content: Buffer): Promise<void> {
  const path = lfsPath(store, createHash("sha256").update(content).digest("hex"));
  if (existsSync(path)) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

/** Uploads the LFS content that a push of `commit` needs, as git-lfs' own hook would. The server has `known`. */
export async function pushLfs(store: Store, to: Origin, commit: string, known: readonly string[]): Promise<void> {
  const oids = await addedLfs(store, [commit, "--ignore-missing", "--not", ...known]);
  for (let from = 0; from < oids.length; from += 500) {
    const args = ["push", "--object-id", to.url ?? "", ...oids.slice(from, from + 500)];
    const { exitCode, stderr } = await transfer(store, { ...to, user: store.origin.user }, commit, args);
    if (exitCode !== 0)
      throw new SetupError(
        `Git LFS content could not be uploaded to ${to.url} (${oneLine(stderr)}). ` +
          "Check that git-lfs is installed, that the token may write contents, and the repository's LFS quota.",
      );
  }
}

export const describeAbsent = ({ paths, why }: { paths: string[]; why: string }): string =>
  `The Git LFS content of ${some(paths)} could not be fetched (${why}).`;
