// The statuses that an issue's record calls for.
import { statusOfFloor } from "../../floors/index.js";
import { isProved } from "../../pipeline/judge/assembled.js";
import type { Halt } from "../../pipeline/next/step.js";
import { describeFailure } from "../../pipeline/replay/round.js";
import type { State } from "../../pipeline/replay/state.js";
import { count } from "../../text/plain.js";
import type { Overview } from "../../views/overview.js";
import { statusesBy, uniformStatuses, type Status } from "./commit-statuses.js";
import { acceptedVerdicts } from "./review-findings.js";

export function provedStatuses({ state, rows, scenarios }: Overview): Status[] {
  const passed = scenarios.filter(({ result }) => result === "passed").length;
  const tested = rows.filter(({ tests }) => tests > 0);
  const reviewers = new Set(acceptedVerdicts(state).map(({ family }) => family));
  const descriptions = {
    plan: `${count(rows.length, "unit")} built from the frozen plan, within its scope`,
    tests: `The suite is green, with locked tests for ${tested.length} of ${count(rows.length, "unit")}`,
    review: `Every commit approved by ${[...reviewers].join(" and ")}`,
    scenarios: `${passed} of ${count(scenarios.length, "scenario")} proved${passed < scenarios.length ? "; a person must check the rest" : ""}`,
  };
  return statusesBy(state, (check) => ({ state: "success", description: descriptions[check] }));
}

export function haltedStatuses(state: State, { outcome, reason, failures = [] }: Halt): Status[] {
  return statusesBy(state, (check) => {
    const failure = failures.find(({ floor }) => statusOfFloor(floor) === check);
    if (failure) return { state: "failure", description: describeFailure(failure) };
    if (failures.length > 0) return { state: "pending", description: "Not proved, since another check failed" };
    return {
      state: ({ wait: "pending", escalate: "error", refuse: "failure" } as const)[outcome],
      description: reason,
    };
  });
}

/** For the branch's head. They are pending until the assembled head is proved. */
export function statusesOf(overview: Overview): Status[] {
  const { state, due } = overview;
  if (isProved(state)) return provedStatuses(overview);
  return due.do === "halt"
    ? haltedStatuses(state, due.halt)
    : uniformStatuses("pending", "Being built and proved", state);
}
