import { lockOf } from "../../floors/lock/changes.js";
import { refusal } from "../../floors/types.js";
import { escalate } from "../../outcome.js";
import { scenarioId } from "../../plan/scenario-id.js";
import { needsTest } from "../../plan/spec/kept.js";
import type { Plan } from "../../plan/types.js";
import { pathsOf, worksOf } from "../next/work.js";
import type { TiedScenario, Work } from "../record/approved.js";
import type { DraftReading } from "../record/documents.js";
import type { PlanningOrder } from "../record/order.js";
import { failuresOf, type RoundResult } from "../record/results.js";
import type { State } from "../replay/state.js";
import type { Claim, Evidence, Ties } from "./evidence.js";

const comparable = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[\s"'`.]+/g, " ")
    .trim();

/** The planner may tie, draft and propose. It cannot drop or rename what the spec states. */
function tie(state: State, ties: Ties): TiedScenario[] {
  const stated = state.spec?.reading.scenarios ?? [];
  const proved = state.landings.flatMap(({ scenarios }) => scenarios);
  const drafted = ties.map(({ name }) => ({ id: scenarioId(name), name, drafted: true }));
  const all = stated.length > 0 ? stated : [...new Map([...drafted, ...proved].map((s) => [s.id, s])).values()];
  const byName = new Map(ties.map((each) => [comparable(each.name), each]));
  const kept = new Map(proved.map(({ id, unit }) => [id, unit]));
  const units = state.plan?.reading.units.length ?? 0;

  return all.map((scenario: TiedScenario): TiedScenario => {
    if (!needsTest(scenario)) return scenario;
    const { unit, proof } = byName.get(comparable(scenario.id)) ?? byName.get(comparable(scenario.name)) ?? {};
    const position = kept.get(scenario.id) ?? unit;
    if (position && position >= 1 && position <= units) return { ...scenario, unit: position };
    return proof ? { ...scenario, proof, proposed: true } : scenario;
  });
}

function worksFor(state: State, scenarios: readonly TiedScenario[]): Work[] {
  const units = state.plan?.reading.units ?? [];
  const landed = state.landings.flatMap(({ work }) => work.units);
  const lockedPaths = units.flatMap(pathsOf).filter((path) => lockOf(path) === "test" || lockOf(path) === "settings");
  return worksOf(units, scenarios, lockedPaths, landed);
}

const asksForNoTest = ({ units }: Plan): boolean => units.every(({ kind }) => kind === "untested" || kind === "verify");

/** No agent is needed where one unit must prove all that the spec states, or where nothing is left to tie. */
export function needsPlanner({ spec, plan, tasks }: State): boolean {
  const stated = spec?.reading.scenarios ?? [];
  // Format 1 always asked the planner, so such a round may be in flight in a stored record.
  if (!plan || tasks.scenarios.lease !== undefined) return true;
  if (stated.length === 0) return !(spec?.drafted && asksForNoTest(plan.reading));
  return plan.reading.units.length > 1 && stated.some(needsTest);
}

export function tiedWithoutAgent(state: State): { scenarios: TiedScenario[]; works: Work[] } {
  const scenarios = tie(state, state.spec?.reading.scenarios.map(({ id }) => ({ name: id, unit: 1 })) ?? []);
  return { scenarios, works: worksFor(state, scenarios) };
}

function judgeTies(state: State, ties: Ties): RoundResult {
  const scenarios = tie(state, ties);
  const findings = scenarios
    .filter((scenario) => needsTest(scenario) && scenario.unit === undefined)
    .map(({ name }) =>
      refusal("scenario-without-unit", `No unit builds "${name}". Add one to the plan, or take it out of the spec.`),
    );
  if (findings.length > 0) return { kind: "refused", failures: failuresOf("scenarios", findings) };
  return { kind: "scenarios", scenarios, works: worksFor(state, scenarios) };
}

function faultsOfDraft({ spec, plan, errors }: DraftReading): string[] {
  if (!spec) return errors;
  const { scenarios } = spec.reading;
  if (scenarios.length === 0 && !(plan && asksForNoTest(plan.reading)))
    return [
      "The spec has no list under `## Acceptance Criteria`. Only a plan that is all housekeeping may go without.",
    ];
  // A model's draft cannot excuse a scenario from its test, nor give a command to run in place of one.
  return scenarios.some(({ proof, command }) => proof ?? command)
    ? ["Write every criterion so that a test can prove it."]
    : [];
}

function judgeDraft(
  reading: DraftReading,
  { text: draft, plan: planDraft }: Extract<Claim, { status: "drafted" }>,
): RoundResult {
  const { spec, plan } = reading;
  const failures = failuresOf(
    "contract",
    faultsOfDraft(reading).map((message) => refusal("bad-draft", message)),
  );
  if (failures.length === 0 && spec) {
    if (!planDraft || reading.errors.length === 0) return { kind: "spec", spec, plan };
    return { kind: "spec", spec, refusedPlan: { draft: planDraft, feedback: reading.errors } };
  }
  return failures.length === 0 && plan ? { kind: "plan", plan } : { kind: "refused", failures, draft };
}

export function judgePlanning(state: State, { kind }: PlanningOrder, { claim, reading }: Evidence): RoundResult {
  if (claim?.status === "blocked") return { kind: "blocked", question: claim.question };
  if (claim?.status === "tied" && kind === "scenarios") return judgeTies(state, claim.ties);
  if (claim?.status === "drafted" && kind !== "scenarios" && reading) return judgeDraft(reading, claim);
  return {
    kind: "stopped",
    stop:
      claim?.status === "stopped" ? claim.stop : escalate("The agent's job left no reply. Read its log, then retry."),
  };
}
