import { createHash } from "node:crypto";
import { memoised } from "../../cache.js";
import { some } from "../../text/plain.js";
import type { TiedScenario } from "../record/approved.js";
import type { State } from "../replay/state.js";

interface Gate {
  /** Of what the person is shown. An approval of any other digest counts for nothing. */
  digest: string;
  reason: string;
  /** Neither `--yes` nor autonomy opens it. */
  mustBeSeen: boolean;
}

export const digestOf = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("hex");

const unprovable = memoised((scenarios: TiedScenario[]): string | undefined => {
  if (scenarios.length === 0) return "The plan has no scenario, so no test would show that it does what the spec asks.";
  const proposed = scenarios.filter((scenario) => scenario.proposed).map(({ name, proof }) => `"${name}" (${proof})`);
  return proposed.length > 0 ? `The planner would leave these scenarios unproved: ${some(proposed, 20)}.` : undefined;
});

/** Scenarios are tied anew whenever the spec or the plan changes, so one list of them has one digest. */
const digests = new WeakMap<TiedScenario[], string>();

function digestShown({ spec, plan }: State, scenarios: TiedScenario[]): string {
  if (!digests.has(scenarios)) {
    const ties = scenarios.map(({ id, name, unit, proof }) => [id, name, unit, proof]);
    digests.set(scenarios, digestOf([spec?.text, plan?.text, ties]).slice(0, 12));
  }
  return digests.get(scenarios)!;
}

/** The plan gate, while it is shut. */
export function planGate(state: State): Gate | undefined {
  const { approved, spec, plan, scenarios } = state;
  if (!scenarios || approved.campaign) return undefined;
  const { autonomy } = approved.rules;
  const drafted = spec?.drafted === true || plan?.drafted === true;
  const unproved = unprovable(scenarios);
  if (!unproved && (autonomy === "autonomous" || (autonomy === "standard" && !drafted))) return undefined;

  const digest = digestShown(state, scenarios);
  if (state.approvals.has(digest)) return undefined;
  const reason = unproved ?? `The ${drafted ? "drafted " : ""}plan waits for a person's approval.`;
  return { digest, reason, mustBeSeen: unproved !== undefined };
}
