import { objects } from "../../floors/review.js";
import { refuse, type Stopped } from "../../outcome.js";
import { fixCounter } from "../next/phases.js";
import type { ChangeOrder, Order } from "../record/order.js";
import type { EntryOf } from "../record/record.js";
import type { Accepted, Failure, RoundResult } from "../record/results.js";
import {
  attemptsOf,
  awaitsPush,
  greenOfLane,
  isFromOutside,
  lockOfLane,
  noAttempts,
  scenariosOf,
  type Attempts,
  type Lane,
  type State,
} from "./state.js";

export const describeFailure = ({ floor, stage, message }: Failure): string => `${stage ?? floor}: ${message}`;

const FRESH_PHASE = { draft: undefined, built: undefined, role: undefined, counts: undefined };

function land(state: State, lane: Lane, head: string): void {
  const { cause, work, rounds, authors, rewrites, base = state.base } = lane;
  const tests = greenOfLane(lane)?.tests ?? [];
  const sameFamily = rounds.some((round) => round.sameFamily);
  state.lanes.delete(lane.lane);
  const scenarios = scenariosOf(state, work);
  const landing = { cause, work, rounds, authors, rewrites, head, base, tests, scenarios, sameFamily };
  state.landings = [...state.landings, landing];
  for (const other of isFromOutside(lane) ? state.lanes.values() : [])
    Object.assign(other, { behind: true, outdated: other.outdated ?? rewrites });
  if (!state.bases.has(base)) state.bases = new Set([...state.bases, base]);
  state.tasks.assemble = noAttempts();
  Object.assign(state, { head, proved: head, base });
  if (cause === "stages") state.passedBranchStages = head;
}

/** The lane's work did not merge with what landed meanwhile, so it is built again on top of that. */
function buildAgain(state: State, { lane, cause, work }: Lane): void {
  state.lanes.delete(lane);
  state.inOrder = new Set([...state.inOrder, ...work.units]);
  if (cause === "fix" && work.request) state.requests = [work.request, ...state.requests];
}

const RESTARTED =
  "The branch has changed since this work began. The work so far is in the working copy, except in files that changed meanwhile. Write what is missing.";

/** Every phase is proved and reviewed again on the proved head. Its agents start from the files that they had written. */
export function restart({ proved }: State, lane: Lane): void {
  const { root, tip, draft = tip, rounds } = lane;
  const isInTests = lane.phase === 0 && (lane.work.tests !== "none" || lane.disputed);
  const tests = isInTests ? draft : lockOfLane(lane) ? rounds[0]!.commit : root;
  if (tests !== root) lane.carriedTests = { from: root, to: tests };
  if (draft !== tests) lane.carry = { from: tests, to: draft };
  Object.assign(lane, FRESH_PHASE, { start: proved, root: proved, tip: proved, phase: 0, rounds: [] });
  Object.assign(lane, { behind: false, outdated: undefined, resumed: false, finished: false, merge: undefined });
  Object.assign(lane, { feedback: [RESTARTED], refusal: undefined, lastRefusal: undefined });
}

/** A merge queue commit is never mended: its result is shown, and the queue does the rest. */
function settleQueued(state: State, { lane, root }: Lane, result: Stopped | "proved"): void {
  state.lanes.delete(lane);
  state.queued = new Map(state.queued).set(root, result);
}

export function applyMerged(state: State, { lane: id, onto, commit, conflicts }: EntryOf<"merged">): void {
  const lane = state.lanes.get(id);
  if (!lane) return;
  lane.merge = { onto, commit, conflicts };
  if (!lane.finished) Object.assign(lane, { root: commit, tip: commit, built: conflicts.length ? undefined : commit });
  else if (conflicts.length > 0) buildAgain(state, lane);
}

function applyAccepted(state: State, lane: Lane, order: ChangeOrder, round: Accepted): void {
  const { commit, verdicts, green } = round;
  // Each suite is stored as a difference from an earlier one. Replacing one could make two depend on each other.
  if (green && !state.suites.has(commit)) state.suites.set(commit, green.suite);
  const sources = lane.finished ? [[lane.merge?.onto ?? lane.start, lane.tip]] : verdicts.map(({ from }) => [from]);
  state.reviewed.set(commit, [...(state.reviewed.get(commit) ?? []), ...sources]);

  if (lane.finished) {
    if (lane.merge?.onto === state.proved && !awaitsPush(state)) land(state, lane, commit);
    return;
  }
  Object.assign(lane, { rounds: [...lane.rounds, round], tip: commit, phase: order.phase + 1 }, FRESH_PHASE);
  lane.carriedTests = undefined;
  if (order.duty === "code") lane.carry = undefined;
  if (!order.last) return;
  if (lane.cause === "push" || (lane.start === state.proved && !awaitsPush(state))) land(state, lane, commit);
  else Object.assign(lane, { finished: true, merge: undefined });
}

function applyDispute(lane: Lane, { commit, reason, failures }: Extract<RoundResult, { kind: "disputed" }>): void {
  const tests = lane.rounds.find(({ locked }) => locked)?.commit;
  const work = commit ?? lane.draft;
  lane.used = { ...lane.used, dispute: (lane.used.dispute ?? 0) + 1 };
  lane.feedback = failures?.map(describeFailure) ?? [`The builder disputes the locked tests: ${reason}`];
  lane.weakTests = failures;
  lane.carry = work === undefined ? undefined : { from: tests ?? lane.root, to: work };
  Object.assign(lane, FRESH_PHASE, { disputed: true, phase: 0, tip: lane.root, draft: tests, rounds: [] });
}

function applyToLane(state: State, lane: Lane, order: ChangeOrder, entry: EntryOf<"closed">): void {
  const { result, calls, setbacks } = entry;
  const writers = calls.filter(({ role }) => role !== "reviewer").map(({ family }) => family);
  const counter = fixCounter(order.phase);
  lane.authors = [...new Set([...lane.authors, ...writers.filter((family) => family !== undefined)])];
  if ("commit" in result && result.commit && result.commit !== order.from && writers.includes(undefined))
    lane.unknownAuthor = true;
  if (lane.role !== "junior") lane.used = { ...lane.used, [counter]: (lane.used[counter] ?? 0) + setbacks.length };

  lane.raised = [...lane.raised, ...(lane.lastRefusal ?? []), ...setbacks.flat()];
  lane.lastRefusal =
    result.kind === "refused" ? result.failures : result.kind === "stopped" ? lane.lastRefusal : undefined;
  const verdicts = ("verdicts" in result && result.verdicts) || [];
  lane.objections = [
    ...lane.objections.filter(({ stage }) => !verdicts.some((verdict) => verdict.stage === stage)),
    ...verdicts.filter(objects).map((verdict) => ({ ...verdict, duty: order.duty })),
  ];
  lane.blind = entry.blind ?? lane.blind;
  lane.verdictsOnDraft = result.kind === "refused" && result.built ? verdicts : undefined;
  if (result.kind === "accepted") {
    applyAccepted(state, lane, order, result);
  } else if (lane.finished) {
    if (result.kind === "refused") buildAgain(state, lane);
  } else if (result.kind === "disputed") applyDispute(lane, result);
  else if (result.kind === "refused" || result.kind === "blocked" || result.kind === "stopped") {
    lane.draft = result.commit ?? lane.draft;
    lane.built = result.kind === "stopped" ? (result.built ? result.commit : order.commit) : undefined;
  }
}

function applyToAttempts(attempts: Attempts, result: RoundResult): void {
  const crashed = result.kind === "stopped" && result.crashed === true;
  attempts.lost = crashed ? attempts.lost + 1 : 0;
  if (crashed) return;
  if (result.kind === "stopped") Object.assign(attempts, { stop: result.stop, needsFreeze: result.needsFreeze });
  else if (result.kind === "blocked") attempts.question = result.question;
  else if (result.kind !== "refused") attempts.feedback = [];
  else {
    attempts.refusal = result.failures;
    attempts.feedback = result.failures.map(describeFailure);
    attempts.draft = result.draft ?? attempts.draft;
  }
}

function applyToTask(state: State, order: Exclude<Order, ChangeOrder>, { result }: EntryOf<"closed">): void {
  if (result.kind === "baseline") state.suites.set(order.commit, result.suite);
  else if (result.kind === "assembled")
    Object.assign(state, { assembled: order.commit, assembledRemarks: result.remarks });
  else if (result.kind === "spec") {
    state.spec = result.spec;
    state.plan ??= result.plan;
    // The plan that came with the spec was refused, so the architect starts from it.
    if (result.refusedPlan) Object.assign(state.tasks.plan, result.refusedPlan);
  } else if (result.kind === "plan") state.plan = result.plan;
  else if (result.kind === "scenarios") {
    Object.assign(state, { scenarios: result.scenarios, works: result.works });
  }
}

/** Undefined if a push or a new plan has overtaken the round. What it cost counts either way. */
export function endLease(
  state: State,
  { lease, calls }: EntryOf<"closed" | "lapsed">,
): { order: Order; attempts: Attempts } | undefined {
  const order = state.leases.get(lease)?.order;
  const attempts = order && attemptsOf(state, order.lane);
  state.leases.delete(lease);
  state.calls = state.calls.concat(calls);
  if (!order || attempts?.lease !== lease) return undefined;
  attempts.lease = undefined;
  return { order, attempts };
}

export function applyClosed(state: State, entry: EntryOf<"closed">): void {
  const ended = endLease(state, entry);
  if (!ended) return;
  const { order, attempts } = ended;
  const { result } = entry;
  applyToAttempts(attempts, result);
  const lane = state.lanes.get(order.lane);
  if (order.kind !== "change") applyToTask(state, order, entry);
  if (lane?.cause === "queue") {
    if (result.kind === "accepted") settleQueued(state, lane, "proved");
    else if (lane.stop ?? lane.refusal) settleQueued(state, lane, lane.stop ?? refuse(lane.feedback.join("\n")));
  } else if (lane && order.kind === "change") applyToLane(state, lane, order, entry);
}
