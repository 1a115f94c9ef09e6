import { boots, changedPaths, holds, isTest, setsUp, suiteAt, WORKFLOW } from "./history.js";

export class Objection extends Error {}

export function demand(isSo, rule) {
  if (!isSo) throw new Objection(rule);
}

/**
 * Knows what really happened to each commit, and objects to any seal that says more. It reads the entries as they are
 * sealed, and uses none of the product's code or state.
 */
export class Oracle {
  #runs = { suite: new Set(), smoke: new Set() };
  #approvals = new Map();
  /** By lease, the order of each round in flight. */
  #inFlight = new Map();
  /** By lane, what it builds. */
  #works = new Map();
  /** Each `work phase` that was accepted and still stands. */
  #accepted = new Set();
  #ready = new Set();
  #planApproved = false;

  constructor(world) {
    this.world = world;
    this.history = world.history;
  }

  ran(commit, what) {
    this.#runs[what].add(commit);
  }

  approved(commit, stage, from, family) {
    this.#approvals.set(commit, [...(this.#approvals.get(commit) ?? []), { stage, from, family }]);
  }

  /** The commits that a family which wrote none of the difference approved `commit` from. */
  #approvedFrom(commit, stage) {
    const isOutsider = ({ from, family }) =>
      this.history.all.every(
        (each) =>
          !holds(commit, each) || holds(from, each) || each.families.every((wrote) => wrote && wrote !== family),
      );
    const approvals = this.#approvals.get(commit) ?? [];
    return approvals.filter((each) => each.stage === stage && isOutsider(each)).map(({ from }) => from);
  }

  #isCovered(commit, stage) {
    const covered = (each) => each !== commit && this.#isCovered(each, stage);
    if (commit.by === "target" || this.#approvedFrom(commit, stage).some(covered)) return true;
    if (commit.by === "git") return commit.conflicts.length === 0 && commit.parents.every(covered);
    return this.#approvedFrom(commit, "tdd_review").some(
      (from) => changedPaths(from, commit).every(isTest) && covered(from),
    );
  }

  checkProved(commit) {
    const passes = setsUp(commit) && suiteAt(commit).every(({ status }) => status === "passed");
    demand(this.#runs.suite.has(commit) && passes, "green: the suite did not pass on this very commit");
    demand(commit.files.has("test/old.test.js"), "green: an older test is gone");
    demand(this.#isCovered(commit, "reviewer"), "review: the approvals do not cover the commit");
    if (this.world.frozen.manifest?.name === "own")
      demand(this.#isCovered(commit, "security"), "review: the repository's own review does not cover the commit");
  }

  #checkTests(head, { name, kind, scenarios }) {
    const path = `test/${name}.test.js`;
    const file = head.files.get(path);
    const reviewed = this.history.all.filter((each) => holds(head, each) && this.#approvedFrom(each, "tdd_review")[0]);
    demand(file && reviewed.some((each) => each.files.get(path) === file), "lock: the tests are not the reviewed ones");
    const wasRed = (each) =>
      this.#runs.suite.has(each) && suiteAt(each).some((test) => test.file === path && test.status === "failed");
    const excused = scenarios.filter((scenario) => this.manual?.includes(scenario));
    demand(kind !== "slice" || reviewed.some(wasRed), "red: the unit's tests were never seen to fail");
    demand(
      scenarios.every((scenario) => file.names.includes(scenario) || excused.includes(scenario)),
      "scenarios: a scenario has no test",
    );
  }

  #checkReady(head) {
    const { units, smoke, manifest } = this.world.frozen;
    this.checkProved(head);
    for (const unit of units) {
      if (unit.kind !== "chore") this.#checkTests(head, unit);
      else demand(head.files.has(`docs/${unit.name}.md`), "plan: a unit was never built");
    }
    if (smoke) demand(this.#runs.smoke.has(head) && boots(head), "smoke: it did not pass on this very commit");
    if (manifest?.name === "own") demand(this.#approvedFrom(head, "audit")[0], "review: the branch was not audited");
    this.#ready.add(head);
  }

  #leased({ order }, lease) {
    const { lane, kind, build, phase } = order;
    demand(
      [...this.#inFlight.values()].every(
        (other) => other.lane !== lane || other.overtaken || (kind === "assemble" && other.commit !== order.commit),
      ),
      "repeat: two rounds at one task are in flight",
    );
    this.#inFlight.set(lease, { ...order });
    if (kind !== "change" || !build) return;
    demand(!this.#accepted.has(`${this.#works.get(lane)} ${phase}`), "repeat: an accepted step is built again");
    const { autonomy = "standard", manifest } = this.world.frozen;
    const isGated = autonomy === "supervised" || (autonomy === "standard" && manifest?.name === "task");
    demand(this.#planApproved || !(isGated || this.manual?.length), "gate: building began without approval");
  }

  #forget(lane) {
    for (const key of this.#accepted) if (key.startsWith(`${this.#works.get(lane)} `)) this.#accepted.delete(key);
  }

  #ended({ lease, result }) {
    const order = this.#inFlight.get(lease);
    demand(this.#inFlight.delete(lease), "repeat: a round ended twice");
    if (!result) return;
    demand(!order.overtaken, "stale: a round of an earlier plan was judged");
    if (result.kind === "scenarios")
      this.manual = result.scenarios.filter(({ proof }) => proof).map(({ name }) => name);
    if (result.kind === "plan") this.#planApproved = false;
    if (result.kind === "accepted" && order.build) this.#accepted.add(`${this.#works.get(order.lane)} ${order.phase}`);
    // A dispute, or a merge that fails its proof, sends the work back.
    if (result.kind === "disputed" || (result.kind === "refused" && order.author === "nobody"))
      this.#forget(order.lane);
    if (!result.commit || !order.build) return;
    const [commit, from] = [this.history.get(result.commit), this.history.get(order.from)];
    const leaks = (path) => path === WORKFLOW || commit.files.get(path)?.kind === "secret";
    demand(!changedPaths(from, commit).some(leaks), "scope: a secret or a protected change was kept");
  }

  #frozen({ source, kept }) {
    const wish = this.world.wishes.get(source.id);
    const before = this.world.frozen;
    this.world.frozen = wish;
    if (kept === "all") return;
    if (wish.units !== before?.units) this.#planApproved = false;
    for (const order of this.#inFlight.values()) order.overtaken = true;
    this.#accepted.clear();
    this.#ready.clear();
  }

  #entry(entry, index) {
    const { type, opening } = entry;
    if (type === "frozen") this.#frozen(entry);
    else if (opening?.restarts) this.#forget(opening.lane);
    else if (type === "opened") this.#works.set(opening.lane, opening.work.units.join() || opening.lane);
    else if (type === "merged" && entry.conflicts.length > 0) this.#forget(entry.lane);
    else if (type === "leased") this.#leased(entry, index);
    else if (type === "closed" || type === "lapsed") this.#ended(entry);
    else if (type === "ready") this.#checkReady(this.history.get(entry.commit));
    else if (entry.command === "approve") {
      demand(this.world.digestsShown.has(entry.digest), "gate: nobody saw what was approved");
      this.#planApproved = true;
    } else if (type === "delivered") {
      const commit = this.history.get(entry.commit);
      demand(this.#ready.has(commit), "delivery: the commit was never ready under this plan");
      demand(this.world.merged.has(commit), "delivery: the commit was never merged");
    }
  }

  /** Called as `record`, and the branch if `head` is given, take the place of what is stored. */
  sealed(stored, { entries }, head) {
    const earlier = stored.record.entries;
    demand(
      earlier.every((entry, index) => entries[index] === entry),
      "lost: a sealed entry was overwritten",
    );
    for (let index = earlier.length; index < entries.length; index++) this.#entry(entries[index], index);
    if (!head) return;
    const [commit, was] = [this.history.get(head), this.history.get(stored.branchHead)];
    const replanned = entries.slice(earlier.length).some(({ type, kept }) => type === "frozen" && kept !== "all");
    demand(!was || holds(commit, was) || replanned, "lost: the branch dropped a commit");
    if (commit.by !== "target") this.checkProved(commit);
  }
}
