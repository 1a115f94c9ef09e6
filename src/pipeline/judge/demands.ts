import type { Terms } from "../../floors/types.js";
import type { ChangeOrder } from "../record/order.js";
import { lockOfLane, unitsOf, type Lane, type State } from "../replay/state.js";
import { expectedIn } from "../replay/suites.js";

export function laneOf(state: State, order: ChangeOrder): Lane {
  const lane = state.lanes.get(order.lane);
  if (!lane) throw new Error(`The record has no lane ${order.lane}.`);
  return lane;
}

export function termsOf(state: State, order: ChangeOrder): Terms {
  const lane = laneOf(state, order);
  const { work, answers, cause, merge } = lane;
  // What a person asks for may need no change, which the reviewer then judges. So may a fault that they excuse.
  const mayStay = cause === "stages" || cause === "fix" || (work.units.length === 0 && lane.asked === true);
  const isFirstCommit = lane.tip === lane.start && (order.duty === "code" || order.last);
  return {
    order,
    work,
    units: unitsOf(state, work),
    scenarios: state.scenarios ?? [],
    expected: expectedIn(state, lane),
    // Once green has held, the frozen tests are among those that passed before.
    frozen: lane.rounds.some(({ green }) => green) ? [] : (lockOfLane(lane)?.frozen ?? []),
    answers,
    documents: [state.spec?.path, state.plan?.path].filter((path) => path !== undefined),
    conventions: Object.keys(state.approved.rules.conventions),
    conflicts: cause === "update" && merge?.commit === lane.tip ? merge.conflicts : [],
    mustChange: isFirstCommit && !mayStay,
  };
}
