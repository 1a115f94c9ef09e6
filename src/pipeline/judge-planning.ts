import { failing } from "../floors/evidence.js";
import { escalate, SetupError } from "../outcome.js";
import { scenarioId } from "../plan/scenario-id.js";
import type { TiedScenario } from "./approved.js";
import { freezePlan, freezeSpec } from "./documents.js";
import type { Evidence, Ties } from "./evidence.js";
import type { PlanningOrder } from "./order.js";
import type { RoundResult } from "./results.js";
import type { State } from "./state.js";
import { worksOf } from "./work.js";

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
  const messages = loose.map(
    ({ name }) => `No unit builds "${name}". Add one to the plan, or take it out of the spec.`,
  );
  if (messages.length > 0) return { kind: "refused", failures: failing("scenarios", messages) };
  return { kind: "scenarios", scenarios, works: worksOf(state.plan?.reading.units ?? [], scenarios, lockedPaths) };
}

function judgeDraft(state: State, kind: "spec" | "plan", text: string): RoundResult {
  const refused = (messages: string[]): RoundResult => ({
    kind: "refused",
    failures: failing("contract", messages),
    draft: text,
  });
  try {
    if (kind === "plan") {
      const { plan, errors } = freezePlan({ text, drafted: true }, state.spec);
      return errors.length > 0 ? refused(errors) : { kind, plan };
    }
    const spec = freezeSpec({ text, drafted: true });
    const { scenarios } = spec.reading;
    if (scenarios.length === 0) return refused(["The spec has no list under `## Acceptance Criteria`."]);
    // A model's draft cannot excuse a scenario from its test, nor give a command to run in place of one.
    if (scenarios.some(({ proof, command }) => proof ?? command))
      return refused(["Write every criterion so that a test can prove it."]);
    return { kind, spec };
  } catch (error) {
    if (error instanceof SetupError) return refused([error.message]);
    throw error;
  }
}

export function judgePlanning(
  state: State,
  { kind }: PlanningOrder,
  { claim, lockedPaths = [] }: Evidence,
): RoundResult {
  if (claim?.status === "blocked") return { kind: "blocked", question: claim.question };
  if (claim?.status === "tied" && kind === "scenarios") return judgeTies(state, claim.ties, lockedPaths);
  if (claim?.status === "drafted" && kind !== "scenarios") return judgeDraft(state, kind, claim.text);
  return {
    kind: "stopped",
    stop: claim?.status === "stopped" ? claim.stop : escalate("The agent's job left no reply."),
  };
}
