import { runsOnAssembled } from "../../src/floors/green/assembled.js";
import { runsOnBase } from "../../src/floors/green/base.js";
import { applyFloors } from "../../src/floors/index.js";
import { demandsOf, projectOf } from "../../src/pipeline/judge/demands.js";
import { reviewsDue } from "../../src/pipeline/judge/reviews.js";
import { readDraft } from "../../src/pipeline/record/documents.js";
import { stateOf } from "../../src/pipeline/replay/replay.js";
import { laneOf, unitsOf } from "../../src/pipeline/replay/state.js";
import { build, plan, review } from "./agents.js";
import { boots, changedPaths, isTest, setsUp, suiteAt } from "./history.js";

function diffOf(history, order, { conflicts }, commit) {
  const from = history.get(order.from);
  const changeOf = (path) => (!from.files.has(path) ? "added" : commit.files.has(path) ? "changed" : "removed");
  const changes = changedPaths(from, commit).map((path) => ({ path, change: changeOf(path), kind: "file" }));
  const locks = changes.filter(({ path }) => isTest(path)).map(({ path, change }) => ({ path, change, role: "test" }));
  const declaredIn = (side) =>
    locks.flatMap(({ path: file }) => {
      const { names = [], kind: source } = side.files.get(file) ?? {};
      return names.map((name) => ({
        file,
        suite: [],
        name,
        dynamic: false,
        skipped: false,
        source,
        unformatted: source,
      }));
    });
  const ofKind = (paths, kind) => paths.filter((path) => commit.files.get(path)?.kind === kind);
  const secrets = ofKind(changedPaths(history.get(order.since), commit), "secret");
  return {
    head: commit.id,
    files: changes,
    filesSince: changes,
    locks,
    checks: [],
    builtEarlier: [],
    blindTests: [],
    secrets: secrets.map((path) => ({ path, line: 1, rule: "key" })),
    testsBefore: declaredIn(from),
    testsAfter: declaredIn(commit),
    missingFiles: [],
    missingNames: [],
    unresolved: ofKind(conflicts, "markers"),
  };
}

/** Makes the runs that `due` asks for. Each is of the commit as it stands. */
function prove({ oracle }, commit, due) {
  const results = new Map();
  const next = () => due(results).find(({ name }) => !results.has(name));
  for (let request = next(); request; request = next()) {
    const commands = request.tests ? [] : request.commands;
    oracle.ran(commit, request.tests ? "suite" : "smoke");
    results.set(request.name, {
      setup: [{ command: "./setup.sh", passed: setsUp(commit), output: "exited 1" }],
      suite: { tests: request.tests ? suiteAt(commit) : [], unloaded: [], faults: [], disagreements: [] },
      causes: [],
      commands: commands.map((command) => ({ command, passed: boots(commit), output: "exited 1" })),
      altered: [],
      testsMs: 1,
      output: "",
    });
  }
  return { commit: commit.id, results };
}

function change(world, state, order, evidence) {
  const demands = demandsOf(state, order);
  const { work, answers } = laneOf(state, order);
  const built = order.build && build(world, { order, work, answers, units: unitsOf(state, work) });
  const commit = built?.commit ?? world.history.get(order.commit);
  const diff = diffOf(world.history, order, demands, commit);
  const made = { parents: commit.parents.map(({ id }) => id), stamped: true };
  Object.assign(evidence, { claim: built?.claim, diff, made });
  if (built) evidence.calls.push(built.call);
  if (built && built.claim.status !== "done") return;

  const judged = { ...demands, ...diff };
  if (order.prove) evidence.proof = prove(world, commit, (soFar) => applyFloors(judged, soFar).due);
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
  if (order.kind === "change") change(world, state, order, evidence);
  else if (order.assignment) {
    evidence.claim = plan(world, order, state.tasks[order.kind].answers);
    const { text } = evidence.claim;
    if (text !== undefined) evidence.reading = readDraft(text, order.kind === "plan" ? state.spec : undefined);
    evidence.calls.push({ duty: order.assignment.duty, role: "builder", family: "builder" });
  } else {
    const due = order.kind === "assemble" ? runsOnAssembled : (project, soFar) => runsOnBase(project, [], soFar);
    evidence.proof = prove(world, world.history.get(order.commit), (soFar) => due(projectOf(state), soFar));
  }
  return evidence;
}

const passing = (run) => ({
  ...run,
  suite: { ...run.suite, tests: run.suite.tests.map((test) => ({ ...test, status: "passed" })) },
});
const allPassed = ({ results }) => ({ results: new Map([...results].map(([name, run]) => [name, passing(run)])) });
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
