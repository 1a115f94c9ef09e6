import type { ZodType } from "zod";
import { remember } from "../cache.js";
import type { Reading } from "../executor/results.js";
import type { Say, Workshop } from "../executor/workshop.js";
import type { StrengthFacts } from "../floors/strength/facts.js";
import type { Change, Demands, ProjectSettings } from "../floors/types.js";
import type { Store } from "../git/store.js";
import { demandsOf, projectOf } from "../pipeline/judge/demands.js";
import { reviewsDue } from "../pipeline/judge/reviews.js";
import type { ChangeOrder, Order, Review } from "../pipeline/record/order.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import { stateOf } from "../pipeline/replay/replay.js";
import { laneOf, unitsOf, unmeasuredIn, type Lane, type State } from "../pipeline/replay/state.js";
import { randomPlacesIn } from "../pipeline/replay/suites.js";
import type { Unit } from "../plan/types.js";

/** One leased order, with what its jobs need to know of the record and of commits. It runs nothing. */
export class Round {
  readonly state: State;
  readonly order: Order;
  readonly project: ProjectSettings;
  private knownTask?: Task;
  private readonly changes = new Map<string, Promise<Change>>();

  constructor(
    readonly record: IssueRecord,
    readonly lease: number,
    readonly store: Store,
  ) {
    this.state = stateOf(record);
    const entry = record.entries[lease];
    if (entry?.type !== "leased") throw new Error(`Entry ${lease} of the record is no lease.`);
    this.order = entry.order;
    this.project = projectOf(this.state);
  }

  get task(): Task {
    const { state, order } = this;
    if (order.kind !== "change") throw new Error(`A ${order.kind} round changes nothing.`);
    const lane = laneOf(state, order);
    return (this.knownTask ??= { order, lane, units: unitsOf(state, lane.work), demands: demandsOf(state, order) });
  }

  /** The commits that its jobs start from. */
  get commits(): string[] {
    const { order } = this;
    if (order.kind === "assemble") return [order.commit, this.state.base];
    if (order.kind !== "change") return [order.commit];
    const { from, since, commit, build, reviews } = order;
    // A tests round that is done again is shown the builder's code, although its order carries none.
    const carried = [build?.carry, this.task.lane.carry].flatMap((carry) => [carry?.from, carry?.to]);
    const built = [build?.start, ...carried, ...(build?.parents ?? [])];
    // The floors also look back to the issue's base, which a runner has not fetched.
    return [
      ...new Set([this.state.base, from, since, commit, ...built, ...reviews.map((review) => review.from)]),
    ].filter((each) => each !== undefined);
  }

  /** What the floors see of a commit that this round made or was given. */
  change(commit: string): Promise<Change> {
    return remember(this.changes, commit, async () => {
      const { readDiff } = await import("../executor/read-diff.js");
      const { demands } = this.task;
      return { ...demands, ...(await readDiff(this.store, demands, commit)) };
    });
  }

  /** For an assembled head, the functions of the units that have no tests. Undefined if they changed none. */
  async unmeasured(): Promise<StrengthFacts | undefined> {
    const { state, order, store } = this;
    const functions = unmeasuredIn(state);
    if (functions.length === 0 || !order.commit) return undefined;
    return (await import("../executor/read-diff.js")).readFunctions(store, state.base, order.commit, functions);
  }

  /** How the runs on a commit are to be read. */
  reading(commit: string): Reading {
    return { commit, project: this.project, random: randomPlacesIn(this.state) };
  }

  async pathsSince(commit: string): Promise<Record<string, string[]>> {
    const watched = this.task.order.reviews.filter(({ paths }) => paths).map(({ from }) => from);
    const pathsFrom = async (from: string): Promise<[string, string[]]> => [
      from,
      (await this.store.changes(from, commit)).map(({ path }) => path),
    ];
    return Object.fromEntries(await Promise.all([...new Set(watched)].map(pathsFrom)));
  }

  async reviewsDue(commit: string): Promise<Review[]> {
    return reviewsDue(this.task.order, await this.change(commit), await this.pathsSince(commit));
  }
}

/** What a round that changes files is to do. */
export interface Task {
  order: ChangeOrder;
  lane: Lane;
  units: readonly Unit[];
  demands: Demands;
}

/** Remembers a round's agent calls, so that a laptop that takes the round over does not pay for them again. */
export type Journal = <Value>(name: string, schema: ZodType<Value>, make: () => Promise<Value>) => Promise<Value>;

export const noJournal: Journal = (_name, _schema, make) => make();

/** A round in a job that runs agents or the project's code. */
export interface Job {
  round: Round;
  workshop: Workshop;
  journal: Journal;
  /** When unfinished work must be saved, in milliseconds since 1970. */
  deadline: number;
  say: Say;
  keepTranscript: (name: string, text: string) => Promise<void>;
}
