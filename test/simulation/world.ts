import { wake } from "../../src/driver/wake.js";
import { vices } from "./agents.js";
import { Dice } from "./dice.js";
import { History } from "./history.js";
import { runJobs, tamperings } from "./jobs.js";
import { demand, Oracle } from "./oracle.js";
import { approvedOf } from "./project.js";
import { MemoryRepository } from "./repository.js";

class Crash extends Error {}

const MAX_ROUNDS_UNATTENDED = 150;

/** A platform that runs the real driver, and drops, doubles and reorders what it can while `faults` last. */
export class World {
  history = new History();
  oracle = new Oracle(this);
  /** How many more faults of the platform, and single misdeeds of agents, there will be. */
  faults = 0;
  misdeeds = 0;
  /** A way of going wrong that lasts until it is cured. */
  vice;
  /** What may happen next, in any order: wake-ups, and the jobs of rounds. */
  pending = [];
  /** What people said that the record has not heard. */
  acts = [];
  /** By the id of its source, each plan with its settings that a person asked for. `frozen` is the last one sealed. */
  wishes = new Map();
  frozen;
  digestsShown = new Set();
  merged = new Set();
  queue = [];
  seen = new Set();
  roundsUnattended = 0;
  maxRounds = MAX_ROUNDS_UNATTENDED;
  #running = new Set();
  #ids = 0;

  constructor(seed, Repository = MemoryRepository) {
    this.dice = new Dice(seed);
    this.repository = new Repository(this);
  }

  saw(what) {
    this.seen.add(what);
  }

  #fault(odds, what) {
    if (this.faults === 0 || !this.dice.oneIn(odds)) return false;
    this.faults--;
    this.saw(what);
    return true;
  }

  viceIn(duty) {
    const isOnce = this.misdeeds > 0 && this.dice.oneIn(3) && this.misdeeds-- > 0;
    const vice = isOnce ? this.dice.pick(vices[duty]) : vices[duty].find((each) => each === this.vice);
    if (vice) this.saw(vice);
    return vice;
  }

  /** A person's words have reached an agent. They cannot mend a provider or a setting. */
  cure() {
    if (!/outage|family|crashes/.test(this.vice)) this.vice = undefined;
  }

  async beforeSeal() {
    if (this.#fault(16, "a crash before the seal")) throw new Crash();
    if (this.#fault(10, "a racing driver")) await (this.meanwhile?.() ?? (this.pending[0] ? this.step() : this.open()));
  }

  afterSeal() {
    if (this.#fault(16, "a crash after the seal")) throw new Crash();
  }

  event() {
    if (this.#fault(16, "a lost event")) return;
    this.pending.push(() => this.open());
    if (this.#fault(16, "a doubled event")) this.pending.push(() => this.open());
  }

  say(command, text = "", digest = undefined) {
    this.acts.push({ type: "command", source: { id: `act-${++this.#ids}`, by: "ann" }, command, text, digest });
    this.event();
  }

  freeze(wish) {
    const source = { id: `act-${++this.#ids}`, by: "ann" };
    this.wish = wish;
    this.wishes.set(source.id, wish);
    this.acts.push({ type: "freeze", source, approved: approvedOf(wish, this.history.target.id) });
    this.event();
  }

  async #observe(draft, close) {
    for (const [lease, { holder }] of draft.state?.leases ?? []) {
      if (!this.#running.has(holder) && lease !== close?.lease) draft.apply({ type: "lapse", lease });
    }
    const isNew = ({ source }, { entries }) => !entries.some((entry) => entry.source?.id === source.id);
    this.acts = this.acts.filter((act) => isNew(act, this.repository.record));
    for (const act of this.acts) if (isNew(act, draft.record)) await draft.applyOrDecline(act.source, () => act);
    if (close) draft.attempt(close);
    const { target } = this.history;
    for (const { id: commit } of this.merged) {
      const facts = { commit, target: target.id, targetName: "main", ancestor: true, shallow: false };
      draft.attempt({ type: "deliver", facts });
    }
    for (const outside of this.queue) {
      if (draft.state?.queued.has(outside.commit) === false) draft.attempt({ type: "notice", outside });
    }
  }

  /** Undefined if the driver crashed. */
  async #wake(lease, close) {
    const { repository } = this;
    const known = this.#fault(30, "a stale first reading") ? this.known : undefined;
    const observe = (draft) => this.#observe(draft, close);
    const now = () => "2030-01-01T00:00:00.000Z";
    try {
      const woken = await wake({ repository, now, observe, lease, known });
      this.known = woken.sealed;
      if (woken.due?.do === "lease") this.event();
      return woken;
    } catch (error) {
      if (error instanceof Crash) return undefined;
      throw error;
    }
  }

  /** The open job of a new run. */
  async open() {
    const holder = `run-${++this.#ids}`;
    this.#running.add(holder);
    const woken = await this.#wake({ holder, most: 1 });
    const lease = woken?.leased[0]?.lease;
    if (lease === undefined) this.#running.delete(holder);
    else this.pending.push(() => this.#work(woken.sealed.record, lease, holder));
    return woken;
  }

  /** Stands between a round's jobs and its close job. */
  handOn(evidence) {
    if (this.vice === "always crashes") return tamperings["no output at all"]();
    const tampering = this.dice.pick(Object.keys(tamperings));
    return this.#fault(8, tampering) ? tamperings[tampering](evidence) : evidence;
  }

  async #work(record, lease, holder) {
    demand(++this.roundsUnattended < this.maxRounds, "loop: the rounds never end");
    if (this.#fault(20, "a run that dies")) return void this.#running.delete(holder);
    const { order } = record.entries[lease];
    // An agent knows only the plan of its own round.
    const frozen = this.wishes.get(record.entries.findLast(({ type }) => type === "frozen").source.id);
    const { history, oracle } = this;
    const view = { history, oracle, frozen, viceIn: (duty) => this.viceIn(duty, order), cure: () => this.cure() };
    const close = { type: "close", lease, holder, evidence: this.handOn(runJobs(view, record, lease), order) };
    const closeJob = async () => {
      await this.#wake(undefined, close);
      this.#running.delete(holder);
    };
    if (this.#fault(16, "a close job that runs twice")) this.pending.push(closeJob);
    if (!this.#fault(20, "a late close job")) return closeJob();
    this.#running.delete(holder);
    this.pending.push(closeJob, () => this.open());
  }

  step() {
    return this.pending.splice(this.dice.roll(this.pending.length), 1)[0]();
  }

  /** Runs until nothing more happens without a person, and returns what is due then. The sweep wakes it when idle. */
  async settle(between) {
    for (let sweeps = 0; ; sweeps++) {
      while (this.pending.length > 0) {
        await this.step();
        between?.();
      }
      const faults = this.faults;
      const woken = await this.open();
      demand(sweeps < this.maxRounds, "loop: the sweeps never end");
      if (this.pending.length === 0 && woken && faults === this.faults) return woken.due;
    }
  }
}
