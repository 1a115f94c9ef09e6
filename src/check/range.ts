// The two commits that `check` compares on a laptop.
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fieldsOf, type Git } from "../git/git.js";
import { isShallow, mergeBase } from "../git/history.js";
import type { LocalRepository } from "../git/local-repository.js";
import { Store } from "../git/store.js";
import { SetupError } from "../outcome.js";
import { temporaryFolder } from "../process/temporary-folder.js";
import { generatedPatterns } from "../runners/generated.js";

export interface Range {
  base: string;
  head: string;
}

const DEEPEN = "`git remote set-branches origin '*' && git fetch --unshallow`";

async function commitNamed(git: Git, name: string): Promise<string> {
  // A fresh clone has the other branches only as the remote's.
  const commit = (await git.commitOf(name)) ?? (await git.commitOf(`refs/remotes/origin/${name}`));
  if (commit) return commit;
  const advice = (await isShallow(git)) ? `This clone is shallow: run ${DEEPEN}` : "Name a branch, a tag or a commit";
  throw new SetupError(`"${name}" names no commit in this repository. ${advice}, and run again.`);
}

/** The default branch as the remote has it, and as it stands here unless it is the one that is being checked. */
async function defaultBranches(git: Git): Promise<string[]> {
  const said = async (...args: string[]): Promise<string> => (await git.attempt(args)).stdout.toString().trim();
  const named = (await said("symbolic-ref", "--short", "refs/remotes/origin/HEAD")).replace(/^origin\//, "");
  const current = await said("branch", "--show-current");
  for (const name of [named, "main", "master", await said("config", "init.defaultBranch")].filter(Boolean)) {
    const found: string[] = [];
    for (const ref of [`refs/remotes/origin/${name}`, `refs/heads/${name}`])
      if (await git.commitOf(ref)) found.push(ref);
    if (found.length > 0) return name === current ? found.slice(0, 1) : found;
  }
  const advice = (await isShallow(git)) ? `This clone is shallow: run ${DEEPEN}, or give` : "Give";
  throw new SetupError(`No default branch was found. ${advice} --base with the branch that the change is for.`);
}

/** The latest commit that the head shares with one of the branches. */
async function forkPoint(git: Git, branches: readonly string[], head: string): Promise<string> {
  let latest: string | undefined;
  for (const branch of branches) {
    const shared = await mergeBase(git, await commitNamed(git, branch), head);
    if (shared && (!latest || (await git.isAncestor(latest, shared)))) latest = shared;
  }
  if (latest) return latest;
  const advice = (await isShallow(git)) ? `This clone is shallow: run ${DEEPEN}` : "Give another --base";
  throw new SetupError(`The change shares no history with ${branches[0]}. ${advice}, and run again.`);
}

/** What `git add --all` would commit, made with a copy of the index and written to the store alone. */
async function commitOfWorkingTree({ git }: LocalRepository, store: Store, parent: string): Promise<string> {
  const env = { GIT_INDEX_FILE: store.newIndex(), GIT_OBJECT_DIRECTORY: store.objects };
  const own = await git.text(["rev-parse", "--path-format=absolute", "--git-path", "index"]);
  // git tells by the index's own time which files may have changed unseen.
  await cp(own, env.GIT_INDEX_FILE, { preserveTimestamps: true }).catch(() => git.text(["read-tree", parent], { env }));
  const run = (args: string[], input?: string): Promise<string> =>
    git.text(["-c", "core.splitIndex=false", "-c", "core.safecrlf=false", ...args], { env, input });
  await run(["add", "--update"]);
  const leftovers = generatedPatterns.map((pattern) => `--exclude=${pattern}`);
  const untracked = fieldsOf(await run(["ls-files", "-z", "--others", "--exclude-standard", ...leftovers]));
  // A path that ends in a slash is another repository.
  const files = untracked.filter((path) => !path.endsWith("/")).map((path) => `${path}\0`);
  await run(["update-index", "-z", "--add", "--replace", "--stdin"], files.join(""));
  const tree = await run(["write-tree"]);
  return tree === (await store.treeHash(parent)) ? parent : store.commitTree(tree, [parent], "The working tree");
}

/** By default, from the merge base with the default branch to the working tree. */
export async function rangeOf(local: LocalRepository, store: Store, asked: Partial<Range>): Promise<Range> {
  const { git } = local;
  const tip = await commitNamed(git, asked.head ?? "HEAD");
  const base = await forkPoint(git, asked.base === undefined ? await defaultBranches(git) : [asked.base], tip);
  return { base, head: asked.head === undefined ? await commitOfWorkingTree(local, store, tip) : tip };
}

/** With a store that reads the repository's objects, and keeps the ones that it makes to itself. */
export async function withBorrowingStore<Value>(
  { shared }: LocalRepository,
  use: (store: Store) => Promise<Value>,
): Promise<Value> {
  const { path: objects, remove } = await temporaryFolder("objects");
  await mkdir(join(objects, "info"));
  await writeFile(join(objects, "info/alternates"), `${shared.objects}\n`);
  const store = await Store.create({ ...shared, objects });
  try {
    return await use(store);
  } finally {
    await Promise.all([store.close(), remove()]);
  }
}
