import type { EntryOf, Kept } from "../record/record.js";
import { retry } from "./command.js";
import { noAttempts, type Landing, type State } from "./state.js";

function begin({ approved }: EntryOf<"frozen">): State {
  const { base, spec, plan, campaign } = approved;
  return {
    approved,
    spec,
    plan,
    scenarios: campaign?.scenarios,
    works: campaign ? [campaign.work] : [],
    approvals: new Set(),
    allowed: [],
    said: [],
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
    leases: new Map(),
    landings: [],
    inOrder: new Set(),
    requests: [],
    smokeFixes: 0,
    pieces: new Map(),
    queued: new Map(),
    wasReady: new Set(),
    calls: [],
  };
}

function keptLandings(before: State, kept: Exclude<Kept, "all">): Landing[] {
  const positions = new Map(kept.positions);
  const moved = (unit: number): number => positions.get(unit) ?? unit;
  return before.landings.slice(0, kept.landings).map((landing) => ({
    ...landing,
    work: { ...landing.work, units: landing.work.units.map(moved) },
    scenarios: landing.scenarios.map((scenario) => ({ ...scenario, unit: moved(scenario.unit ?? 0) })),
  }));
}

/** The state after a plan is frozen, for the first time or anew. */
export function applyFrozen(entry: EntryOf<"frozen">, before?: State): State {
  const { approved, kept, keepsDrafts, requests = [] } = entry;
  if (!before) return begin(entry);
  if (kept === "all") {
    retry(before);
    const smokeChanged = approved.rules.smoke !== before.approved.rules.smoke;
    const unproved = { assembled: undefined, ready: undefined, wasReady: new Set<string>() };
    return { ...before, approved, ...(smokeChanged && unproved) };
  }
  // Rounds in flight are overtaken, but they still have to end, and what they cost still counts.
  const { leases, calls, allowed, spec, plan, bases, suites, reviewed } = before;
  const said = keepsDrafts ? before.said : before.said.map((each) => ({ ...each, isOlder: true }));
  const state = { ...begin(entry), leases, calls, allowed, said, requests, ...(keepsDrafts && { spec, plan }) };
  // What people said about a draft that is still to come holds for it all the same.
  for (const name of ["spec", "plan"] as const)
    if (!before[name]) state.tasks[name].answers = before.tasks[name].answers;
  if (!kept) return state;

  const landings = keptLandings(before, kept);
  const { head, base } = landings.at(-1) ?? state;
  return { ...state, base, head, proved: head, bases, suites, reviewed, landings };
}
