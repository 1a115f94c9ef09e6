import { delivery, type DeliveryFacts } from "../../floors/delivery.js";
import type { Git } from "../../git/git.js";
import { dropOf, isShallow, mergeBase } from "../../git/history.js";
import { parseRefs } from "../../git/refs.js";
import { findSameChange } from "../../git/same-change.js";
import { SetupError, type Result } from "../../outcome.js";
import { oneLine, short } from "../../text/plain.js";

interface DeliveryQuestion {
  commit: string;
  /** The hash of the target branch's head. */
  target: string;
  targetName: string;
  /** As GitHub reports it. */
  pullRequest?: { head: string; mergeCommit?: string };
}

async function knownCommit(git: Git, revision: string): Promise<string> {
  const commit = await git.commitOf(revision);
  if (commit) return commit;
  throw new SetupError(
    `This repository has no commit "${oneLine(revision)}". Check it, or fetch it with \`git fetch origin FULL_HASH\`.`,
  );
}

async function searchChange(git: Git, commit: string, target: string): Promise<Partial<DeliveryFacts>> {
  const base = await mergeBase(git, commit, target);
  if (!base) return {};
  const [baseTree, tree] = (await git.text(["rev-parse", `${base}^{tree}`, `${commit}^{tree}`])).split("\n");
  if (baseTree === tree) return { empty: true };
  return { sameChange: await findSameChange(git, { from: base, to: commit }, target) };
}

/** Only reads: it writes no ref or file in the repository, and runs none of its diff or merge drivers. */
export async function deliveryFacts(git: Git, question: DeliveryQuestion): Promise<DeliveryFacts> {
  const { targetName, pullRequest } = question;
  const [target, shallow] = await Promise.all([knownCommit(git, question.target), isShallow(git)]);
  // After a squash the branch is often deleted, and the pull request is proof enough without the commit itself.
  const commit = pullRequest?.head === question.commit ? question.commit : await knownCommit(git, question.commit);
  const facts: DeliveryFacts = { commit, target, targetName, shallow, ancestor: await git.isAncestor(commit, target) };

  const drop = facts.ancestor ? await dropOf(git, commit, target) : undefined;
  if (drop) {
    // A merge also takes nothing when there was nothing to take, or when the change had arrived before.
    const before = (await git.isAncestor(commit, drop.kept)) ? {} : await searchChange(git, commit, drop.kept);
    if (!before.empty && !before.sameChange) facts.droppedBy = drop.merge;
  }
  if (pullRequest) {
    const merge = pullRequest.mergeCommit && (await git.commitOf(pullRequest.mergeCommit));
    return {
      ...facts,
      pullRequest: { ...pullRequest, mergeOnTarget: !!merge && (await git.isAncestor(merge, target)) },
    };
  }
  if (!facts.ancestor) return { ...facts, ...(await searchChange(git, commit, target)) };
  // The change may have been applied again after the merge that dropped it.
  const base = facts.droppedBy && drop && (await mergeBase(git, commit, drop.kept));
  return base ? { ...facts, sameChange: await findSameChange(git, { from: base, to: commit }, target) } : facts;
}

export type Branch = Pick<DeliveryQuestion, "target" | "targetName">;

/** The local branch and the remote-tracking branch of that name, as far as they exist. A tag never counts. */
export async function branchesNamed(git: Git, name: string): Promise<[Branch, ...Branch[]]> {
  const listed = await git.attempt(["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/remotes"]);
  if (listed.exitCode !== 0)
    throw new SetupError(`git cannot read a repository here (${oneLine(listed.stderr)}). Run this in a checkout.`);
  const heads = parseRefs(listed.stdout.toString());
  const remotes = (await git.text(["remote"])).split("\n");
  const remote = remotes.length === 1 && remotes[0] ? remotes[0] : "origin";
  const plain = name.replace(/^refs\/(?:heads|remotes)\//, "");
  const [first, ...others] = [`heads/${plain}`, `remotes/${remote}/${plain}`, `remotes/${plain}`].flatMap((ref) => {
    const target = heads.get(`refs/${ref}`);
    return target ? [{ target, targetName: ref.slice(ref.indexOf("/") + 1) }] : [];
  });
  if (first) return [first, ...others.filter(({ target }) => target !== first.target)];
  throw new SetupError(
    `This repository has no branch "${oneLine(name)}". Check the name, or fetch it with ` +
      `\`git fetch ${remote} BRANCH:refs/remotes/${remote}/BRANCH\`.`,
  );
}

type Verified = Result & { facts: DeliveryFacts; proof?: string };

/** Passes if `commit` was delivered to one of `branches`, and then says how. */
export async function verifyDelivery(git: Git, commit: string, branches: [Branch, ...Branch[]]): Promise<Verified> {
  const [branch, next, ...rest] = branches;
  const facts = await deliveryFacts(git, { commit, ...branch });
  const result = delivery(facts);
  if (result.outcome !== "pass") return next ? verifyDelivery(git, commit, [next, ...rest]) : { ...result, facts };
  const proof = facts.sameChange
    ? `The very same change as ${short(facts.commit)} is on ${facts.targetName}, as of ${short(facts.sameChange)}.`
    : `${short(facts.commit)} is on ${facts.targetName}.`;
  return { ...result, facts, proof };
}
