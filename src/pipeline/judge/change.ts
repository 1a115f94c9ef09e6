import { contractOfTests } from "../../floors/contract/index.js";
import { green } from "../../floors/green/index.js";
import { steadiedProof } from "../../floors/green/random-titles.js";
import { diffFailures } from "../../floors/index.js";
import { retiredTests } from "../../floors/lock/retired.js";
import { red } from "../../floors/red/index.js";
import { review, reviewsDue } from "../../floors/review.js";
import { outOfScope } from "../../floors/scope.js";
import type { Diff, Proof, Terms } from "../../floors/types.js";
import { escalate, type Stopped } from "../../outcome.js";
import type { ChangeOrder } from "../record/order.js";
import type { Accepted, Failure, RoundResult } from "../record/results.js";
import { authorsOf, lockOfLane, type State } from "../replay/state.js";
import { passedAt, randomPlacesIn, suiteStateOf } from "../replay/suites.js";
import { laneOf, termsOf } from "./demands.js";
import type { Claim, Evidence } from "./evidence.js";
import { scenariosOwed } from "./scenarios-owed.js";

type Proved = Pick<Accepted, "locked" | "green"> & { failures: Failure[] };

function proveGreen(state: State, terms: Terms, diff: Diff, proof: Proof, retired: readonly string[]): Proved {
  const { expected, order } = terms;
  const earlier = { commit: expected.commit, passed: passedAt(state, expected.commit) };
  const hasNoTests = proof.suite.tests.length === 0 && terms.frozen.length === 0;
  // Groundwork in a new project may have no suite to run yet.
  const bare = expected.bare && hasNoTests;
  const judged = bare ? { ...proof, suite: { tests: [], unloaded: [], faults: [], disagreements: [] } } : proof;
  const { failures, tests, flaky } = green(terms, diff, judged, retired);
  const suite = { ...suiteStateOf(judged.suite.tests, judged.suite.unloaded, { ...earlier, flaky }), bare };

  const { rounds } = laneOf(state, order);
  const provedBefore = rounds.findLast((round) => round.green)?.green?.tests;
  if (failures.length === 0 && !provedBefore) failures.push(...scenariosOwed(state, terms, tests));
  return { failures, green: { suite, tests: provedBefore ?? tests.map(({ id }) => id), flaky } };
}

function prove(state: State, terms: Terms, diff: Diff, proof: Proof): Proved {
  const { order } = terms;
  if (order.duty === "code") {
    const retired = order.author === "person" ? retiredTests(terms, diff, proof.suite).retired : [];
    return proveGreen(state, terms, diff, proof, retired);
  }
  const { failures, ...locked } = red(terms, diff, proof);
  failures.push(...contractOfTests(terms, proof));
  // A computed title is known only once its test runs.
  const titlesAreKnown = !locked.frozen.some(({ dynamic }) => dynamic);
  if (failures.length === 0 && titlesAreKnown) failures.push(...scenariosOwed(state, terms, locked.frozen));
  if (failures.length > 0 || !order.last) return { failures, locked };
  return { locked, ...proveGreen(state, { ...terms, frozen: locked.frozen }, diff, proof, locked.retired) };
}

function unfinished(state: State, order: ChangeOrder, claim: Claim, commit?: string): RoundResult | undefined {
  const lane = laneOf(state, order);
  switch (claim.status) {
    case "blocked":
      return { kind: "blocked", commit, question: claim.question };
    case "dispute": {
      const hasTestsRound = lane.cause !== "stages" && !lane.merge?.conflicts.length && order.duty === "code";
      if (hasTestsRound) return { kind: "disputed", commit, reason: claim.reason };
      return { kind: "blocked", commit, question: `A locked test seems wrong: ${claim.reason}` };
    }
    case "failing":
      return { kind: "refused", commit, failures: claim.failures.map(({ floor, message }) => ({ floor, message })) };
    case "stopped":
      return { kind: "stopped", commit, stop: claim.stop };
    default:
      return undefined;
  }
}

/** Applies every floor to a round that makes or is given a commit. */
export function judgeChange(state: State, order: ChangeOrder, evidence: Evidence): RoundResult {
  const { claim, diff, proof, verdicts, calls } = evidence;
  const terms = termsOf(state, order);
  const lane = laneOf(state, order);
  const stopped = (stop: Stopped, commit?: string): RoundResult => ({ kind: "stopped", commit, built: !!commit, stop });

  const isAsOrdered = order.build
    ? diff?.commit === order.from || (diff?.stamped && diff.parents.join() === order.build.parents.join())
    : diff?.commit === order.commit;
  // A commit that is out of scope is never pushed, not even as an attempt.
  const kept = diff && isAsOrdered && outOfScope(terms, diff).length === 0 ? diff.commit : undefined;
  const early = order.build && claim && unfinished(state, order, claim, kept);
  if (early) return early;
  if (!diff || !isAsOrdered)
    return stopped(escalate("The build handed on no commit, or not the one that was ordered."));

  const { commit } = diff;
  const failures = diffFailures(terms, diff);
  if (failures.length > 0) return { kind: "refused", commit: kept, failures };
  if (order.prove && !proof) return stopped(evidence.stop ?? escalate("The suite's run left no result."), commit);
  const proved: Proved =
    order.prove && proof ? prove(state, terms, diff, steadiedProof(proof, randomPlacesIn(state))) : { failures: [] };

  const due = reviewsDue(order, diff, evidence.pathsSince);
  const coversOthers = due.some(({ from }) => from !== lane.start) || lane.cause === "push";
  const writers = calls.filter(({ role }) => role !== "reviewer").map(({ family }) => family);
  const authors = [
    ...writers,
    ...(lane.unknownAuthor ? [undefined] : []),
    ...lane.authors,
    ...(coversOthers ? authorsOf(state) : []),
  ];
  const reviewed = review(due, commit, verdicts, { authors, allowSameFamily: state.approved.rules.allowSameFamily });
  if (proved.failures.length + reviewed.failures.length > 0) {
    return { kind: "refused", commit, failures: [...proved.failures, ...reviewed.failures], verdicts };
  }
  if (reviewed.doubt) {
    // With every verdict in, the doubt is about the families, and those are frozen.
    const needsFreeze = !evidence.stop && due.every(({ stage }) => verdicts.some((each) => each.stage === stage));
    return { kind: "stopped", commit, built: true, needsFreeze, stop: evidence.stop ?? reviewed.doubt };
  }

  const older = diff.locks.filter(({ role, change }) => role === "settings" || change !== "added");
  return {
    kind: "accepted",
    commit,
    verdicts: verdicts.filter((verdict) => due.some(({ stage }) => stage === verdict.stage)),
    sameFamily: reviewed.sameFamily,
    locked: lockOfLane(lane) ? undefined : proved.locked,
    olderChanged: [...new Set(older.map(({ path }) => path))],
    green: proved.green,
  };
}
