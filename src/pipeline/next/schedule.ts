import { memoised } from "../../cache.js";
import type { Work } from "../record/approved.js";
import { unitsOf, type State } from "../replay/state.js";
import { needsAgent, overlap, pathsOf } from "./work.js";

interface Left {
  works: readonly Work[];
  /** Their units, and those that need no agent but pass on a dependency on one. */
  pending: ReadonlySet<number>;
}

function leftOf({ landings, scenarios = [], works, plan }: State): Left {
  const landed = new Set<number>();
  const proved = new Set<string>();
  for (const landing of landings) {
    for (const unit of landing.work.units) landed.add(unit);
    for (const { id } of landing.scenarios) proved.add(id);
  }
  const owing = new Set(scenarios.filter(({ id }) => !proved.has(id)).map(({ unit }) => unit));
  const left: Work[] = [];
  for (const work of works.filter(needsAgent)) {
    if (!work.units.every((unit) => landed.has(unit))) left.push(work);
    else if (work.units.some((unit) => owing.has(unit))) left.push({ ...work, tests: "plain", code: true });
  }
  const pending = new Set<number>();
  for (const { units } of left) for (const unit of units) pending.add(unit);
  for (const { position, dependsOn } of plan?.reading.units ?? []) {
    if (!pending.has(position) && dependsOn.some((needed) => pending.has(needed))) pending.add(position);
  }
  return { works: left, pending };
}

// Cached by `works` and `landings`. `works` is replaced whenever the plan or its scenarios change.
const leftCache = memoised<State["works"], WeakMap<State["landings"], Left>>(() => new WeakMap());

function leftIn(state: State): Left {
  const byLandings = leftCache(state.works);
  if (!byLandings.has(state.landings)) byLandings.set(state.landings, leftOf(state));
  return byLandings.get(state.landings)!;
}

/** The works that have yet to land. One that a new plan kept comes back, tests first, only if it gained a scenario. */
export const worksLeft = (state: State): readonly Work[] => leftIn(state).works;

const claimsOf = (state: State, work: Work): string[] => unitsOf(state, work).flatMap(pathsOf);

/** All the files that the issue means to change. */
export const allClaimsOf = (state: State): string[] => [
  ...new Set(state.works.flatMap((work) => claimsOf(state, work))),
];

/** The first work that may begin beside those in `begun`: its dependencies have landed, and its files are its own. */
export function workDue(state: State, begun: readonly Work[], busy: number): Work | undefined {
  const isBegun = (work: Work): boolean => begun.some(({ units }) => units[0] === work.units[0]);
  const mustBeAlone = (work: Work): boolean => work.units.some((unit) => state.inOrder.has(unit));
  if (busy >= state.approved.rules.maxParallel || begun.some(mustBeAlone)) return undefined;
  // A new project has no test set-up to share until its first unit lands.
  if (busy > 0 && state.pieces.size === 0 && state.suites.get(state.proved)?.bare) return undefined;

  const { works, pending } = leftIn(state);
  const planned = state.plan?.reading.units ?? [];
  const waits = ({ units }: Work): boolean =>
    units.some((unit) => planned[unit - 1]?.dependsOn.some((needed) => pending.has(needed) && !units.includes(needed)));
  // An earlier work that only waits for its files keeps its place before a later one that wants them too.
  const taken = begun.flatMap((work) => claimsOf(state, work));
  for (const work of works) {
    if (waits(work) || isBegun(work)) continue;
    const claims = claimsOf(state, work);
    if (!(mustBeAlone(work) && busy > 0) && overlap(claims, taken).length === 0) return work;
    taken.push(...claims);
  }
  return undefined;
}
