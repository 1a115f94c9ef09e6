import { BRANCHES, GitRepository } from "../driver/git-repository.js";
import type { LocalRepository } from "../git/local-repository.js";
import type { Store } from "../git/store.js";
import { replay } from "../pipeline/replay/replay.js";
import { digestOf } from "../text/digest.js";

/**
 * A record belongs to its target. The first target of a plan gets the plan's own name for its record and branch, and
 * any other a longer one. On a work branch, it is that branch's record.
 */
export async function recordNameFor(local: LocalRepository, store: Store, plain: string): Promise<string> {
  const branch = await local.currentBranch();
  if (branch.startsWith(`${BRANCHES}${plain}`)) return branch.slice(BRANCHES.length);
  const targetOf = async (name: string): Promise<string | undefined> =>
    replay((await new GitRepository(store, local, name).load()).record)?.approved.target;
  const longer = `${plain}-${digestOf(branch).slice(0, 6)}`;
  if (await targetOf(longer)) return longer;
  return ((await targetOf(plain)) ?? branch) === branch ? plain : longer;
}
