import type { Verdict } from "../../floors/review.js";
import type { Stopped } from "../../outcome.js";
import type { Unit } from "../../plan/types.js";
import type { Role } from "../config/stage.js";
import type { Approved, FrozenPlan, FrozenSpec, TiedScenario, Work } from "../record/approved.js";
import type { PackedBlind } from "../record/blind.js";
import type { ChangeOrder, Order } from "../record/order.js";
import type { Entry, Opening } from "../record/record.js";
import type { Accepted, Call, Failure, SuiteState } from "../record/results.js";

/** How far the rounds at one task have got. */
export interface Attempts {
  lease?: number;
  /** By the name of a cap, how much of it is used. */
  used: Readonly<Record<string, number>>;
  /** Rounds in a row that never came back. */
  lost: number;
  /** What the next prompt must answer. */
  feedback: string[];
  /** Questions with their answers, and what else a person said. They go into every later prompt. */
  answers: readonly string[];
  /** The last round's failures, until a fix for them is leased. */
  refusal?: Failure[];
  stop?: Stopped;
  /** The cause of the stop lies in what is frozen, so only a new freeze can lift it. */
  needsFreeze?: boolean;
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
  /** The builder's work from before a dispute or a restart. */
  carry?: { from: string; to: string };
  /** Its tests from before a restart. */
  carriedTests?: { from: string; to: string };
  /** People's commits, from a push or from the target, have reached the branch since `start`. */
  behind?: boolean;
  /** A push has rewritten the branch since `start`. A merge of the lane would bring the old commits back. */
  outdated?: boolean;
  /** It was stuck, a person let it go on, and it has had no round since. */
  resumed?: boolean;
  disputed?: boolean;
  /** What the floors found when they last sent its tests back. */
  weakTests?: Failure[];
  blind?: PackedBlind;
  /** The agent that is on the phase, and the counter of the loop that it is in. */
  role?: Role;
  counts?: string;
  /** A model of unknown family had a hand in the attempt. */
  unknownAuthor?: boolean;
  /** A person asked for a fix. */
  asked?: boolean;
  merge?: { onto: string; commit: string; conflicts: string[] };
  /** Every phase is accepted, but the head has moved since `start`. */
  finished?: boolean;
  /** The last refusal, which stays known while a fix for it is made. */
  lastRefusal?: Failure[];
  /** Set where `draft` is the very commit that was refused: what its reviews said of it. */
  verdictsOnDraft?: readonly Verdict[];
  /** What the floors told its agents before the last refusal. */
  raised: readonly Failure[];
  /** The last verdict of each review that has not yet approved, with the duty whose work it judged. */
  objections: readonly (Verdict & { duty: ChangeOrder["duty"] })[];
  /** Grants that a person was asked for, and did not give. */
  denied: readonly string[];
  rounds: Accepted[];
  authors: readonly string[];
}

/** A lane that reached the branch. */
export interface Landing extends Pick<Lane, "cause" | "work" | "rounds" | "authors" | "rewrites"> {
  head: string;
  base: string;
  /** The ids of its frozen tests. */
  tests: string[];
  /** Those that its units owned when it landed. */
  scenarios: TiedScenario[];
  sameFamily: boolean;
}

interface Said {
  by: string;
  question?: string;
  text: string;
  /** The spec or the plan has changed since, and so comes first. */
  isOlder?: boolean;
}

/** Tasks that make no commit. */
type Task = "baseline" | "spec" | "plan" | "scenarios" | "assemble";

/** What a record's entries add up to. */
export interface State {
  approved: Approved;
  spec?: FrozenSpec;
  plan?: FrozenPlan;
  scenarios?: TiedScenario[];
  works: Work[];
  approvals: ReadonlySet<string>;
  /** People's answers and requests, oldest first. They outrank the spec. */
  said: readonly Said[];
  /** Paths and test titles that people have allowed, for the whole issue. */
  allowed: readonly string[];

  /** The commit of the target that the branch builds on. */
  base: string;
  /** Every base so far. */
  bases: ReadonlySet<string>;
  /** The base when a person last let stopped work go on. They may have mended the cause on the target. */
  resumedOn?: string;
  /** What the branch holds. It differs from `proved` only after a person's push. */
  head: string;
  proved: string;
  suites: Map<string, SuiteState>;
  /** For a commit, each set of commits from which its difference was reviewed. */
  reviewed: Map<string, string[][]>;

  tasks: Record<Task, Attempts>;
  lanes: Map<string, Lane>;
  leases: Map<number, { order: Order; holder: string; at: string }>;
  landings: readonly Landing[];
  /** Units that failed to merge, and so are built with nothing beside them. */
  inOrder: ReadonlySet<number>;
  /** Fixes that people asked for, not yet begun. */
  requests: readonly string[];
  smokeFixes: number;
  /** By a unit's position, the sub-issue that builds it. */
  pieces: ReadonlyMap<number, string>;
  /** By merge queue commit, what came of it. */
  queued: ReadonlyMap<string, Stopped | "proved">;
  /** The head that last passed the pipeline's stages of branch scope. */
  passedBranchStages?: string;
  /** The head that last passed the smoke test and the spec's commands. */
  assembled?: string;
  /** What strength found there. */
  assembledRemarks?: readonly Failure[];
  /** The head at which every floor but delivery last held. */
  ready?: string;
  /** Every head that was ready under this plan. Only these can be delivered. */
  wasReady: ReadonlySet<string>;
  delivered?: { commit: string; target: string };
  paused?: string;
  calls: readonly Call[];
}

export const noAttempts = (): Attempts => ({ used: {}, lost: 0, feedback: [], answers: [] });

/** A state that `entry` can be applied to, leaving this one as it is. Read-only parts are shared, since entries replace them whole. */
export function copyOf(state: State, entry: Entry): State {
  const { baseline, spec, plan, scenarios, assemble } = state.tasks;
  const copy = { ...state, lanes: new Map<string, Lane>(), leases: new Map(state.leases) };
  for (const [name, lane] of state.lanes) copy.lanes.set(name, { ...lane });
  copy.tasks = {
    baseline: { ...baseline },
    spec: { ...spec },
    plan: { ...plan },
    scenarios: { ...scenarios },
    assemble: { ...assemble },
  };
  // These two grow with the plan, and only a round's result adds to them.
  if (entry.type === "closed")
    Object.assign(copy, { suites: new Map(state.suites), reviewed: new Map(state.reviewed) });
  return copy;
}

/** Nothing else lands while a person's push is being proved. `head` may equal `proved` then, if the push undid another. */
export const awaitsPush = ({ lanes }: State): boolean => [...lanes.values()].some(({ cause }) => cause === "push");

/** Whether the lane brings people's commits to the branch: a push, or a merge of the target. */
export const isFromOutside = ({ cause }: Lane): boolean => cause === "push" || cause === "update";

/** Whether the lane is an agent's own work, which can be built again on another commit. */
export const canRestart = ({ cause }: Lane): boolean => cause === "unit" || cause === "fix" || cause === "smoke";

export const hasBegun = ({ lanes, landings, pieces }: State): boolean => lanes.size + landings.length + pieces.size > 0;

/** Before anything is built, a request for changes is about the drafts. */
export const canRedraft = (state: State): boolean => state.plan?.drafted === true && !hasBegun(state);

export const attemptsOf = (state: State, lane: string): Attempts | undefined =>
  state.lanes.get(lane) ?? (state.tasks as Partial<Record<string, Attempts>>)[lane];

export const unitsOf = (state: State, work: Work): Unit[] =>
  work.units.flatMap((position) => state.plan?.reading.units[position - 1] ?? []);

export const scenariosOf = (state: State, work: Work): TiedScenario[] =>
  (state.scenarios ?? []).filter(({ unit }) => unit !== undefined && work.units.includes(unit));

/** The tests that the lane's tests round locked. */
export const lockOfLane = (lane: Pick<Lane, "rounds">): Accepted["locked"] =>
  lane.rounds.find(({ locked }) => locked)?.locked;

/** What the lane's last green run showed. Undefined until green has held. */
export const greenOfLane = (lane: Pick<Lane, "rounds">): Accepted["green"] =>
  lane.rounds.findLast(({ green }) => green)?.green;

/** Every model family that wrote something on the branch. */
export const authorsOf = (state: State): string[] => [...new Set(state.landings.flatMap(({ authors }) => authors))];

/** The smoke command, and those that the spec gives as proofs. */
export const assemblyCommands = ({ approved, scenarios = [] }: State): string[] => [
  ...new Set([approved.rules.smoke, ...scenarios.map(({ command }) => command)].filter((each) => each !== undefined)),
];

export const describeSaid = ({ by, question, text, isOlder }: Said): string =>
  `${question ? `Asked "${question}", ${by} answered` : `${by} asked`}${isOlder ? ", before the spec or plan last changed" : ""}: ${text}`;

export function laneOf(state: State, order: ChangeOrder): Lane {
  const lane = state.lanes.get(order.lane);
  if (!lane) throw new Error(`The record has no lane ${order.lane}.`);
  return lane;
}

export const unmeasuredIn = ({ landings }: State): NonNullable<Accepted["unmeasured"]> =>
  landings.flatMap(({ rounds }) => rounds.flatMap(({ unmeasured = [] }) => unmeasured));
