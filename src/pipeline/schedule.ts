import type { Work } from "./approved.js";
import { scenariosOf, unitsOf, type State } from "./state.js";
import { needsAgent, overlap, pathsOf } from "./work.js";

/** The works that have yet to land. One that a new plan kept comes back, tests first, only if it gained a scenario. */
export function worksLeft(state: State): Work[] {
  const landings = new Map<number, number>();
  for (const { work } of state.landings)
    for (const unit of work.units) landings.set(unit, (landings.get(unit) ?? 0) + 1);
  const kept = new Set(state.keptScenarios.map(({ id }) => id));

  return state.works.filter(needsAgent).flatMap((work): Work[] => {
    const times = Math.min(...work.units.map((unit) => landings.get(unit) ?? 0));
    if (times === 0) return [work];
    const wasKept = work.units.some((unit) => state.keptUnits.has(unit));
    const gained = wasKept && times === 1 && scenariosOf(state, work).some(({ id }) => !kept.has(id));
    return gained ? [{ ...work, tests: "plain", code: true }] : [];
  });
}

export const claimsOf = (state: State, work: Work): string[] => unitsOf(state, work).flatMap(pathsOf);

/** All the files that the issue means to change. */
export const allClaimsOf = (state: State): string[] => [
  ...new Set(state.works.flatMap((work) => claimsOf(state, work))),
];

/** A unit that needs no agent passes its dependencies on. */
function dependsOnAny(state: State, work: Work, unfinished: ReadonlySet<number>): boolean {
  const seen = new Set(work.units);
  for (const position of seen) {
    for (const needed of state.plan?.reading.units[position - 1]?.dependsOn ?? []) {
      if (unfinished.has(needed) && !work.units.includes(needed)) return true;
      seen.add(needed);
    }
  }
  return false;
}

/** The first work that may begin beside those in `begun`: its dependencies have landed, and its files are its own. */
export function workDue(state: State, begun: readonly Work[], busy: number): Work | undefined {
  const left = worksLeft(state);
  const unfinished = new Set(left.flatMap(({ units }) => units));
  const isBegun = (work: Work): boolean => begun.some(({ units }) => units[0] === work.units[0]);
  const mustBeAlone = (work: Work): boolean => work.units.some((unit) => state.inOrder.has(unit));
  if (busy >= state.approved.rules.maxParallel || begun.some(mustBeAlone)) return undefined;

  // A new project has no test set-up to share until its first unit lands.
  if (busy > 0 && state.pieces.size === 0 && state.suites.get(state.proved)?.bare) return undefined;
  return left.find((work, index) => {
    if (isBegun(work) || (mustBeAlone(work) && busy > 0) || dependsOnAny(state, work, unfinished)) return false;
    const claims = claimsOf(state, work);
    const ahead = [...begun, ...left.slice(0, index).filter((other) => !dependsOnAny(state, other, unfinished))];
    return ahead.every((other) => overlap(claims, claimsOf(state, other)).length === 0);
  });
}
