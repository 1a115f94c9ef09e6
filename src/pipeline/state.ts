import type { Stopped } from "../outcome.js";
import type { Unit } from "../plan/types.js";
import type { Approved, FrozenPlan, FrozenSpec, TiedScenario, Work } from "./approved.js";
import type { Order } from "./order.js";
import type { Opening } from "./record.js";
import type { Accepted, Call, Failure, SuiteState } from "./results.js";
import type { Role } from "./stage.js";

/** How far the rounds at one task have got. */
export interface Attempts {
  lease?: number;
  /** By the name of a cap, how much of it is used. */
  used: Record<string, number>;
  /** Rounds in a row that never came back. */
  lost: number;
  /** What the next prompt must answer. */
  feedback: string[];
  /** Questions with their answers, and what else a person said. They go into every later prompt. */
  answers: string[];
  /** The last round's failures, until a fix for them is leased. */
  refusal?: Failure[];
  stop?: Stopped;
  question?: string;
  /** The last attempt: a commit, or the text of a spec or plan. */
  draft?: string;
}

/** Work on its way to the branch. It has one round at a time. */
export interface Lane extends Opening, Attempts {
  /** The proved head when it opened. */
  start: string;
  /** What its first commit goes on. */
  root: string;
  /** Its last accepted commit. */
  tip: string;
  /** Phases before this one are done. */
  phase: number;
  /** A commit that only waits to be judged. */
  built?: string;
  /** The builder's work from before a dispute. */
  carry?: { from: string; to: string };
  disputed?: boolean;
  /** Who wrote the last attempt. */
  role?: Role;
  /** A person asked for a fix. */
  asked?: boolean;
  merge?: { onto: string; commit: string; conflicts: string[] };
  /** Every phase is accepted, but the head has moved since `start`. */
  finished?: boolean;
  rounds: Accepted[];
  authors: string[];
}

/** A lane that reached the branch. */
export interface Landing extends Pick<Lane, "cause" | "work" | "rounds" | "authors"> {
  head: string;
  base: string;
  /** The ids of its frozen tests. */
  tests: string[];
  sameFamily: boolean;
}

/** Tasks that make no commit. */
export type Task = "baseline" | "spec" | "plan" | "scenarios" | "assemble";

/** What a record's entries add up to. */
export interface State {
  approved: Approved;
  spec?: FrozenSpec;
  plan?: FrozenPlan;
  scenarios?: TiedScenario[];
  /** What a new plan inherits: the units that it kept, and their ties. */
  keptUnits: Set<number>;
  keptScenarios: TiedScenario[];
  works: Work[];
  approvals: Set<string>;
  /** When the plan, or its ties, last changed. */
  plannedAt: string;

  /** The commit of the target that the branch builds on. */
  base: string;
  /** Every base so far. */
  bases: Set<string>;
  /** What the branch holds. It differs from `proved` only after a person's push. */
  head: string;
  proved: string;
  suites: Map<string, SuiteState>;
  /** For a commit, each set of commits from which its difference was reviewed. */
  reviewed: Map<string, string[][]>;

  tasks: Record<Task, Attempts>;
  lanes: Map<string, Lane>;
  leases: Map<number, { order: Order; holder: string; at: string }>;
  landings: Landing[];
  /** Units that failed to merge, and so are built with nothing beside them. */
  inOrder: Set<number>;
  /** Fixes that people asked for, not yet begun. */
  requests: string[];
  smokeFixes: number;
  /** By a unit's position, the sub-issue that builds it. */
  pieces: Map<number, string>;
  /** By merge queue commit, what came of it. */
  queued: Map<string, Stopped | "proved">;
  /** The heads at which the branch's own stages, the smoke test and the last floors held. */
  polished?: string;
  assembled?: string;
  ready?: string;
  delivered?: { commit: string; target: string };
  paused?: string;
  calls: Call[];
}

export const noAttempts = (): Attempts => ({ used: {}, lost: 0, feedback: [], answers: [] });

export const attemptsOf = (state: State, lane: string): Attempts | undefined =>
  state.lanes.get(lane) ?? (state.tasks as Partial<Record<string, Attempts>>)[lane];

export const unitsOf = (state: State, work: Work): Unit[] =>
  work.units.flatMap((position) => state.plan?.reading.units[position - 1] ?? []);

export const scenariosOf = (state: State, work: Work): TiedScenario[] =>
  (state.scenarios ?? []).filter(({ unit }) => unit !== undefined && work.units.includes(unit));

/** The tests that the lane's tests round froze. */
export const lockOfLane = (lane: Pick<Lane, "rounds">): Accepted["locked"] =>
  lane.rounds.find(({ locked }) => locked)?.locked;

/** Every model family that wrote something on the branch. */
export const authorsOf = (state: State): string[] => [...new Set(state.landings.flatMap(({ authors }) => authors))];
