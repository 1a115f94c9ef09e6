import { refusal } from "../../floors/types.js";
import { escalate } from "../../outcome.js";
import { scenarioId } from "../../plan/scenario-id.js";
import { worksOf } from "../next/work.js";
import type { TiedScenario } from "../record/approved.js";
import type { Reading } from "../record/documents.js";
import type { PlanningOrder } from "../record/order.js";
import { failuresOf, type RoundResult } from "../record/results.js";
import type { State } from "../replay/state.js";
import type { Evidence, Ties } from "./evidence.js";

const folded = (name: string): string =>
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
  const byName = new Map(ties.map((each) => [folded(each.name), each]));
  const kept = new Map(proved.map(({ id, unit }) => [id, unit]));
  const units = state.plan?.reading.units.length ?? 0;

  return all.map((scenario: TiedScenario): TiedScenario => {
    if (scenario.proof ?? scenario.command) return scenario;
    const { unit, proof } = byName.get(folded(scenario.id)) ?? byName.get(folded(scenario.name)) ?? {};
    const position = kept.get(scenario.id) ?? unit;
    if (position && position >= 1 && position <= units) return { ...scenario, unit: position };
    return proof ? { ...scenario, proof, proposed: true } : scenario;
  });
}

function judgeTies(state: State, ties: Ties, lockedPaths: readonly string[]): RoundResult {
  const scenarios = tie(state, ties);
  const loose = scenarios.filter(({ unit, proof, command }) => (unit ?? proof ?? command) === undefined);
  const findings = loose.map(({ name }) =>
    refusal("scenario-without-unit", `No unit builds "${name}". Add one to the plan, or take it out of the spec.`),
  );
  if (findings.length > 0) return { kind: "refused", failures: failuresOf("scenarios", findings) };
  const landed = state.landings.flatMap(({ work }) => work.units);
  const works = worksOf(state.plan?.reading.units ?? [], scenarios, lockedPaths, landed);
  return { kind: "scenarios", scenarios, works };
}

function faultsOfDraft({ spec, errors }: Reading): string[] {
  if (!spec) return errors;
  const { scenarios } = spec.reading;
  if (scenarios.length === 0) return ["The spec has no list under `## Acceptance Criteria`."];
  // A model's draft cannot excuse a scenario from its test, nor give a command to run in place of one.
  return scenarios.some(({ proof, command }) => proof ?? command)
    ? ["Write every criterion so that a test can prove it."]
    : [];
}

function judgeDraft(reading: Reading, draft: string): RoundResult {
  const { spec, plan } = reading;
  const failures = failuresOf(
    "contract",
    faultsOfDraft(reading).map((message) => refusal("bad-draft", message)),
  );
  if (failures.length === 0 && spec) return { kind: "spec", spec };
  return failures.length === 0 && plan ? { kind: "plan", plan } : { kind: "refused", failures, draft };
}

export function judgePlanning(
  state: State,
  { kind }: PlanningOrder,
  { claim, reading, lockedPaths = [] }: Evidence,
): RoundResult {
  if (claim?.status === "blocked") return { kind: "blocked", question: claim.question };
  if (claim?.status === "tied" && kind === "scenarios") return judgeTies(state, claim.ties, lockedPaths);
  if (claim?.status === "drafted" && kind !== "scenarios" && reading) return judgeDraft(reading, claim.text);
  return {
    kind: "stopped",
    stop: claim?.status === "stopped" ? claim.stop : escalate("The agent's job left no reply."),
  };
}
