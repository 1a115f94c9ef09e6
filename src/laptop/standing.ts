import { delivery } from "../floors/delivery.js";
import { diffTree } from "../git/diff-tree.js";
import type { LocalRepository } from "../git/local-repository.js";
import { branchRef } from "../git/refs.js";
import type { State } from "../pipeline/replay/state.js";
import { deliveryFacts } from "../stages/prove/delivery.js";

/** `behind` means that the target has gained or lost commits since the branch was proved. */
type Standing = { is: "current" | "delivered" } | { is: "behind"; tip: string };

/** How a proved branch stands to its target as that is now. */
export async function standingOf(local: LocalRepository, { approved, base, head }: State): Promise<Standing> {
  const { target, spec, plan } = approved;
  const tip = (await local.list([branchRef(target)])).get(branchRef(target)) ?? base;
  if (tip === base) return { is: "current" };
  const facts = await deliveryFacts(local.git, { commit: head, target: tip, targetName: target });
  if (delivery(facts).outcome === "pass") return { is: "delivered" };
  if (!(await local.git.isAncestor(base, tip))) return { is: "behind", tip };
  if (await local.git.isAncestor(tip, head)) return { is: "current" };
  // Committing a ticked box is no reason to prove the branch again.
  const changed = await diffTree(local.git, base, tip);
  return changed.every(({ path }) => path === spec?.path || path === plan?.path)
    ? { is: "current" }
    : { is: "behind", tip };
}
