import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "../outcome.js";
import { learnSecrets } from "../secrets/known.js";
import { fieldsOf } from "./git.js";
import type { Store } from "./store.js";

const MAX_FILES = 10_000;
const MAX_SEARCHED_BYTES = 2 ** 20;

/** Has each checkout of a store on a laptop hold the user's untracked files that match the setting `local-files`. */
export async function carryLocalFiles(store: Store, globs: readonly string[] = []): Promise<void> {
  const { user } = store.origin;
  if (!user || globs.length === 0) return;
  const { root, git } = user;
  const { glob } = await import("tinyglobby");
  const found = new Set<string>();
  for (const pattern of globs) {
    const paths = await glob(pattern, { cwd: root, dot: true, ignore: ["**/.git/**", "**/node_modules/**"] });
    if (paths.length === 0) store.lack(`No file matches "${pattern}" of local-files.`);
    for (const path of paths) found.add(path);
  }
  if (found.size > MAX_FILES)
    throw new SetupError(`local-files matches ${found.size} files, and the limit is ${MAX_FILES}. Name fewer.`);
  const tracked = new Set(fieldsOf(await git.text(["ls-files", "-z"])));
  store.localFiles = [...found].filter((path) => !tracked.has(path));
  for (const path of store.localFiles.map((each) => join(root, each)))
    if ((await stat(path)).size <= MAX_SEARCHED_BYTES) learnSecrets(await readFile(path, "utf8"));
}
