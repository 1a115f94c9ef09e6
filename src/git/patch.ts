// The diff that a reviewer reads. A branch's .gitattributes can keep nothing out of it.
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "../outcome.js";
import { valuesOf } from "./layout.js";
import { describeAbsent, fetchLfs, lfsPath, pointersIn } from "./lfs.js";
import { hasBinaryName, type Store } from "./store.js";

const MAX_SHOWN_BYTES = 10 * 2 ** 20;

/** In place of each pointer its content, but for the images and the like that no diff shows. */
async function lfsContents(
  store: Store,
  tree: string,
  paths: Set<string>,
  isHead: boolean,
): Promise<Map<string, Buffer>> {
  const pointers = [...(await pointersIn(store, tree))].filter(([path]) => paths.has(path));
  const isAtHand = ([, oid]: [string, string]): boolean => existsSync(lfsPath(store, oid));
  const { why } = pointers.every(isAtHand) ? { why: "" } : await fetchLfs(store, tree);
  const absent = pointers.filter((pointer) => !isAtHand(pointer)).map(([path]) => path);
  if (isHead && absent.length > 0)
    throw new SetupError(
      `${describeAbsent({ paths: absent, why })} So it cannot be reviewed. Upload it with \`git lfs push\`, and retry.`,
    );
  const contents = new Map<string, Buffer>();
  for (const [path, oid] of pointers.filter(isAtHand)) {
    if ((await stat(lfsPath(store, oid))).size <= MAX_SHOWN_BYTES) {
      const content = await readFile(lfsPath(store, oid));
      if (!hasBinaryName(path) || !content.includes(0)) contents.set(path, content);
    } else if (isHead && !hasBinaryName(path))
      throw new SetupError(
        `${path} has over ${MAX_SHOWN_BYTES / 2 ** 20} MB, too much to review. Commit it to the target yourself.`,
      );
  }
  return contents;
}

/** With `working-tree-encoding`, a blob that reads as Chinese can be checked out as ASCII code. So both forms are shown. */
async function encodedContents(store: Store, tree: string, paths: Set<string>): Promise<Map<string, Buffer>> {
  const encoded = [...(await valuesOf(store, tree, "working-tree-encoding")).keys()].filter((path) => paths.has(path));
  const contents = new Map<string, Buffer>();
  if (encoded.length === 0) return contents;
  const folder = await mkdtemp(join(store.dir, "encoded-"));
  const env = { GIT_INDEX_FILE: store.newIndex(), GIT_WORK_TREE: folder };
  await store.git.text(["read-tree", tree], { env });
  for (const path of encoded) {
    const blob = (await store.blob(`${tree}:${path}`)) ?? Buffer.alloc(0);
    const bytes = await store.git.bytes(["-C", folder, "cat-file", "--filters", `:0:${path}`], { env });
    if (
      bytes
        .toString("latin1")
        .match(/\w{4,}/g)
        ?.some((word) => !blob.includes(word))
    )
      contents.set(
        path,
        Buffer.concat([blob, Buffer.from("\n[The same file, in the bytes that a checkout has:]\n"), bytes]),
      );
  }
  await rm(folder, { recursive: true });
  return contents;
}

export async function patchOf(store: Store, from: string, to: string): Promise<string> {
  const paths = new Set((await store.changes(from, to)).map(({ path }) => path));
  const shown = async (tree: string): Promise<string> => {
    const contents = [
      ...(await encodedContents(store, tree, paths)),
      ...(await lfsContents(store, tree, paths, tree === to)),
    ];
    return store.withTexts(tree, Object.fromEntries(contents));
  };
  const trees = await Promise.all([from, to].map(shown));
  return store.git.text(["-c", "core.quotePath=false", "diff-tree", "-p", "-M", "--unified=5", ...trees]);
}
