import { distance } from "fastest-levenshtein";
import { delivery, type DeliveryFacts } from "../floors/delivery.js";
import type { Stopped } from "../outcome.js";
import { covers } from "../paths/globs.js";
import { isAlwaysProtected } from "../paths/protected.js";
import type { Evidence } from "./judge/evidence.js";
import { judge } from "./judge/judge.js";
import { tiedWithoutAgent } from "./judge/planning.js";
import { pendingApproval } from "./next/gate.js";
import { dueIn, laneAwaitingWords } from "./next/next.js";
import { openingFor, updateOpening, wantsFreshBase, wantsRebase, type Outside } from "./next/outside.js";
import type { Approved } from "./record/approved.js";
import { jobsOf } from "./record/order.js";
import type { Entry, EntryOf, IssueRecord, Source } from "./record/record.js";
import { keptBy, requestsLeft, sameDocuments } from "./record/replan.js";
import { namedIn } from "./replay/grants.js";
import { append, replay, stateOf } from "./replay/replay.js";
import { attemptsOf, authorsOf, canRedraft, hasBegun, type State } from "./replay/state.js";

const MAX_TYPOS = 2;
const DELIVERED = "This work is delivered. Open a new issue for more.";

type Command = Pick<EntryOf<"command">, "source" | "command" | "text" | "digest"> & {
  /** A `fix` that is about the branch as it stands, such as a review. It never answers a stop. */
  isRequest?: boolean;
};

export type Move =
  /** `afresh` keeps no work, since the target no longer holds what that builds on. */
  | { type: "freeze"; source: Source; approved: Approved; afresh?: boolean }
  | { type: "decline"; source: Source; stop: Stopped }
  | ({ type: "command" } & Command)
  | { type: "refer"; repository: string }
  | { type: "notice"; outside: Outside }
  /** The branch cannot be pushed until it has this commit of the target. */
  | { type: "catch-up"; base: string }
  /** These carry out the step of their name, and only while it is due. */
  | { type: "tie" | "open" | "ready" }
  | { type: "merge"; commit: string; conflicts: string[] }
  | { type: "lease"; holder: string }
  | { type: "split"; issue: string }
  | { type: "lapse"; lease: number }
  | { type: "close"; lease: number; holder: string; evidence: Evidence }
  | { type: "receive"; piece: IssueRecord }
  | { type: "deliver"; facts: DeliveryFacts };

/** The move is not due, or the evidence does not support it. Its message is fit to show. */
export class RefusedMove extends Error {}

type Unstamped = Entry extends infer Each ? (Each extends Entry ? Omit<Each, "at"> : never) : never;

function demand(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new RefusedMove(otherwise);
}

const isOnRecord = ({ entries }: IssueRecord, id: string): boolean =>
  entries.some((entry) => "source" in entry && entry.source.id === id);

/** With a mistyped name, the agent would be paid to meet the same stop again. */
function checkSpelling(record: IssueRecord, allowed: readonly string[]): void {
  const due = dueIn(record);
  for (const wanted of due.do === "halt" ? (due.halt.allow ?? []) : []) {
    if (allowed.some((name) => name === wanted || covers(name, wanted))) continue;
    const near = allowed.find((name) => distance(name.toLowerCase(), wanted.toLowerCase()) <= MAX_TYPOS);
    demand(!near, `The work waits for "${wanted}", and you gave "${near}". Allow the one that it waits for, or both.`);
  }
}

function commandEntry(record: IssueRecord, state: State, given: Command): Unstamped {
  const { source, command, text, digest, isRequest } = given;
  demand(command !== "replan", 'A replan is the move "freeze", not "command".');
  if (command === "approve") {
    const gate = pendingApproval(state);
    demand(gate, "Nothing waits for approval.");
    demand(
      gate.digest === digest,
      "That approval is not for what waits now: it has changed, or the digest is mistyped. Read it again, then approve.",
    );
  }
  if (command === "allow") {
    const allowed = namedIn(text);
    demand(allowed.length > 0, "Say which path or test title to allow, after the command.");
    const closed = allowed.find(isAlwaysProtected);
    demand(
      !closed,
      `${closed} is a workflow, a local action or Slicegate's settings, so no agent may change it. Change it yourself.`,
    );
    checkSpelling(record, allowed);
    return { type: "command", source, command, text, allowed, lane: laneAwaitingWords(state) };
  }
  if (command !== "answer" && command !== "fix") return { type: "command", source, command, text, digest };

  demand(text.trim(), `Say what to ${command}, after the command.`);
  const lane = isRequest ? undefined : laneAwaitingWords(state);
  if (command === "answer") demand(lane, "No question is open. To ask for a change, use `fix`.");
  demand(lane ?? (canRedraft(state) || hasBegun(state)), "Nothing is built yet. Edit the plan, and replan.");
  return { type: "command", source, command, text, lane };
}

function stepEntry(record: IssueRecord, move: Move): Unstamped {
  const due = dueIn(record);
  if (move.type === "open" && due.do === "open") return { type: "opened", opening: due.opening };
  if (move.type === "tie" && due.do === "tie") return { type: "tied", ...tiedWithoutAgent(stateOf(record)) };
  if (move.type === "ready" && due.do === "ready") return { type: "ready", commit: due.commit };
  if (move.type === "lease" && due.do === "lease") return { type: "leased", order: due.order, holder: move.holder };
  if (move.type === "split" && due.do === "split") return { type: "split", unit: due.unit, issue: move.issue };
  demand(move.type === "merge" && due.do === "merge", `"${move.type}" is not due.`);
  return { type: "merged", lane: due.lane, onto: due.onto, commit: move.commit, conflicts: move.conflicts };
}

function leaseEntry(state: State, move: Extract<Move, { lease: number }>): Unstamped {
  const { lease } = move;
  const held = state.leases.get(lease);
  demand(held, "That round has ended already.");
  const { order } = held;
  if (move.type === "lapse") {
    const { build, reviews } = jobsOf(order);
    const role = (build ?? reviews[0])?.role;
    return { type: "lapsed", lease, calls: role ? [{ duty: "lost", role }] : [] };
  }
  demand(held.holder === move.holder, "That round is leased to another run.");
  const { calls, setbacks, blind } = move.evidence;
  // A push, a new plan or delivery has overtaken the round. What it cost still counts.
  if (state.delivered || attemptsOf(state, order.lane)?.lease !== lease) return { type: "lapsed", lease, calls };
  return { type: "closed", lease, result: judge(state, order, move.evidence), calls, setbacks, blind };
}

function pieceEntry(record: IssueRecord, state: State, piece: IssueRecord): Unstamped {
  const theirs = stateOf(piece);
  const { issue, work } = theirs.approved.campaign ?? {};
  const unit = work?.units[0] ?? 0;
  demand(issue === record.issue && state.pieces.get(unit) === piece.issue, "That issue is no piece of this campaign.");
  demand(theirs.delivered, "That piece is not delivered.");
  demand(!state.landings.some((landing) => landing.work.units.includes(unit)), "That piece has landed already.");
  const tests = theirs.landings.flatMap((landing) => landing.tests);
  const sameFamily = theirs.landings.some((landing) => landing.sameFamily);
  return { type: "piece-delivered", unit, tests, authors: authorsOf(theirs), sameFamily };
}

function entryFor(record: IssueRecord, move: Move): Unstamped {
  const state = replay(record);
  if ("source" in move) demand(!isOnRecord(record, move.source.id), "That is on record already.");
  if (move.type === "decline") return { type: "declined", source: move.source, stop: move.stop };
  if (move.type === "refer") {
    demand(!state, "Work has begun in this repository. Open a new issue for another.");
    return { type: "referred", repository: move.repository };
  }
  if (move.type === "freeze") {
    const { source, approved } = move;
    demand(!state?.delivered, DELIVERED);
    const kept = state && !move.afresh ? keptBy(state, approved) : undefined;
    demand(
      kept === "all" || !state?.pieces.size,
      "The campaign is split already. Change its pieces, or open a new one.",
    );
    const keepsDrafts = state && !kept && sameDocuments(state, approved) ? true : undefined;
    const left = state ? requestsLeft(record, state, kept) : [];
    return { type: "frozen", source, approved, kept, keepsDrafts, requests: left.length > 0 ? left : undefined };
  }

  demand(state, "Nothing has started here. Add a label such as ai-planned.");
  if (move.type === "lapse" || move.type === "close") return leaseEntry(state, move);
  demand(!state.delivered, DELIVERED);
  switch (move.type) {
    case "command":
      return commandEntry(record, state, move);
    case "notice": {
      const { outside } = move;
      if (outside.what === "update" && wantsRebase(record, outside)) return { type: "rebased", base: outside.base };
      const opening = openingFor(record, outside);
      demand(opening, "That changes nothing.");
      return { type: "opened", opening };
    }
    case "catch-up": {
      const { base } = move;
      if (wantsFreshBase(record)) return { type: "rebased", base };
      demand(state.head !== state.base && state.lanes.size === 0, "The target is merged only between units.");
      return { type: "opened", opening: updateOpening(record, base) };
    }
    case "receive":
      return pieceEntry(record, state, move.piece);
    case "deliver": {
      const { facts } = move;
      const isProved = state.wasReady.has(facts.commit);
      demand(isProved && facts.targetName === state.approved.target, "That commit was not proved for that branch.");
      const { reason } = delivery(facts);
      demand(!reason, reason ?? "");
      return { type: "delivered", commit: facts.commit, target: facts.target };
    }
    default:
      return stepEntry(record, move);
  }
}

/** The only writer of a record. It returns a longer one, or throws `RefusedMove`. */
export function transition(record: IssueRecord, move: Move, at: string): IssueRecord {
  return append(record, { ...entryFor(record, move), at });
}
