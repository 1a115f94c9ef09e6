import { isDeepStrictEqual } from "node:util";
import { delivery } from "../floors/delivery.js";
import { mergeBase } from "../git/history.js";
import { readSeal, writeSeal } from "../git/ledger.js";
import { pushedSecrets } from "../git/pushed-secrets.js";
import { branchRef, recordRef, type Refs, type RefUpdate } from "../git/refs.js";
import type { Store } from "../git/store.js";
import type { Outside, Update } from "../pipeline/next/outside.js";
import { allClaimsOf } from "../pipeline/next/schedule.js";
import { overlap } from "../pipeline/next/work.js";
import { isStorable, type IssueRecord } from "../pipeline/record/record.js";
import type { State } from "../pipeline/replay/state.js";
import { subjectOf } from "../stages/build/commit-message.js";
import { deliveryFacts } from "../stages/prove/delivery.js";
import type { Repository, Sealed } from "./repository.js";

// Not `slicegate/<issue>`: git would take that name for the record, `refs/slicegate/<issue>`.
export const BRANCHES = "slicegate/work/";
export const branchOf = (issue: string): string => `${BRANCHES}${issue}`;

// A trailer of the seal. Without it, a branch that could not be moved would look like a person's push.
const LAG = "Slicegate-Branch-Left-At: ";
const NO_BRANCH = "none";

/** One issue's record and branch, in the user's repository or on GitHub. */
export class GitRepository implements Repository {
  constructor(
    readonly store: Store,
    readonly refs: Refs,
    readonly issue: string,
  ) {}

  async load(): Promise<Sealed> {
    const [sealRef, branch] = [recordRef(this.issue), branchRef(branchOf(this.issue))];
    const found = await this.refs.list([sealRef, branch]);
    const seal = found.get(sealRef);
    if (seal) await this.refs.fetch([seal]);
    const record = await readSeal(this.store, this.issue, seal);
    return { record, seal, branchHead: found.get(branch), lag: await this.lagIn(seal) };
  }

  private async lagIn(seal?: string): Promise<Sealed["lag"]> {
    const at = seal && (await this.store.commit(seal))?.message.split(LAG)[1]?.trim();
    return at ? { at: at === NO_BRANCH ? undefined : at } : undefined;
  }

  async seal(before: Sealed, record: IssueRecord, head?: string): Promise<Sealed | undefined> {
    const first = before.record.entries.length;
    const isLonger = record.entries.length > first;
    const unfit = record.entries.slice(first).find((entry) => !isStorable(entry));
    if (unfit) throw new Error(`A new "${unfit.type}" entry could not be read back, so it was not sealed.`);
    if (head) await this.refs.fetch([head]);
    const lag = head ? undefined : before.lag;
    const isSame = !isLonger && isDeepStrictEqual(lag, await this.lagIn(before.seal));
    let seal = isSame && before.seal ? before.seal : await writeSeal(this.store, record, first, before.seal);
    if (lag && seal !== before.seal)
      seal = await this.store.commitTree(
        `${seal}^{tree}`,
        [seal],
        `Leave the branch\n\n${LAG}${lag.at ?? NO_BRANCH}\n`,
      );
    const updates: RefUpdate[] = [{ ref: recordRef(this.issue), from: before.seal, to: seal }];
    if (head) updates.push({ ref: branchRef(branchOf(this.issue)), from: before.branchHead, to: head });
    return (await this.refs.swap(updates)) ? { record, seal, branchHead: head ?? before.branchHead, lag } : undefined;
  }

  async merge(onto: string, other: string, subject: string): Promise<{ commit: string; conflicts: string[] }> {
    await this.refs.fetch([onto, other], "shared");
    return this.store.merge(onto, other, subjectOf(subject));
  }

  async tipOf(branch: string): Promise<string | undefined> {
    return (await this.refs.list([branchRef(branch)])).get(branchRef(branch));
  }

  async describePush(state: State, commit: string): Promise<Outside> {
    const tip = (await this.tipOf(state.approved.target)) ?? state.base;
    await this.refs.fetch([commit, tip, state.proved], "shared");
    const { git } = this.store;
    const shared = await mergeBase(git, commit, tip);
    // If the branch was merged into the target, the merge base is one of the branch's own commits, so the old base stays.
    const base = shared && shared !== commit && !state.reviewed.has(shared) ? shared : state.base;
    const changes = await this.store.changes(state.proved, commit);
    return {
      what: "push",
      commit,
      base,
      follows: await git.isAncestor(state.proved, commit),
      removed: changes.filter(({ change }) => change === "removed").map(({ path }) => path),
      secrets: await pushedSecrets(this.store, commit, [state.proved, tip]),
    };
  }

  /** Whether a target at `tip` has lost `base`, as after a reset or an amend. */
  async isRewritten(base: string, tip: string): Promise<boolean> {
    await this.refs.fetch([tip, base], "shared");
    return !(await this.store.git.isAncestor(base, tip));
  }

  async tipWithNewWorkflows({ approved, base }: State): Promise<string | undefined> {
    const tip = (await this.tipOf(approved.target)) ?? base;
    if (await this.isRewritten(base, tip)) return undefined;
    const changes = await this.store.changes(base, tip);
    return changes.some(({ path }) => path.startsWith(".github/workflows/")) ? tip : undefined;
  }

  async targetUpdate(state: State): Promise<Update | undefined> {
    const { approved, base, head } = state;
    const tip = await this.tipOf(approved.target);
    if (!tip || tip === base) return undefined;
    await this.refs.fetch([tip, head, base], "shared");
    const { git } = this.store;
    if (head !== base && (await git.isAncestor(head, tip))) return undefined;
    // After a squash or a rebase, the target's news is the branch's own work.
    const question = { commit: head, target: tip, targetName: approved.target };
    if (state.ready === head && delivery(await deliveryFacts(git, question)).outcome === "pass") return undefined;
    if (!(await git.isAncestor(base, tip))) return { what: "update", base: tip, overlaps: false, rewrites: true };
    if (await git.isAncestor(tip, head)) return undefined;
    const changedIn = async (commit: string): Promise<string[]> =>
      (await this.store.changes(base, commit)).map(({ path }) => path);
    const ours = head === base ? allClaimsOf(state) : await changedIn(head);
    return { what: "update", base: tip, overlaps: overlap(ours, await changedIn(tip)).length > 0 };
  }
}
