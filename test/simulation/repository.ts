import { allClaimsOf } from "../../src/pipeline/next/schedule.js";
import { emptyRecord } from "../../src/pipeline/record/record.js";
import { changedPaths, holds } from "./history.js";

/** The driver's `Repository`, in memory. Anything may happen in the world just before or after a seal. */
export class MemoryRepository {
  record = emptyRecord("1");
  seals = 0;
  branchHead;

  constructor(world) {
    this.world = world;
    this.history = world.history;
  }

  get sealed() {
    return { record: this.record, seal: String(this.seals), branchHead: this.branchHead };
  }

  async load() {
    return this.sealed;
  }

  lostRace(before, head) {
    return before.seal !== String(this.seals) || (head !== undefined && before.branchHead !== this.branchHead);
  }

  async seal(before, record, head) {
    await this.world.beforeSeal();
    if (this.lostRace(before, head)) return void this.world.saw("a lost race");
    this.world.oracle.sealed(this.sealed, record, head);
    Object.assign(this, { record, seals: this.seals + 1, branchHead: head ?? this.branchHead });
    this.world.afterSeal();
    return { record, seal: String(this.seals), branchHead: head ?? before.branchHead };
  }

  async merge(onto, other) {
    const { id, conflicts } = this.history.merge(this.history.get(onto), this.history.get(other), "git");
    return { commit: id, conflicts };
  }

  async describePush({ proved }, commit) {
    const { history } = this;
    const pushed = history.get(commit);
    const base = history.mergeBase(pushed, history.target).id;
    return { what: "push", commit, base, follows: holds(pushed, history.get(proved)) };
  }

  async targetUpdate(state) {
    const { target } = this.history;
    const [base, head] = [this.history.get(state.base), this.history.get(state.head)];
    if (holds(head, target)) return undefined;
    const ours = head === base ? allClaimsOf(state) : changedPaths(base, head);
    return {
      what: "update",
      base: target.id,
      overlaps: changedPaths(base, target).some((path) => ours.includes(path)),
    };
  }
}
