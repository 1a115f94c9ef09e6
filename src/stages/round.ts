import { remember } from "../cache.js";
import type { Journal, Workshop } from "../executor/workshop.js";
import type { Diff, Terms } from "../floors/types.js";
import type { Store } from "../git/store.js";
import { termsOf } from "../pipeline/judge/demands.js";
import { pathsOf } from "../pipeline/next/work.js";
import type { Order } from "../pipeline/record/order.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import { stateOf } from "../pipeline/replay/replay.js";
import type { State } from "../pipeline/replay/state.js";
import type { Suite } from "../runners/types.js";

interface Project {
  suites: Suite[];
  setup: { dir: string; command: string }[];
}

/** One leased order, with what its jobs need to know of the record and of commits. It runs nothing. */
export class Round {
  readonly state: State;
  readonly order: Order;
  private knownTerms?: Terms;
  private readonly diffs = new Map<string, Promise<Diff>>();
  private readonly projects = new Map<string, Promise<Project>>();

  constructor(
    readonly record: IssueRecord,
    readonly lease: number,
    readonly store: Store,
  ) {
    this.state = stateOf(record);
    const entry = record.entries[lease];
    if (entry?.type !== "leased") throw new Error(`Entry ${lease} of the record is no lease.`);
    this.order = entry.order;
  }

  get terms(): Terms {
    if (this.order.kind !== "change") throw new Error(`A ${this.order.kind} round changes nothing.`);
    return (this.knownTerms ??= termsOf(this.state, this.order));
  }

  get plannedPaths(): string[] {
    return this.state.plan?.reading.units.flatMap(pathsOf) ?? [];
  }

  /** The commits that its jobs start from. */
  get commits(): string[] {
    const { order } = this;
    if (order.kind !== "change") return [order.commit];
    const { from, since, commit, build, reviews } = order;
    const built = [build?.start, build?.carry?.from, build?.carry?.to, ...(build?.parents ?? [])];
    return [...new Set([from, since, commit, ...built, ...reviews.map((review) => review.from)])].filter(
      (each) => each !== undefined,
    );
  }

  project(commit: string): Promise<Project> {
    return remember(this.projects, commit, async () => {
      const { suites, setup } = this.state.approved.rules.testing;
      const { detectProject } = await import("../runners/detect.js");
      const detected = await detectProject(this.store.tree(commit), { suites }, this.plannedPaths);
      return setup ? { ...detected, setup: [{ dir: ".", command: setup }] } : detected;
    });
  }

  diff(commit: string): Promise<Diff> {
    return remember(this.diffs, commit, async () => (await import("../executor/read-diff.js")).diffOf(this, commit));
  }

  async pathsSince(commit: string): Promise<Record<string, string[]>> {
    const watched = this.terms.order.reviews.filter(({ paths }) => paths).map(({ from }) => from);
    const pathsFrom = async (from: string): Promise<[string, string[]]> => [
      from,
      (await this.store.changes(from, commit)).map(({ path }) => path),
    ];
    return Object.fromEntries(await Promise.all([...new Set(watched)].map(pathsFrom)));
  }
}

/** A round in a job that runs agents or the project's code. */
export interface Job {
  round: Round;
  workshop: Workshop;
  journal: Journal;
  /** When unfinished work must be saved, in milliseconds since 1970. */
  deadline: number;
  say: (line: string) => void;
  keepTranscript: (name: string, text: string) => Promise<void>;
}
