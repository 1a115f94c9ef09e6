import { escalate, pass, refuse, type Result } from "../outcome.js";
import { short } from "../text/plain.js";

/** What git shows of one commit and one state of the target branch. All hashes are full. */
export interface DeliveryFacts {
  commit: string;
  target: string;
  targetName: string;
  /** The commit is an ancestor of the target, or the target itself. */
  ancestor: boolean;
  /** A merge that made it an ancestor and took nothing from it, as `git merge -s ours` does. */
  droppedBy?: string;
  pullRequest?: { head: string; mergeCommit?: string; mergeOnTarget: boolean };
  /** The commit of the target that completes the very same change. Sought only without a pull request. */
  sameChange?: string;
  /** The commit changes nothing since it left the target. */
  empty?: boolean;
  /** The clone lacks history, so finding nothing proves nothing. */
  shallow: boolean;
}

/** Delivery is an event: a later revert or edit on the target does not undo it. */
export function delivery(facts: DeliveryFacts): Result {
  const { ancestor, droppedBy, pullRequest, targetName } = facts;
  const commit = short(facts.commit);
  if (ancestor && !droppedBy) return pass;
  const isMerged = !droppedBy && pullRequest?.head === facts.commit && pullRequest.mergeOnTarget;
  if (pullRequest ? isMerged : facts.sameChange) return pass;

  if (facts.shallow)
    return escalate(
      `This clone is too shallow to tell whether ${commit} reached ${targetName}. ` +
        "Run `git fetch --unshallow`, then try again.",
    );
  if (droppedBy)
    return refuse(
      `The merge ${short(droppedBy)} put ${commit} in the history of ${targetName}, but took none of its change. ` +
        "Apply the change again.",
    );
  if (pullRequest && pullRequest.head !== facts.commit)
    return refuse(
      `The head of the pull request is ${short(pullRequest.head)}, not the reviewed commit ${commit}. ` +
        "Have that head proved and reviewed.",
    );
  if (pullRequest) return refuse(`The pull request of ${commit} is not merged into ${targetName}. Merge it there.`);
  if (facts.empty)
    return refuse(
      `${commit} is not on ${targetName}, and has no change to look for there. Name the commit with the work.`,
    );
  return refuse(
    `Neither ${commit} nor the very same change, squashed or rebased, is on ${targetName} (${short(facts.target)}). ` +
      "Merge it unchanged, or fetch if it is merged already.",
  );
}
