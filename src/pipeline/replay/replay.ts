import { answersReview, fixCounter } from "../next/phases.js";
import type { Entry, EntryOf, IssueRecord } from "../record/record.js";
import { applyCommand } from "./command.js";
import { applyFrozen } from "./freeze.js";
import { applyClosed, applyMerged, endLease, restart } from "./round.js";
import { attemptsOf, copyOf, noAttempts, scenariosOf, type State } from "./state.js";

function applyRebased(state: State, { base }: EntryOf<"rebased">): void {
  Object.assign(state, { base, head: base, proved: base, bases: new Set([...state.bases, base]) });
  for (const lane of state.lanes.values()) lane.behind = true;
}

function applyOpened(state: State, { opening }: EntryOf<"opened">): void {
  const { cause, given, restarts } = opening;
  if (restarts) return restart(state, state.lanes.get(opening.lane)!);
  if (cause === "fix") state.requests = [];
  if (cause === "smoke") state.smokeFixes++;
  if (cause === "push" && given) {
    state.head = given;
    // The push replaces whatever was about the head before it.
    for (const lane of state.lanes.values()) {
      if (["push", "update", "stages", "queue"].includes(lane.cause)) state.lanes.delete(lane.lane);
    }
  }
  const root = given ?? state.proved;
  const begun = {
    start: state.proved,
    root,
    tip: root,
    built: given,
    phase: 0,
    rounds: [],
    authors: [],
    raised: [],
    denied: [],
    objections: [],
  };
  state.lanes.set(opening.lane, Object.assign(noAttempts(), opening, begun));
}

function applyLeased(state: State, { order, holder, at }: EntryOf<"leased">, lease: number): void {
  state.leases.set(lease, { order, holder, at });
  const attempts = attemptsOf(state, order.lane);
  if (!attempts) return;
  const { counts } = order;
  attempts.lease = lease;
  attempts.refusal = undefined;
  if (counts) attempts.used = { ...attempts.used, [counts]: (attempts.used[counts] ?? 0) + 1 };

  const lane = state.lanes.get(order.lane);
  if (!lane || order.kind !== "change") return;
  lane.resumed &&= false;
  // Both are set now, so that a round that is lost is repeated by the same agent and stage.
  lane.role = order.build?.role ?? lane.role;
  lane.counts = counts ?? lane.counts;
  // An answer to a review gets the whole fix loop again.
  if (answersReview(counts)) lane.used = { ...lane.used, [fixCounter(order.phase)]: 0 };
}

function applyLapsed(state: State, entry: EntryOf<"lapsed">): void {
  const ended = endLease(state, entry);
  if (ended) ended.attempts.lost++;
}

function applyPiece(state: State, { unit, tests, authors, sameFamily }: EntryOf<"piece-delivered">): void {
  const work = state.works.find(({ units }) => units[0] === unit);
  if (!work) return;
  const { head, base } = state;
  const scenarios = scenariosOf(state, work);
  const landing = { cause: "unit" as const, work, rounds: [], authors, head, base, tests, scenarios, sameFamily };
  state.landings = [...state.landings, landing];
}

function applyReady(state: State, { commit }: EntryOf<"ready">): void {
  Object.assign(state, { ready: commit, wasReady: new Set([...state.wasReady, commit]) });
}

/** It changes `state`. */
function apply(state: State | undefined, entry: Entry, index: number): State | undefined {
  if (entry.type === "frozen") return applyFrozen(entry, state);
  if (!state) return undefined;
  if (entry.type === "command") applyCommand(state, entry);
  else if (entry.type === "rebased") applyRebased(state, entry);
  else if (entry.type === "tied") Object.assign(state, { scenarios: entry.scenarios, works: entry.works });
  else if (entry.type === "opened") applyOpened(state, entry);
  else if (entry.type === "merged") applyMerged(state, entry);
  else if (entry.type === "leased") applyLeased(state, entry, index);
  else if (entry.type === "lapsed") applyLapsed(state, entry);
  else if (entry.type === "closed") applyClosed(state, entry);
  else if (entry.type === "split") state.pieces = new Map(state.pieces).set(entry.unit, entry.issue);
  else if (entry.type === "piece-delivered") applyPiece(state, entry);
  else if (entry.type === "ready") applyReady(state, entry);
  else if (entry.type === "delivered") state.delivered = { commit: entry.commit, target: entry.target };
  return state;
}

const replayed = new WeakMap<IssueRecord, State | undefined>();

/** Undefined until something is frozen. Callers must not change the result. */
export function replay(record: IssueRecord): State | undefined {
  if (!replayed.has(record)) replayed.set(record, record.entries.reduce<State | undefined>(apply, undefined));
  return replayed.get(record);
}

/** The record with one more entry. Its state is worked out from the last one, not from the start. For `transition` alone. */
export function append(record: IssueRecord, entry: Entry): IssueRecord {
  const state = replay(record);
  const longer = { ...record, entries: [...record.entries, entry] };
  replayed.set(longer, apply(state && copyOf(state, entry), entry, record.entries.length));
  return longer;
}

export function stateOf(record: IssueRecord): State {
  const state = replay(record);
  if (!state) throw new Error(`The record of ${record.issue} holds no plan.`);
  return state;
}
