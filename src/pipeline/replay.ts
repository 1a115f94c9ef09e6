import type { Work } from "./approved.js";
import type { Entry, EntryOf, IssueRecord } from "./record.js";
import { applyClosed, applyMerged } from "./replay-round.js";
import { applyCommand } from "./replay-command.js";
import { attemptsOf, noAttempts, scenariosOf, type State } from "./state.js";

function begin({ approved, at }: EntryOf<"frozen">, before?: State): State {
  const { base, spec, plan, campaign } = approved;
  return {
    approved,
    spec,
    plan,
    scenarios: campaign?.scenarios,
    keptUnits: new Set(),
    keptScenarios: [],
    works: campaign ? [campaign.work] : [],
    approvals: new Set(),
    plannedAt: at,
    base,
    bases: new Set([base]),
    head: base,
    proved: base,
    suites: new Map(),
    reviewed: new Map(),
    tasks: {
      baseline: noAttempts(),
      spec: noAttempts(),
      plan: noAttempts(),
      scenarios: noAttempts(),
      assemble: noAttempts(),
    },
    lanes: new Map(),
    leases: before?.leases ?? new Map<never, never>(),
    landings: [],
    inOrder: new Set(),
    requests: [],
    smokeFixes: 0,
    pieces: new Map(),
    queued: new Map(),
    calls: before?.calls ?? [],
  };
}

function applyFrozen(entry: EntryOf<"frozen">, before?: State): State {
  const { approved, kept } = entry;
  if (before && kept === "all") {
    applyCommand(before, { command: "retry", text: "", at: entry.at });
    const smokeChanged = approved.rules.smoke !== before.approved.rules.smoke;
    return { ...before, approved, ...(smokeChanged && { assembled: undefined, ready: undefined }) };
  }
  const state = begin(entry, before);
  if (!before || !kept || kept === "all") return state;

  const positions = new Map(kept.positions);
  const moved = (work: Work): Work => ({ ...work, units: work.units.map((unit) => positions.get(unit) ?? unit) });
  const landings = before.landings.slice(0, kept.landings);
  const { head, base } = landings.at(-1) ?? state;
  return {
    ...state,
    base,
    head,
    proved: head,
    bases: before.bases,
    suites: before.suites,
    reviewed: before.reviewed,
    landings: landings.map((landing) => ({ ...landing, work: moved(landing.work) })),
    keptUnits: new Set(positions.values()),
    keptScenarios: landings
      .flatMap(({ work }) => scenariosOf(before, work))
      .map((scenario) => ({ ...scenario, unit: positions.get(scenario.unit ?? 0) })),
  };
}

function applyRebased(state: State, { base }: EntryOf<"rebased">): void {
  Object.assign(state, { base, head: base, proved: base });
  state.bases.add(base);
}

function applyOpened(state: State, { opening }: EntryOf<"opened">): void {
  const { cause, given } = opening;
  if (cause === "fix") state.requests = [];
  if (cause === "smoke") state.smokeFixes++;
  if (cause === "push" && given) {
    state.head = given;
    // The push replaces whatever was waiting to become the head.
    for (const lane of state.lanes.values()) if (["push", "update"].includes(lane.cause)) state.lanes.delete(lane.lane);
  }
  const root = given ?? state.proved;
  const lane = { ...opening, ...noAttempts(), start: state.proved, root, tip: root, built: given };
  state.lanes.set(opening.lane, { ...lane, phase: 0, rounds: [], authors: [] });
}

function applyLeased(state: State, { order, holder, at }: EntryOf<"leased">, lease: number): void {
  state.leases.set(lease, { order, holder, at });
  const attempts = attemptsOf(state, order.lane);
  if (!attempts) return;
  attempts.lease = lease;
  attempts.refusal = undefined;
  if (order.counts) attempts.used[order.counts] = (attempts.used[order.counts] ?? 0) + 1;
  // An answer to a review gets the whole fix loop again.
  if (order.kind === "change" && order.counts?.startsWith("review")) attempts.used[`fix:${order.phase}`] = 0;
}

function applyLapsed(state: State, { lease, calls }: EntryOf<"lapsed">): void {
  const attempts = attemptsOf(state, state.leases.get(lease)?.order.lane ?? "");
  state.leases.delete(lease);
  state.calls.push(...calls);
  if (attempts?.lease !== lease) return;
  attempts.lease = undefined;
  attempts.lost++;
}

function applyPiece(state: State, { unit, tests, authors, sameFamily }: EntryOf<"piece-delivered">): void {
  const work = state.works.find(({ units }) => units[0] === unit);
  const { head, base } = state;
  if (work) state.landings.push({ cause: "unit", work, rounds: [], authors, head, base, tests, sameFamily });
}

function apply(state: State | undefined, entry: Entry, index: number): State | undefined {
  if (entry.type === "frozen") return applyFrozen(entry, state);
  if (!state) return undefined;
  if (entry.type === "command") applyCommand(state, entry);
  else if (entry.type === "rebased") applyRebased(state, entry);
  else if (entry.type === "opened") applyOpened(state, entry);
  else if (entry.type === "merged") applyMerged(state, entry);
  else if (entry.type === "leased") applyLeased(state, entry, index);
  else if (entry.type === "lapsed") applyLapsed(state, entry);
  else if (entry.type === "closed") applyClosed(state, entry);
  else if (entry.type === "split") state.pieces.set(entry.unit, entry.issue);
  else if (entry.type === "piece-delivered") applyPiece(state, entry);
  else if (entry.type === "ready") state.ready = entry.commit;
  else if (entry.type === "delivered") state.delivered = { commit: entry.commit, target: entry.target };
  return state;
}

const replayed = new WeakMap<IssueRecord, State | undefined>();

/** Undefined until something is frozen. Callers must not change the result. */
export function replay(record: IssueRecord): State | undefined {
  if (!replayed.has(record)) replayed.set(record, record.entries.reduce<State | undefined>(apply, undefined));
  return replayed.get(record);
}

export function stateOf(record: IssueRecord): State {
  const state = replay(record);
  if (!state) throw new Error(`The record of ${record.issue} holds no plan.`);
  return state;
}
