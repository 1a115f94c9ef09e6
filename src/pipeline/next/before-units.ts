import { refuse, wait } from "../../outcome.js";
import type { Route } from "../config/route.js";
import { builtInStages } from "../config/stage.js";
import { needsPlanner } from "../judge/planning.js";
import { assign } from "../record/order.js";
import { canRedraft, type State } from "../replay/state.js";
import { pendingApproval } from "./gate.js";
import { halt, lease, listed, stepIfBlocked, type Step } from "./step.js";

const MAX_PLANNER_FIXES = 1;

const planning = {
  spec: { title: "Drafting the spec", stage: builtInStages.product },
  plan: { title: "Drafting the plan", stage: builtInStages.architect },
  scenarios: { title: "Tying scenarios to units", stage: builtInStages.qa_planner },
};

function planningStep(state: State, kind: keyof typeof planning, maxFixes: number): Step {
  const { title, stage } = planning[kind];
  const attempts = state.tasks[kind];
  const { refusal, feedback, used } = attempts;
  const blocked = stepIfBlocked(attempts, kind, title);
  if (blocked) return blocked;
  if (refusal && (used.fix ?? 0) >= maxFixes) {
    // A scenario that no unit builds needs another plan: from the architect if it drafted this one, else from a person.
    const remedy = kind !== "scenarios" || canRedraft(state) ? "fix" : "replan";
    return halt(refuse(`${title} failed.${listed(feedback)}`), remedy, { lane: kind, failures: refusal });
  }
  const counts = refusal && "fix";
  return lease(state, { kind, lane: kind, title, counts, feedback, commit: state.proved, assignment: assign(stage) });
}

/** What is due up to the plan gate. Undefined once that is open. */
export function nextBeforeUnits(route: Route, state: State): Step | undefined {
  if (!state.suites.has(state.base)) {
    const order = { kind: "baseline", lane: "baseline", title: "The suite on the base", commit: state.base } as const;
    return stepIfBlocked(state.tasks.baseline, order.lane, order.title) ?? lease(state, { ...order, feedback: [] });
  }
  const gate = pendingApproval(state);
  if (gate?.about === "base") return halt(wait(gate.reason), "approve");
  if (!state.spec) return planningStep(state, "spec", route.drafts.maxFixes);
  if (!state.plan) return planningStep(state, "plan", route.drafts.maxFixes);
  if (!state.scenarios && !needsPlanner(state)) return { do: "tie" };
  if (!state.scenarios) return planningStep(state, "scenarios", MAX_PLANNER_FIXES);
  return gate && halt(wait(gate.reason), "approve");
}
