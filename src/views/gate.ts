import { routeOf, type Phase } from "../pipeline/config/route.js";
import { builtInStages, standardReviews } from "../pipeline/config/stage.js";
import { pendingApproval } from "../pipeline/next/gate.js";
import type { Work } from "../pipeline/record/approved.js";
import type { State } from "../pipeline/replay/state.js";
import { count } from "../text/plain.js";
import type { Overview } from "./overview.js";

/** Whether the work has stopped for a person to approve the plan. */
export const isAtPlanGate = ({ due, state }: Overview): boolean =>
  due.do === "halt" && due.halt.remedy === "approve" && pendingApproval(state)?.about === "plan";

/** What an agent wrote and a person is asked to approve. */
export function draftsAtGate(state: State): { name: "spec" | "plan"; text: string }[] {
  if (pendingApproval(state)?.about !== "plan") return [];
  return (["spec", "plan"] as const).flatMap((name) => (state[name]?.drafted ? { name, text: state[name].text } : []));
}

/** Every grant that an approval covers: the unit's position, what it may do, and to what. */
export function grantRows({ plan, allowed }: State): string[][] {
  const rows = (plan?.reading.units ?? []).flatMap(({ position, grants }) => [
    { unit: String(position), may: "change", names: grants.paths },
    { unit: String(position), may: "retire", names: grants.retires },
  ]);
  return [...rows, { unit: "all", may: "change or retire", names: allowed }]
    .filter(({ names }) => names.length > 0)
    .map(({ unit, may, names }) => [unit, may, names.map((name) => `\`${name}\``).join(", ")]);
}

export function howBuilt({ tests, code }: Work): string {
  if (tests === "red") return "failing tests, then code";
  if (tests === "plain") return code ? "tests, then code" : "tests only";
  return code ? "code, with no test of its own" : "no agent needed";
}

/** The calls that the rest of the work takes if nothing is refused. A review that is limited to paths is left out. */
function expectedCalls({ state: { approved }, rows }: Overview): number {
  const { conventions_review } = builtInStages;
  const hasConventions = Object.keys(approved.rules.conventions).length > 0;
  const callsIn = (phase: Phase | undefined, writes = 1): number => {
    const reviews = [
      ...(writes > 0 ? standardReviews(phase?.duty) : []),
      ...(phase?.loops.flatMap((loop) => loop.reviews) ?? []),
    ];
    const due = reviews.filter(({ name, paths }) => !paths && (hasConventions || name !== conventions_review.name));
    return writes + new Set(due.map(({ name }) => name)).size;
  };
  const callsInAll = (phases: Phase[]): number =>
    phases.reduce((sum, phase) => sum + callsIn(phase, phase.writer ? 1 : 0), 0);
  const { unit, branch } = routeOf(approved.manifest);
  const [tests, code, ...own] = unit;
  const callsFor = (work: Work): number =>
    (work.tests === "none" ? 0 : callsIn(tests)) +
    (work.code ? callsIn(code, work.shared ? work.units.length : 1) + callsInAll(own) : 0);
  return rows.reduce(
    (sum, { work, progress }) => sum + (progress === "proved" ? 0 : callsFor(work)),
    callsInAll(branch),
  );
}

export function forecast(overview: Overview): string {
  const { calls, usd } = overview.state.approved.rules.budget;
  const expected = expectedCalls(overview);
  const tight =
    overview.spend.calls + expected > calls
      ? " That is too few: raise `budget.calls`, or the work will stop early."
      : "";
  return (
    `Building it takes about ${count(expected, "agent call")} if nothing is refused. ` +
    `The budget is ${usd} USD and ${count(calls, "call")}.${tight}`
  );
}
