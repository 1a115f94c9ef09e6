import { addedSecrets, type AddedSecret } from "../secrets/secrets.js";
import { linesOf } from "./git.js";
import type { Store } from "./store.js";

async function addedBy(store: Store, commit: string, parents: string[], known: string[]): Promise<AddedSecret[]> {
  const [first = [], ...others] = await Promise.all(parents.map((parent) => store.changes(parent, commit)));
  // A merge's own work is what differs from all of its parents.
  const otherPaths = others.map((changes) => new Set(changes.map(({ path }) => path)));
  const own = first.filter(({ path }) => otherPaths.every((paths) => paths.has(path)));
  const files = await Promise.all(
    own.map(async ({ path }) => ({
      path,
      before: (await Promise.all([...parents, ...known].map((each) => store.tree(each).read(path)))).join("\n"),
      after: (await store.tree(commit).read(path)) ?? "",
    })),
  );
  return addedSecrets(files, (secret) => store.holdsText([...parents, ...known], secret));
}

/** The secrets that any commit from `known` up to `head` adds. One that a later commit deletes is still in the history. */
export async function pushedSecrets(
  store: Store,
  head: string,
  known: string[],
): Promise<(AddedSecret & { commit: string })[]> {
  const found = [];
  for (const line of linesOf(await store.git.text(["rev-list", "--parents", head, "--not", ...known, "--"]))) {
    const [commit = "", ...parents] = line.split(" ");
    const secrets = await addedBy(store, commit, parents.length > 0 ? parents : known, known);
    found.push(...secrets.map((secret) => ({ ...secret, commit })));
  }
  return found;
}
