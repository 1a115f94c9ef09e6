import { memoised } from "../../cache.js";
import { mayRetire } from "../../floors/lock/grants.js";
import { testOf, titleOf } from "../../runners/identity.js";
import type { TestRef } from "../../source/types.js";
import { digestOf } from "../../text/digest.js";
import { some } from "../../text/plain.js";
import type { TiedScenario } from "../record/approved.js";
import type { SuiteState } from "../record/results.js";
import type { State } from "../replay/state.js";

interface Gate {
  about: "base" | "plan";
  /** The base that it is about. */
  commit?: string;
  /** Of what the person is shown. An approval of any other digest counts for nothing. */
  digest: string;
  reason: string;
  /** Neither `--yes` nor autonomy opens it. */
  mustBeSeen: boolean;
}

const NO_SCENARIO = "The plan has no scenario, so no test would show that it does what the spec asks.";

/** A scenario that `keeps` only asks that the suite or the checks still pass, so it shows nothing new. */
const hasNoScenario = (scenarios: readonly TiedScenario[]): boolean => scenarios.every(({ keeps }) => keeps);

const whyUnproved = memoised((scenarios: TiedScenario[]): string | undefined => {
  if (hasNoScenario(scenarios)) return NO_SCENARIO;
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

/** Whether a person approved the spec and the plan as they stand. */
export const isPlanApproved = (state: State): boolean =>
  state.scenarios !== undefined && state.approvals.has(digestShown(state, state.scenarios));

/** The tests that fail on a base, and the files that do not load there. Format 1, which has no `checks`, never waited for them. */
const brokenOn = memoised(({ checks, failing, unloaded }: SuiteState): TestRef[] =>
  checks ? [...failing.map(testOf), ...unloaded.map((file) => ({ file, suite: [], name: "" }))] : [],
);
const digestOfBase = memoised((suite: SuiteState): string => digestOf(brokenOn(suite)).slice(0, 12));

/** Tests that are broken on a base guard nothing, so a person has to know before work is built on it. */
function baseGate({ approved, approvals, base, lanes, suites }: State): Gate | undefined {
  const merging = [...lanes.values()].flatMap((lane) => (lane.cause === "queue" ? [] : (lane.base ?? [])));
  for (const commit of approved.campaign ? [] : [base, ...merging]) {
    const suite = suites.get(commit);
    if (!suite || brokenOn(suite).length === 0 || approvals.has(digestOfBase(suite))) continue;
    const seen = [...suites.values()].filter((each) => each.checks && approvals.has(digestOfBase(each)));
    const accepted = new Set(seen.flatMap(brokenOn).map(titleOf));
    const listed = { paths: [], retires: approved.rules.knownFailures ?? [] };
    const broken = brokenOn(suite).filter((test) => !accepted.has(titleOf(test)) && !mayRetire(listed, test));
    if (broken.length === 0) continue;
    const names = broken.map((test) => (test.name ? titleOf(test) : `${test.file || "A test file"} (does not load)`));
    const error = suite.errors?.[titleOf(broken[0]!)];
    const reason =
      `These tests fail on ${approved.target} already, in a clean checkout, so they would guard nothing: ${some(names, 20)}. ` +
      (error ? `The first says: ${JSON.stringify(error)}. ` : "") +
      "If they lack a file or a variable, give it with `local-files` or `env` in the settings. " +
      "If they are known to fail, list them under `test.known-failures`, or approve this once. If you mend them, retry.";
    return { about: "base", commit, digest: digestOfBase(suite), reason, mustBeSeen: false };
  }
  return undefined;
}

/** What waits for a person's approval before anything more is built, if anything does. */
export const pendingApproval = (state: State): Gate | undefined => baseGate(state) ?? planGate(state);

function planGate(state: State): Gate | undefined {
  const { approved, spec, plan, scenarios } = state;
  if (!scenarios || approved.campaign || isPlanApproved(state)) return undefined;
  const { autonomy } = approved.rules;
  const drafted = spec?.drafted === true || plan?.drafted === true;
  const unproved = whyUnproved(scenarios);
  if (!unproved && (autonomy === "autonomous" || (autonomy === "standard" && !drafted))) return undefined;

  const digest = digestShown(state, scenarios);
  const reason = unproved ?? `The ${drafted ? "drafted " : ""}plan waits for a person's approval.`;
  // A change that needs no test, such as a typo, still waits, but `--yes` is approval enough.
  const isSmall = hasNoScenario(scenarios) && state.works.every(({ tests }) => tests === "none");
  return { about: "plan", digest, reason, mustBeSeen: unproved !== undefined && !isSmall };
}
