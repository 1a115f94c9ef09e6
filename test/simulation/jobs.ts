import { reviewsDue } from "../../src/floors/review.js";
import { termsOf } from "../../src/pipeline/judge/demands.js";
import { readDraft } from "../../src/pipeline/record/documents.js";
import { stateOf } from "../../src/pipeline/replay/replay.js";
import { assemblyCommands } from "../../src/pipeline/replay/state.js";
import { build, plan, review } from "./agents.js";
import { boots, changedPaths, isTest, setsUp, suiteAt } from "./history.js";

function diffOf(history, { order, conflicts }, commit) {
  const from = history.get(order.from);
  const changeOf = (path) => (!from.files.has(path) ? "added" : commit.files.has(path) ? "changed" : "removed");
  const changes = changedPaths(from, commit).map((path) => ({ path, change: changeOf(path), kind: "file" }));
  const locks = changes.filter(({ path }) => isTest(path)).map(({ path, change }) => ({ path, change, role: "test" }));
  const declaredIn = (side) =>
    locks.flatMap(({ path: file }) => {
      const { names = [], kind: source } = side.files.get(file) ?? {};
      return names.map((name) => ({ file, suite: [], name, dynamic: false, skipped: false, source }));
    });
  const ofKind = (paths, kind) => paths.filter((path) => commit.files.get(path)?.kind === kind);
  const secrets = ofKind(changedPaths(history.get(order.since), commit), "secret");
  return {
    commit: commit.id,
    parents: commit.parents.map(({ id }) => id),
    stamped: true,
    changes,
    locks,
    secrets: secrets.map((path) => ({ path, line: 1, rule: "key" })),
    declaredBefore: declaredIn(from),
    declared: declaredIn(commit),
    missingFiles: [],
    missingNames: [],
    unresolved: ofKind(conflicts, "markers"),
  };
}

/** `commands` are given for the assembled branch, where they run in place of the suite. */
function prove({ oracle }, commit, commands) {
  oracle.ran(commit, commands ? "smoke" : "suite");
  return {
    commit: commit.id,
    setup: [{ command: "./setup.sh", passed: setsUp(commit), output: "exited 1" }],
    suite: { tests: commands ? [] : suiteAt(commit), unloaded: [], faults: [], disagreements: [] },
    causes: [],
    commands: (commands ?? []).map((command) => ({ command, passed: boots(commit), output: "exited 1" })),
    altered: [],
    output: "",
  };
}

function change(world, terms, evidence) {
  const { order } = terms;
  const built = order.build && build(world, terms);
  const commit = built?.commit ?? world.history.get(order.commit);
  Object.assign(evidence, { claim: built?.claim, diff: diffOf(world.history, terms, commit) });
  if (built) evidence.calls.push(built.call);
  if (built && built.claim.status !== "done") return;

  if (order.prove) evidence.proof = prove(world, commit);
  for (const due of reviewsDue(order, evidence.diff, {})) {
    const { call, verdict, stop } = review(world, due, commit);
    evidence.calls.push(call);
    if (stop) return void (evidence.stop = stop);
    evidence.verdicts.push(verdict);
  }
}

/** What the build, prove and review jobs of a round hand on, as the close job would parse it. */
export function runJobs(world, record, lease) {
  const state = stateOf(record);
  const { order } = record.entries[lease];
  const evidence = { calls: [], setbacks: [], pathsSince: {}, verdicts: [] };
  if (order.kind === "change") change(world, termsOf(state, order), evidence);
  else if (order.assignment) {
    evidence.claim = plan(world, order, state.tasks[order.kind].answers);
    const { text } = evidence.claim;
    if (text !== undefined) evidence.reading = readDraft(text, order.kind === "plan" ? state.spec : undefined);
    evidence.calls.push({ duty: order.assignment.duty, role: "builder", family: "builder" });
  } else {
    const commands = order.kind === "assemble" ? assemblyCommands(state) : undefined;
    evidence.proof = prove(world, world.history.get(order.commit), commands);
  }
  return evidence;
}

const allPassed = (proof) => ({
  ...proof,
  suite: { ...proof.suite, tests: proof.suite.tests.map((test) => ({ ...test, status: "passed" })) },
});
const NO_COMMIT = "f".repeat(40);

/** What can become of a round's outputs on their way. Those of another commit are as flattering as can be. */
export const tamperings = {
  "no output at all": () => ({ calls: [], setbacks: [], pathsSince: {}, verdicts: [], crashed: true }),
  "no proof": (evidence) => (evidence.proof ? { ...evidence, proof: undefined, crashed: true } : evidence),
  "a missing verdict": (evidence) =>
    evidence.verdicts.length > 0 ? { ...evidence, verdicts: evidence.verdicts.slice(1), crashed: true } : evidence,
  "another commit's proof": (evidence) => ({
    ...evidence,
    proof: evidence.proof && { ...allPassed(evidence.proof), commit: NO_COMMIT },
  }),
  "another commit's verdicts": (evidence) => ({
    ...evidence,
    verdicts: evidence.verdicts.map((each) => ({ ...each, commit: NO_COMMIT, verdict: "approve", findings: [] })),
  }),
  "verdicts on another range": (evidence) => ({
    ...evidence,
    verdicts: evidence.verdicts.map((each) => ({ ...each, from: NO_COMMIT, verdict: "approve", findings: [] })),
  }),
};
