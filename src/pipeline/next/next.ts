import { memoised } from "../../cache.js";
import { refuse, wait } from "../../outcome.js";
import type { Manifest } from "../config/manifest.js";
import { routeOf, type Route } from "../config/route.js";
import type { IssueRecord } from "../record/record.js";
import { stateOf } from "../replay/replay.js";
import type { State } from "../replay/state.js";
import { nextAfterUnits } from "./after-units.js";
import { nextBeforeUnits } from "./before-units.js";
import { nextInLane } from "./in-lane.js";
import { workDue, worksLeft } from "./schedule.js";
import { halt, idle, open, type Halt, type Step } from "./step.js";

const laneSteps = (route: Route, state: State): Step[] =>
  [...state.lanes.values()].map((lane) => nextInLane(route, state, lane));

/** An open question comes first. */
function haltsAmong(steps: readonly Step[]): Halt[] {
  const rank = ({ remedy }: Halt): number => (remedy === "answer" ? 0 : 1);
  return steps.flatMap((step) => (step.do === "halt" ? step.halt : [])).sort((a, b) => rank(a) - rank(b));
}

/** Whatever is due in any lane. One lane's stop shows only when no other can move. */
function laneStep(route: Route, record: IssueRecord, state: State): Step | undefined {
  const lanes = [...state.lanes.values()];
  const steps = laneSteps(route, state);
  const due = steps.find((step) => step.do !== "idle" && step.do !== "halt");
  if (due) return due;

  const begun = lanes.filter(({ cause }) => cause === "unit").map(({ work }) => work);
  const moving = steps.filter((step) => step.do === "idle").length;
  const mayBegin = !route.campaign && begun.length === lanes.length;
  const work = mayBegin ? workDue(state, begun, moving) : undefined;
  if (work) return open(record, "unit", work);
  if (lanes.some((lane) => lane.lease !== undefined)) return idle;
  const [first] = haltsAmong(steps);
  return first ? { do: "halt", halt: first } : steps[0];
}

/** Works that no lane builds: a campaign's pieces, or units whose dependencies can never be met. */
function leftOverStep(route: Route, state: State): Step | undefined {
  const left = worksLeft(state);
  if (left.length === 0) return undefined;
  if (!route.campaign)
    return halt(
      refuse(`"${left[0]?.title}" depends on a unit that in turn depends on it. Mend those dependencies in the plan.`),
      "replan",
    );
  const unit = left.map(({ units }) => units[0]!).find((position) => !state.pieces.has(position));
  return unit === undefined ? idle : { do: "split", unit };
}

/** What is due for an issue. It depends on nothing but its arguments. */
export function next(manifest: Manifest, record: IssueRecord): Step {
  const state = stateOf(record);
  const route = routeOf(manifest);
  if (state.delivered) return { do: "done" };
  if (state.paused) return halt(wait(state.paused), "retry");
  return (
    nextBeforeUnits(route, state) ??
    laneStep(route, record, state) ??
    leftOverStep(route, state) ??
    nextAfterUnits(route, record, state)
  );
}

/** `next`, under the manifest that the record froze. */
export const dueIn = memoised((record: IssueRecord): Step => next(stateOf(record).approved.manifest, record));

/** The task or lane that a person's `answer`, `fix` or `allow` is for: the first that has stopped and asks for words. */
export function laneAwaitingWords(state: State): string | undefined {
  const route = routeOf(state.approved.manifest);
  const before = nextBeforeUnits(route, state);
  const halts = haltsAmong(before ? [before] : laneSteps(route, state));
  // When scenarios cannot be tied to units, a `fix` asks for another draft of the plan, so it is for no lane.
  return halts.find(
    ({ remedy, lane }) => remedy === "answer" || remedy === "allow" || (remedy === "fix" && lane !== "scenarios"),
  )?.lane;
}
