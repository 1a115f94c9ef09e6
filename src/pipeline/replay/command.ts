import { pendingApproval } from "../next/gate.js";
import type { EntryOf } from "../record/record.js";
import { grantsToAskFor } from "./grants.js";
import { attemptsOf, canRedraft, canRestart, noAttempts, type Attempts, type Lane, type State } from "./state.js";

type Command = EntryOf<"command">;

function resetAttempts(attempts: Attempts): void {
  Object.assign(attempts, { used: {}, lost: 0, stop: undefined, question: undefined, refusal: undefined });
}

/** What the agent was stuck for may have been committed since. An outage or a grant needs no such commit. */
function noteResumed(state: State, lane: Lane): void {
  if (!canRestart(lane) || !(lane.question ?? lane.refusal)) return;
  lane.resumed = true;
  state.resumedOn = state.base;
}

/** Lets a stopped task or lane go on, with what a person said in its later prompts. */
function resumeWith(state: State, name: string, text: string): void {
  const attempts = attemptsOf(state, name);
  if (!attempts) return;
  const { question, answers } = attempts;
  attempts.answers = [...answers, question ? `Question: ${question}\nAnswer: ${text}` : text];
  const lane = state.lanes.get(name);
  if (lane) noteResumed(state, lane);
  // Guidance in place of a grant that was asked for is a no.
  if (lane) lane.denied = [...lane.denied, ...grantsToAskFor(state, lane, lane.refusal ?? [], lane.raised)];
  resetAttempts(attempts);
  if (lane) Object.assign(lane, { asked: true, draft: lane.built ?? lane.draft, built: undefined });
}

function redraft(state: State, { text }: Command): void {
  const { feedback } = state.tasks.scenarios;
  for (const name of ["spec", "plan"] as const) {
    if (!state[name]?.drafted) continue;
    const answers = [...state.tasks[name].answers, text];
    state.tasks[name] = { ...noAttempts(), draft: state[name].text, answers, feedback };
    state[name] = undefined;
  }
  state.tasks.scenarios = noAttempts();
  Object.assign(state, { scenarios: undefined, works: [] });
}

function retryLane(state: State, lane: Lane): void {
  noteResumed(state, lane);
  // The target's commit was broken or rewritten, so the one to merge is whatever the target holds now.
  if (lane.cause === "update" && (lane.rewrites || !state.suites.has(lane.base ?? ""))) state.lanes.delete(lane.lane);
  // Work by a model of unknown family can never pass review, so it is written again.
  if (lane.unknownAuthor)
    Object.assign(lane, { unknownAuthor: false, draft: undefined, built: undefined, carry: undefined });
  // A person's push is judged again as it stands, unless they asked for a fix.
  if (lane.given && !lane.asked) lane.built = lane.given;
  resetAttempts(lane);
}

/** Has the suite run again on a base whose failing tests wait for approval, unless other results are stored against it. */
function forgetBrokenBase(state: State): void {
  const commit = pendingApproval(state)?.commit;
  if (!commit || state.leases.size > 0 || [...state.suites.values()].some(({ from }) => from === commit)) return;
  state.suites = new Map([...state.suites].filter(([each]) => each !== commit));
  state.resumedOn = state.base;
}

/** Lifts the pause, and every stop and cap. */
export function retry(state: State): void {
  Object.assign(state, { paused: undefined, smokeFixes: 0 });
  forgetBrokenBase(state);
  for (const task of Object.values(state.tasks)) if (task.lease === undefined) resetAttempts(task);
  for (const lane of state.lanes.values()) if (lane.lease === undefined) retryLane(state, lane);
}

/** Work that stopped for want of a grant goes on: judged again as it stands, or built again where it was undone. */
function allow(state: State, { allowed = [], lane: asking }: Command): void {
  state.allowed = [...new Set([...state.allowed, ...allowed])];
  const news = `A maintainer has allowed: ${allowed.join(", ")}.`;
  for (const lane of state.lanes.values()) {
    if (lane.lane === asking && lane.question) resumeWith(state, lane.lane, news);
    else if (lane.refusal?.some((failure) => failure.allow)) {
      resetAttempts(lane);
      lane.feedback = [...lane.feedback, news];
      if (lane.verdictsOnDraft) lane.built = lane.draft;
    }
  }
}

export function applyCommand(state: State, entry: Command): void {
  const { command, text, digest, lane } = entry;
  state.paused = command === "pause" ? text || "The work is paused." : undefined;
  if (command === "approve" && digest) state.approvals = new Set([...state.approvals, digest]);
  if (command === "retry") retry(state);
  if (command === "allow") allow(state, entry);
  if (command !== "answer" && command !== "fix") return;

  state.said = [...state.said, { by: entry.source.by, question: attemptsOf(state, lane ?? "")?.question, text }];
  if (lane) resumeWith(state, lane, text);
  else if (canRedraft(state)) redraft(state, entry);
  else state.requests = [...state.requests, [text, ...state.tasks.assemble.feedback].join("\n\n")];
}
