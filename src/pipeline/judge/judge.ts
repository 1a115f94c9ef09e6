import { judgeAssembled } from "../../floors/green/assembled.js";
import { baseOf } from "../../floors/green/base.js";
import { green } from "../../floors/green/index.js";
import { measureAssembled } from "../../floors/strength/assembled.js";
import type { StrengthFacts } from "../../floors/strength/facts.js";
import { strength } from "../../floors/strength/index.js";
import { follow } from "../../floors/strength/probes.js";
import type { Results } from "../../floors/types.js";
import { escalate } from "../../outcome.js";
import { titleOf } from "../../runners/identity.js";
import type { SuiteResult } from "../../runners/types.js";
import { clip, oneLine } from "../../text/plain.js";
import { jobsOf, type Order } from "../record/order.js";
import { failuresOf, type RoundResult, type SuiteState } from "../record/results.js";
import { assemblyCommands, unmeasuredIn, type State } from "../replay/state.js";
import { suiteStateOf } from "../replay/suites.js";
import { judgeChange } from "./change.js";
import { projectOf } from "./demands.js";
import { NO_PROOF, type Evidence } from "./evidence.js";
import { judgePlanning } from "./planning.js";

const MAX_ERRORS = 20;

function errorsIn({ tests, unloaded }: SuiteResult): SuiteState["errors"] {
  const errors = [
    ...tests.flatMap((test) => (test.status === "failed" && test.message ? [[titleOf(test), test.message]] : [])),
    ...unloaded.map(({ path, message }) => [path, message]),
  ].slice(0, MAX_ERRORS);
  if (errors.length === 0) return undefined;
  return Object.fromEntries(errors.map(([title, message]) => [title!, clip(oneLine(message!), 300)]));
}

function judgeBaseline(state: State, results: Results, hasTests: boolean): RoundResult | undefined {
  const base = baseOf(projectOf(state), results, hasTests);
  if (!base) return undefined;
  const { problems, suite, random, bare, checks, testsMs } = base;
  if (problems.length === 0) {
    const known = {
      ...suiteStateOf(suite.tests, suite.unloaded),
      errors: errorsIn(suite),
      bare,
      checks,
      testsMs,
      random: random.length > 0 ? random : undefined,
    };
    return { kind: "baseline", suite: known };
  }
  const reason = `${clip(problems.join("\n"), 4000)}\nMend that on the target branch, or set \`setup\`, \`test\` or \`checks\` in the settings.`;
  return { kind: "stopped", stop: escalate(reason) };
}

function judgeAssembly(state: State, results: Results, facts?: StrengthFacts): RoundResult | undefined {
  const faults = judgeAssembled(assemblyCommands(state), results);
  if (!faults || faults.length > 0) return faults && { kind: "refused", failures: failuresOf(green.name, faults) };
  if (unmeasuredIn(state).length === 0) return { kind: "assembled" };
  const findings = facts && follow(measureAssembled(facts), results).answer;
  return findings && { kind: "assembled", remarks: failuresOf(strength.name, findings) };
}

function judgeByKind(state: State, order: Order, evidence: Evidence): RoundResult {
  if (order.kind === "change") return judgeChange(state, order, evidence);
  if ("assignment" in order) return judgePlanning(state, order, evidence);
  const { proof, hasTests = true, stop = escalate(NO_PROOF) } = evidence;
  const results: Results = proof?.results ?? new Map();
  const result =
    order.kind === "baseline"
      ? judgeBaseline(state, results, hasTests)
      : judgeAssembly(state, results, evidence.strength);
  return result ?? { kind: "stopped", stop };
}

/** What the evidence supports, and no more. */
export function judge(state: State, order: Order, evidence: Evidence): RoundResult {
  // Output about another commit says nothing against the work. It counts as a job that died.
  const commit = order.commit ?? evidence.diff?.head;
  const reviews = jobsOf(order).reviews;
  const proof = evidence.proof?.commit === commit ? evidence.proof : undefined;
  const verdicts = evidence.verdicts.filter(
    (verdict) =>
      verdict.commit === commit && reviews.some(({ stage, from }) => stage === verdict.stage && from === verdict.from),
  );
  const wasStale = proof !== evidence.proof || verdicts.length < evidence.verdicts.length;
  const result = judgeByKind(state, order, { ...evidence, proof, verdicts });
  return result.kind === "stopped" && (evidence.crashed || wasStale) ? { ...result, crashed: true } : result;
}
