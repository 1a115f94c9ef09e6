import { randomPlaces, steadied } from "../../floors/green/random-titles.js";
import { commandFaults, failing, proofFaults, type Proof } from "../../floors/types.js";
import { escalate } from "../../outcome.js";
import { clip } from "../../text/plain.js";
import { jobsOf, type Order } from "../record/order.js";
import type { RoundResult, SuiteState } from "../record/results.js";
import { assemblyCommands, type State } from "../replay/state.js";
import { randomPlacesIn, suiteStateOf } from "../replay/suites.js";
import { judgeChange } from "./change.js";
import type { Evidence } from "./evidence.js";
import { judgePlanning } from "./planning.js";

function suiteOfBase(state: State, { suite, again }: Proof): SuiteState {
  const random = again ? randomPlaces(suite, again) : [];
  const { tests, unloaded } = steadied(suite, new Set([...randomPlacesIn(state), ...random]));
  return { ...suiteStateOf(tests, unloaded), ...(random.length > 0 && { random }) };
}

/** A broken set-up shows here, before any model is paid. Tests that merely fail are noted by name. */
function judgeBaseline(state: State, proof: Proof, commit: string, hasTests: boolean): RoundResult {
  const { tests, unloaded, disagreements, faults } = proof.suite;
  const isEmpty = !hasTests && tests.length === 0;
  const bare = proofFaults(proof, commit).length + disagreements.length + unloaded.length > 0;
  if (isEmpty) return { kind: "baseline", suite: { ...suiteStateOf([], []), bare } };

  const broken = proof.causes.flatMap(({ path, cause }) =>
    "other" in cause ? [`${path} does not load: ${cause.other}`] : [],
  );
  const nothingRan = tests.length === 0 && faults.length === 0 ? broken : [];
  const problems = [...proofFaults(proof, commit), ...nothingRan, ...disagreements, ...commandFaults(proof.commands)];
  if (problems.length === 0) return { kind: "baseline", suite: suiteOfBase(state, proof) };
  const reason = `${clip(problems.join("\n"), 4000)}\nMend that on the target branch, or set \`setup\`, \`test\` or \`checks\` in the settings.`;
  return { kind: "stopped", stop: escalate(reason) };
}

function judgeAssembly(state: State, proof: Proof, commit: string): RoundResult {
  const ran = new Set(proof.commands.map(({ command }) => command));
  const skipped = assemblyCommands(state).filter((command) => !ran.has(command));
  const faults = [...proofFaults(proof, commit), ...commandFaults(proof.commands)];
  if (faults.length === 0) faults.push(...skipped.map((command) => `\`${command}\` was not run.`));
  return faults.length > 0 ? { kind: "refused", failures: failing("green", faults) } : { kind: "assembled" };
}

function judgeSound(state: State, order: Order, evidence: Evidence): RoundResult {
  if (order.kind === "change") return judgeChange(state, order, evidence);
  if ("assignment" in order) return judgePlanning(state, order, evidence);
  const { proof, hasTests = true, stop = escalate("The suite's run left no result.") } = evidence;
  if (!proof) return { kind: "stopped", stop };
  return order.kind === "baseline"
    ? judgeBaseline(state, proof, order.commit, hasTests)
    : judgeAssembly(state, proof, order.commit);
}

/** What the evidence supports, and no more. */
export function judge(state: State, order: Order, evidence: Evidence): RoundResult {
  // Output about another commit says nothing against the work. It counts as a job that died.
  const commit = order.commit ?? evidence.diff?.commit;
  const reviews = jobsOf(order).reviews;
  const proof = evidence.proof?.commit === commit ? evidence.proof : undefined;
  const verdicts = evidence.verdicts.filter(
    (verdict) =>
      verdict.commit === commit && reviews.some(({ stage, from }) => stage === verdict.stage && from === verdict.from),
  );
  const wasStale = proof !== evidence.proof || verdicts.length < evidence.verdicts.length;
  const result = judgeSound(state, order, { ...evidence, proof, verdicts });
  return result.kind === "stopped" && (evidence.crashed || wasStale) ? { ...result, crashed: true } : result;
}
