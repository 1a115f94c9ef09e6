import { short } from "../text/plain.js";
import { describeAbsent, fetchLfs } from "./lfs.js";
import type { Store } from "./store.js";

export interface Submodule {
  store: Store;
  commit: string;
}

/** Gets all that a checkout of `tree` needs besides its blobs, and names what cannot be had. Returns its submodules. */
export async function fetchContent(store: Store, tree: string): Promise<Map<string, Submodule>> {
  const absent = await fetchLfs(store, tree);
  if (absent.paths.length > 0) store.lack(`${describeAbsent(absent)} Agents and tests see only pointers.`);
  const found = new Map<string, Submodule>();
  for (const [path, commit] of (await store.layout(tree)).submodules) {
    const opened = await store.submodule(tree, path, commit);
    if (typeof opened === "string") {
      store.lack(
        `The submodule ${path} at ${short(commit)} could not be fetched (${opened}). Agents and tests see an empty folder.`,
      );
      continue;
    }
    await opened.content(commit);
    found.set(path, { store: opened, commit });
  }
  return found;
}
