// What the record demands of a round, in the floors' terms.
import { memoised } from "../../cache.js";
import type { Demands, ProjectSettings, Promises, ScenariosOwed } from "../../floors/types.js";
import { isExact, isOffLimits } from "../../plan/fields/paths.js";
import type { Unit } from "../../plan/types.js";
import { testOf } from "../../runners/identity.js";
import { routeOf } from "../config/route.js";
import { pathsOf } from "../next/work.js";
import type { Rules } from "../record/approved.js";
import { unpackBlind } from "../record/blind.js";
import type { ChangeOrder } from "../record/order.js";
import { filesToPutBack, grantsOf } from "../replay/grants.js";
import {
  assemblyCommands,
  greenOfLane,
  laneOf,
  lockOfLane,
  scenariosOf,
  unitsOf,
  type Lane,
  type State,
} from "../replay/state.js";
import { baselineIn, type Expected } from "../replay/suites.js";

/** What the settings alone say. */
export const projectFrom = ({
  testing,
  timeouts,
  noChecks,
}: Pick<Rules, "testing" | "timeouts" | "noChecks">): ProjectSettings => ({
  ...testing,
  checks: testing.checks.length > 0 || noChecks ? testing.checks : undefined,
  finalCommands: [],
  timeoutMs: timeouts.commandMs,
  plannedPaths: [],
  plannedTests: [],
});

export const projectOf = memoised((state: State): ProjectSettings => {
  const units = state.plan?.reading.units ?? [];
  return {
    ...projectFrom(state.approved.rules),
    finalCommands: assemblyCommands(state),
    plannedPaths: units.flatMap(pathsOf),
    plannedTests: units.flatMap(({ files }) => files.test),
  };
});

function promisesOf(state: State, lane: Lane, units: readonly Unit[], isLast: boolean): Promises {
  const { work } = lane;
  const removed = units.flatMap(({ files }) => files.remove);
  const earlier = work.tests === "red" ? (state.plan?.reading.units.slice(0, Math.min(...work.units) - 1) ?? []) : [];
  const { checksNames } = routeOf(state.approved.manifest);
  return {
    files: [
      ...units.flatMap(({ files }) => files.create).filter((path) => !removed.includes(path)),
      ...filesToPutBack(state, lane),
    ],
    names: units.flatMap(({ produces }) => produces),
    changes: isLast
      ? units.flatMap(({ files, grants }) =>
          files.change.filter(
            (path) =>
              isExact(path) && !isOffLimits(path) && !documentsOf(state).includes(path) && grants.paths.includes(path),
          ),
        )
      : [],
    earlierFiles: earlier.flatMap(({ files }) => files.create),
    words: checksNames ? new Set(units.flatMap(({ text }) => text.split(/[^\w$-]+/))) : undefined,
  };
}

function scenariosOwed(state: State, lane: Lane): ScenariosOwed {
  const { work } = lane;
  const own = greenOfLane(lane) ? [] : scenariosOf(state, work);
  const earlier = state.landings.filter((landing) => landing.work.units.some((unit) => work.units.includes(unit)));
  return {
    own,
    others: own.length > 0 ? (state.scenarios ?? []).filter((each) => !own.includes(each)) : [],
    earlierTests: earlier.flatMap(({ tests }) => tests.map(testOf)),
  };
}

function mustChange(state: State, order: ChangeOrder, lane: Lane, units: readonly Unit[]): boolean {
  const { work, cause, answers } = lane;
  const isFirstCommit = lane.tip === lane.start && (order.duty === "code" || order.last);
  // A person's request, or their guidance on a refusal, may need no change. The reviewer judges that.
  const mayStay = cause === "stages" || cause === "fix" || (units.length === 0 && lane.asked === true);
  // Nor need a plan's final check change anything, unless the plan names files for it.
  const namesFiles = units.flatMap(pathsOf).some((path) => !documentsOf(state).includes(path));
  const isCheck = work.tests === "none" && units.length > 0 && (!namesFiles || answers.length > 0);
  return isFirstCommit && !mayStay && !isCheck;
}

const documentsOf = ({ spec, plan }: State): string[] => [spec?.path, plan?.path].filter((path) => path !== undefined);

export function demandsOf(state: State, order: ChangeOrder): Demands & { before: Expected } {
  const lane = laneOf(state, order);
  const { work, cause, merge } = lane;
  const units = unitsOf(state, work);
  return {
    base: order.from,
    start: order.since,
    since: lockOfLane(lane)?.builtAlready ? state.base : order.since,
    origin: lane.start === state.base ? undefined : state.base,
    duty: order.duty,
    author: order.author,
    work: { tests: work.tests, code: work.code, planned: units.length > 0 },
    needsGreen: order.prove && (order.duty === "code" || order.last),
    mustChange: mustChange(state, order, lane, units),
    project: projectOf(state),
    grants: grantsOf(state, units),
    allowed: [...state.allowed],
    before: baselineIn(state, lane),
    // Once green has held, the locked tests are among those that passed before.
    locked: greenOfLane(lane) ? [] : (lockOfLane(lane)?.frozen ?? []),
    blind: order.duty === "code" && order.author === "agent" ? unpackBlind(lane.blind) : {},
    promises: promisesOf(state, lane, units, order.last),
    scenarios: scenariosOwed(state, lane),
    raised: new Set([...lane.raised, ...(lane.lastRefusal ?? [])].flatMap(({ code }) => code ?? [])),
    documents: documentsOf(state),
    conventions: Object.keys(state.approved.rules.conventions),
    agentCommands: Object.values(state.approved.rules.agents).flatMap((agent) => agent?.run ?? []),
    conflicts: cause === "update" && merge?.commit === lane.tip ? merge.conflicts : [],
  };
}
