import { refuse, wait } from "../outcome.js";
import type { Work } from "./approved.js";
import { assembledFailures } from "./assembled.js";
import { planGate } from "./gate.js";
import type { Manifest } from "./manifest.js";
import { assign, nextInLane } from "./next-in-lane.js";
import type { IssueRecord, Opening } from "./record.js";
import { describeFailure } from "./replay-round.js";
import { stateOf } from "./replay.js";
import { routeOf, type Route } from "./route.js";
import { workDue, worksLeft } from "./schedule.js";
import { builtInStages } from "./stage.js";
import type { State } from "./state.js";
import { halt, holdUp, idle, lease, type Step } from "./step.js";

const MAX_PLANNER_FIXES = 1;

const planning = {
  spec: { title: "Drafting the spec", stage: builtInStages.product },
  plan: { title: "Drafting the plan", stage: builtInStages.architect },
  scenarios: { title: "Tying scenarios to units", stage: builtInStages.qa_planner },
};

const listed = (lines: readonly string[]): string => lines.map((line) => `\n- ${line}`).join("");

function planningStep(state: State, kind: keyof typeof planning, maxFixes: number): Step {
  const { title, stage } = planning[kind];
  const attempts = state.tasks[kind];
  const { refusal, feedback, used } = attempts;
  const held = holdUp(attempts, kind, title);
  if (held) return held;
  if (refusal && (used.fix ?? 0) >= maxFixes) {
    const remedy = kind === "scenarios" ? "replan" : "fix";
    return halt(refuse(`${title} failed.${listed(feedback)}`), remedy, { lane: kind, failures: refusal });
  }
  const counts = refusal && "fix";
  return lease(state, { kind, lane: kind, title, counts, feedback, commit: state.proved, assignment: assign(stage) });
}

function beforeUnits(route: Route, state: State): Step | undefined {
  if (!state.suites.has(state.base)) {
    const order = { kind: "baseline", lane: "baseline", title: "The suite on the base", commit: state.base } as const;
    return holdUp(state.tasks.baseline, order.lane, order.title) ?? lease(state, { ...order, feedback: [] });
  }
  if (!state.spec) return planningStep(state, "spec", route.drafts.maxFixes);
  if (!state.plan) return planningStep(state, "plan", route.drafts.maxFixes);
  if (!state.scenarios) return planningStep(state, "scenarios", MAX_PLANNER_FIXES);
  const gate = planGate(state);
  return gate && halt(wait(gate.reason), "approve");
}

export const branchWork = (title: string, request?: string): Work => ({
  title,
  units: [],
  tests: "none",
  code: true,
  request,
});

const open = (record: IssueRecord, cause: Opening["cause"], work: Work): Step => ({
  do: "open",
  opening: { lane: `${cause}-${record.entries.length}`, cause, work },
});

function campaignStep(state: State): Step | undefined {
  const left = worksLeft(state);
  const unit = left.map(({ units }) => units[0]!).find((position) => !state.pieces.has(position));
  if (unit !== undefined) return { do: "split", unit };
  return left.length > 0 ? idle : undefined;
}

/** Whatever is due in any lane. One lane's stop shows only when no other can move. */
function laneStep(route: Route, record: IssueRecord, state: State): Step | undefined {
  const lanes = [...state.lanes.values()];
  const steps = lanes.map((lane) => nextInLane(route, state, lane));
  const due = steps.find((step) => step.do !== "idle" && step.do !== "halt");
  if (due) return due;

  const begun = lanes.filter(({ cause }) => cause === "unit").map(({ work }) => work);
  const moving = steps.filter((step) => step.do === "idle").length;
  const mayBegin = !route.campaign && begun.length === lanes.length;
  const work = mayBegin ? workDue(state, begun, moving) : undefined;
  if (work) return open(record, "unit", work);
  if (lanes.some((lane) => lane.lease !== undefined)) return idle;
  return steps.find((step) => step.do === "halt") ?? steps[0];
}

function assembleStep(route: Route, record: IssueRecord, state: State): Step | undefined {
  const { approved, head, scenarios = [], tasks } = state;
  const hasCommands = approved.rules.smoke !== undefined || scenarios.some(({ command }) => command);
  if (!hasCommands || state.assembled === head) return undefined;

  const title = "The assembled branch";
  const { refusal, feedback } = tasks.assemble;
  const held = holdUp(tasks.assemble, "assemble", title);
  if (held) return held;
  if (!refusal) return lease(state, { kind: "assemble", lane: "assemble", title, feedback: [], commit: head });
  if (state.smokeFixes < route.smokeFixes)
    return open(record, "smoke", branchWork("Mend the assembled branch", feedback.join("\n")));
  return halt(refuse(`${title} fails.${listed(feedback)}`), "fix", {
    lane: "assemble",
    failures: refusal,
    commit: head,
  });
}

function afterUnits(route: Route, record: IssueRecord, state: State): Step {
  const { head, requests } = state;
  if (head === state.base) {
    return halt(refuse("No unit of the plan changes anything that Slicegate may change."), "replan");
  }
  if (requests.length > 0) return open(record, "fix", branchWork("Make the requested changes", requests.join("\n\n")));
  if (route.branch.length > 0 && state.polished !== head) return open(record, "stages", branchWork("The whole branch"));
  const assembling = assembleStep(route, record, state);
  if (assembling) return assembling;
  if (state.ready === head) return { do: "deliver", commit: head };

  const failures = assembledFailures(state);
  if (failures.length === 0) return { do: "ready", commit: head };
  const reason = `The assembled branch is not proved.${listed(failures.map(describeFailure))}`;
  return halt(refuse(reason), "fix", { failures, commit: head });
}

/** What is due for an issue. It depends on nothing but its arguments. */
export function next(manifest: Manifest, record: IssueRecord): Step {
  const state = stateOf(record);
  const route = routeOf(manifest);
  if (state.delivered) return { do: "done" };
  if (state.paused) return halt(wait(state.paused), "retry");
  return (
    beforeUnits(route, state) ??
    laneStep(route, record, state) ??
    (route.campaign ? campaignStep(state) : undefined) ??
    afterUnits(route, record, state)
  );
}

/** `next`, under the manifest that the record froze. */
export const dueIn = (record: IssueRecord): Step => next(stateOf(record).approved.manifest, record);
