import { refuse } from "../outcome.js";
import type { ChangeOrder, Order } from "./order.js";
import type { EntryOf } from "./record.js";
import type { Accepted, Failure, RoundResult } from "./results.js";
import { attemptsOf, noAttempts, type Attempts, type Lane, type State } from "./state.js";

export const describeFailure = ({ floor, stage, message }: Failure): string => `${stage ?? floor}: ${message}`;

function land(state: State, lane: Lane, head: string): void {
  const { cause, work, rounds, authors, base = state.base } = lane;
  const tests = rounds.findLast(({ green }) => green)?.green?.tests ?? [];
  const sameFamily = rounds.some((round) => round.sameFamily);
  state.lanes.delete(lane.lane);
  state.landings.push({ cause, work, rounds, authors, head, base, tests, sameFamily });
  state.bases.add(base);
  if (head !== state.proved) state.tasks.assemble = noAttempts();
  Object.assign(state, { head, proved: head, base });
  if (cause === "stages") state.polished = head;
}

/** The lane's work did not merge with what landed meanwhile, so it is built again on top of that. */
function buildAgain(state: State, { lane, cause, work }: Lane): void {
  state.lanes.delete(lane);
  for (const unit of work.units) state.inOrder.add(unit);
  if (cause === "fix" && work.request) state.requests.unshift(work.request);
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
  if (lane.cause === "queue") {
    state.lanes.delete(lane.lane);
    state.queued.set(commit, "proved");
    return;
  }
  if (green && green.suite.from !== commit) state.suites.set(commit, green.suite);
  const sources = lane.finished ? [[lane.merge?.onto ?? lane.start, lane.tip]] : verdicts.map(({ from }) => [from]);
  state.reviewed.set(commit, [...(state.reviewed.get(commit) ?? []), ...sources]);

  if (lane.finished) {
    if (lane.merge?.onto === state.proved && state.head === state.proved) land(state, lane, commit);
    return;
  }
  lane.rounds.push(round);
  Object.assign(lane, { tip: commit, phase: order.phase + 1, draft: undefined, built: undefined, role: undefined });
  if (order.duty === "code") lane.carry = undefined;
  if (!order.last) return;
  if (lane.cause === "push" || (lane.start === state.proved && state.head === state.proved)) land(state, lane, commit);
  else Object.assign(lane, { finished: true, merge: undefined });
}

function applyDispute(lane: Lane, commit: string | undefined, reason: string): void {
  const tests = lane.rounds.find(({ locked }) => locked)?.commit;
  const work = commit ?? lane.draft;
  lane.used.dispute = (lane.used.dispute ?? 0) + 1;
  lane.feedback = [`The builder disputes the locked tests: ${reason}`];
  lane.carry = work === undefined ? undefined : { from: tests ?? lane.root, to: work };
  Object.assign(lane, { disputed: true, phase: 0, tip: lane.root, draft: tests, built: undefined, rounds: [] });
}

function applyToLane(state: State, lane: Lane, order: ChangeOrder, entry: EntryOf<"closed">): void {
  const { result, calls, setbacks } = entry;
  const writers = calls.filter(({ role }) => role !== "reviewer").flatMap(({ family }) => family ?? []);
  const counter = `fix:${order.phase}`;
  lane.authors = [...new Set([...lane.authors, ...writers])];
  lane.role = order.build?.role ?? lane.role;
  if (lane.role !== "junior") lane.used[counter] = (lane.used[counter] ?? 0) + setbacks.length;

  if (result.kind === "accepted") applyAccepted(state, lane, order, result);
  else if (lane.cause === "queue") {
    if (lane.lost > 0) return;
    state.lanes.delete(lane.lane);
    state.queued.set(lane.root, lane.stop ?? refuse(lane.feedback.join("\n")));
  } else if (lane.finished) {
    if (result.kind === "refused") buildAgain(state, lane);
  } else if (result.kind === "disputed") applyDispute(lane, result.commit, result.reason);
  else if (result.kind === "refused" || result.kind === "blocked" || result.kind === "stopped") {
    lane.draft = result.commit ?? lane.draft;
    lane.built = result.kind === "stopped" ? (result.built ? result.commit : order.commit) : undefined;
  }
}

function applyToAttempts(attempts: Attempts, result: RoundResult): void {
  const crashed = result.kind === "stopped" && result.crashed === true;
  Object.assign(attempts, { lease: undefined, lost: crashed ? attempts.lost + 1 : 0 });
  if (result.kind === "stopped") attempts.stop = crashed ? undefined : result.stop;
  else if (result.kind === "blocked") attempts.question = result.question;
  else if (result.kind !== "refused") attempts.feedback = [];
  else {
    attempts.refusal = result.failures;
    attempts.feedback = result.failures.map(describeFailure);
    attempts.draft = result.draft ?? attempts.draft;
  }
}

function applyToTask(state: State, order: Exclude<Order, ChangeOrder>, { result, at }: EntryOf<"closed">): void {
  if (result.kind === "baseline") state.suites.set(order.commit, result.suite);
  else if (result.kind === "assembled") state.assembled = order.commit;
  else if (result.kind === "spec") state.spec = result.spec;
  else if (result.kind === "plan") state.plan = result.plan;
  else if (result.kind === "scenarios") {
    Object.assign(state, { scenarios: result.scenarios, works: result.works, plannedAt: at });
  }
}

export function applyClosed(state: State, entry: EntryOf<"closed">): void {
  const order = state.leases.get(entry.lease)?.order;
  const attempts = order && attemptsOf(state, order.lane);
  state.leases.delete(entry.lease);
  state.calls.push(...entry.calls);
  if (!order || attempts?.lease !== entry.lease) return;

  applyToAttempts(attempts, entry.result);
  const lane = state.lanes.get(order.lane);
  if (order.kind !== "change") applyToTask(state, order, entry);
  else if (lane) applyToLane(state, lane, order, entry);
}
