import { HEAD } from "../../floors/green/head-run.js";
import { flakyTests, green, greenOf } from "../../floors/green/index.js";
import { maskRandomTitles, newRandomPlaces } from "../../floors/green/random-titles.js";
import { applyFloors, faultsInTrees, findingsOf } from "../../floors/index.js";
import { isNewTest } from "../../floors/lock/index.js";
import { isBuiltAlready } from "../../floors/red/index.js";
import { retiredTests } from "../../floors/red/retired.js";
import { testsToLock } from "../../floors/red/tests-to-lock.js";
import { failsTypeCheck } from "../../floors/red/type-tests.js";
import { isByAuthor, review } from "../../floors/review.js";
import { outOfScope } from "../../floors/scope.js";
import type { Change, Results } from "../../floors/types.js";
import { escalate, type Stopped } from "../../outcome.js";
import { testOf, titleOf } from "../../runners/identity.js";
import { routeOf } from "../config/route.js";
import { capFor, phasesLeft } from "../next/phases.js";
import type { ChangeOrder } from "../record/order.js";
import type { Accepted, Failure, RoundResult } from "../record/results.js";
import { greenOfLane, laneOf, lockOfLane, type Lane, type State } from "../replay/state.js";
import { passedAt, suiteStateOf, type Expected } from "../replay/suites.js";
import { demandsOf } from "./demands.js";
import { NO_PROOF, type Claim, type Evidence } from "./evidence.js";
import { reviewsGiven } from "./reviews.js";

// More than strength has time to try, so that the functions which it skips can still be named.
const MAX_UNMEASURED = 200;

/** Finds each test that a merge may have renamed. It must pass under its old id or a new one, unless a person took it out. */
function followRenames(
  change: Change & { before: Expected },
  results: Results,
): { renamed: [string, string][]; gone: Failure[] } {
  const { renamable } = change.before;
  const tests = change.needsGreen && renamable?.size ? results.get(HEAD)?.suite.tests : undefined;
  const passed = new Set(tests?.filter(({ status }) => status === "passed").map(({ id }) => id));
  const [renamed, gone]: [[string, string][], Failure[]] = [[], []];
  for (const [id, newIds] of (tests && renamable) ?? []) {
    if (passed.has(id)) continue;
    const found = newIds.find((each) => passed.has(each));
    const message = `"${titleOf(testOf(id))}" passed before the merge, and now does not, under any name.`;
    if (found) renamed.push([id, found]);
    else if (change.author !== "person")
      gone.push({ floor: green.name, code: "test-gone", severity: "refuse", message });
  }
  return { renamed, gone };
}

/** What later rounds need to know of the tests. */
function testsShown(
  state: State,
  lane: Lane,
  change: Change,
  results: Results,
  random: readonly string[],
  renamed: [string, string][],
): Pick<Accepted, "locked" | "green" | "unmeasured"> {
  const head = results.get(HEAD);
  if (!head) return {};
  const run = random.length > 0 ? { ...head, suite: maskRandomTitles(head.suite, new Set(random)) } : head;
  const written = change.duty === "tests" && !lockOfLane(lane) ? testsToLock(change)(run) : undefined;
  const locked = written && {
    frozen: written.locked,
    red: written.isRed || failsTypeCheck(change, results),
    builtAlready: isBuiltAlready(change, written, results) || undefined,
    retired: retiredTests(change, run.suite, written.unrun).retired,
  };
  if (!change.needsGreen) return { locked };
  const found = greenOf(change)(run);
  const { commit } = change.before;
  const flaky = flakyTests(change, found, results);
  const { tests, unloaded } = found.run.suite;
  const suite = {
    ...suiteStateOf(tests, unloaded, { commit, passed: passedAt(state, commit), flaky }),
    renamed: renamed.length > 0 ? renamed : undefined,
    bare: found.bare,
    testsMs: tests.length > 0 ? Math.max(run.testsMs, state.suites.get(commit)?.testsMs ?? 0) : undefined,
  };
  const own = greenOfLane(lane)?.tests ?? found.own.tests.map(({ id }) => id);
  const functions = lane.cause === "unit" && own.length === 0 ? (change.strength?.functions ?? []) : [];
  return {
    locked,
    unmeasured:
      functions.length > 0 ? functions.slice(0, MAX_UNMEASURED).map(({ path, name }) => ({ path, name })) : undefined,
    green: { suite, tests: own, flaky, checks: [...change.checks] },
  };
}

const mayGoBackToTests = ({ cause, merge, finished }: Lane, { duty, author }: ChangeOrder): boolean =>
  cause !== "stages" && !merge?.conflicts.length && !finished && duty === "code" && author === "agent";

/** The result of a round whose builder says that it did not finish. */
function unfinished(lane: Lane, order: ChangeOrder, claim: Claim, commit?: string): RoundResult | undefined {
  switch (claim.status) {
    case "blocked":
      return { kind: "blocked", commit, question: claim.question };
    case "dispute":
      if (mayGoBackToTests(lane, order)) return { kind: "disputed", commit, reason: claim.reason };
      return { kind: "blocked", commit, question: `A locked test seems wrong: ${claim.reason}` };
    case "failing":
      return { kind: "refused", commit, failures: claim.failures.map((failure) => ({ ...failure, stage: undefined })) };
    case "stopped":
      return { kind: "stopped", commit, stop: claim.stop };
    default:
      return undefined;
  }
}

/** Whether a floor's refusal of this round would meet its loop's cap. `setbacks` were spent inside the round. */
function isLastAttempt(state: State, lane: Lane, setbacks: number): boolean {
  const [phase] = phasesLeft(routeOf(state.approved.manifest), state, lane);
  const anyFloorsRefusal = [{ floor: "", message: "" }];
  const cap = phase && capFor({ ...lane, refusal: anyFloorsRefusal }, phase);
  return !cap || (lane.used[cap.counts] ?? 0) + setbacks >= cap.max;
}

/** Applies every floor to a round that makes or is given a commit. */
export function judgeChange(state: State, order: ChangeOrder, evidence: Evidence): RoundResult {
  const { claim, diff, made, proof } = evidence;
  const lane = laneOf(state, order);
  const stopped = (stop: Stopped, commit?: string): RoundResult => ({ kind: "stopped", commit, built: !!commit, stop });
  const isAsOrdered = order.build
    ? diff?.head === order.from || (made?.stamped && made.parents.join() === order.build.parents.join())
    : diff?.head === order.commit;
  const reviews = diff && reviewsGiven(state, order, diff, evidence);
  // The record's demands come last, so that nothing in the evidence can lower them.
  const demands = { ...demandsOf(state, order), isLastAttempt: isLastAttempt(state, lane, evidence.setbacks.length) };
  const change = diff && isAsOrdered ? { ...diff, ...demands, review: reviews } : undefined;
  // A commit that is out of scope is never pushed, not even as an attempt.
  const kept = change && outOfScope(change).length === 0 ? change.head : undefined;

  const early = order.build && claim && unfinished(lane, order, claim, kept);
  if (early) return early;
  if (!change || !reviews)
    return stopped(
      escalate("The build job left no commit, or one that starts from the wrong place. Read its log, then retry."),
    );
  if (faultsInTrees(change).length > 0) return { kind: "refused", commit: kept, failures: faultsInTrees(change) };
  const { head: commit } = change;
  const verdicts = [...reviews.verdicts];
  const results: Results = proof?.results ?? new Map();
  const { findings, due } = applyFloors(change, results);
  if (due.length > 0) return stopped(evidence.stop ?? escalate(NO_PROOF), commit);

  findings.push(...findingsOf(review, change, results));
  const { renamed, gone } = followRenames(change, results);
  const failures = [...findings.filter(({ severity }) => severity === "refuse" || severity === "wait"), ...gone];
  const inTests = failures.filter((each) => each.inTests);
  if (inTests[0] && mayGoBackToTests(lane, order))
    return { kind: "disputed", commit, reason: inTests[0].message, failures: inTests, verdicts };
  if (failures.length > 0) return { kind: "refused", commit, built: true, failures, verdicts };
  const doubt = findings.find(({ severity }) => severity === "escalate");
  if (doubt) {
    // The families are frozen, so only a replan can mend a doubt about them.
    const needsFreeze = !evidence.stop && doubt.code === "family";
    return { kind: "stopped", commit, built: true, needsFreeze, stop: evidence.stop ?? escalate(doubt.message) };
  }

  const random = newRandomPlaces(results);
  const older = change.locks.filter((lock) => !isNewTest(lock));
  return {
    kind: "accepted",
    commit,
    verdicts,
    sameFamily: verdicts.some((verdict) => isByAuthor(verdict, reviews)),
    olderChanged: [...new Set(older.map(({ path }) => path))],
    remarks: findings.length > 0 ? findings : undefined,
    random: random.length > 0 ? random : undefined,
    ...testsShown(state, lane, change, results, random, renamed),
  };
}
