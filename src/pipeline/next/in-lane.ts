import { scope } from "../../floors/scope.js";
import { refuse, wait } from "../../outcome.js";
import { isAlwaysProtected } from "../../paths/protected.js";
import { count, short, some } from "../../text/plain.js";
import type { Route } from "../config/route.js";
import { filesToPutBack, grantsToAskFor } from "../replay/grants.js";
import { awaitsPush, canRestart, isFromOutside, type Lane, type State } from "../replay/state.js";
import { changeOrder, joinOrder, roundTitle } from "./change-order.js";
import { capFor, phasesLeft } from "./phases.js";
import { halt, idle, lease, listed, stepIfBlocked, type Step } from "./step.js";

const MAX_DISPUTES = 2;

/** No agent can mend a unit that the plan gives the wrong kind. */
function hintAboutKind({ work, cause, phase, refusal = [] }: Lane): string {
  const failed = (floor: string): boolean => refusal.some((failure) => failure.floor === floor);
  if (cause !== "unit" || phase !== 0) return "";
  if (work.tests === "red" && failed("red"))
    return ' If it adds no behaviour, add "(housekeeping)" to its heading in the plan.';
  return !work.code && failed("green")
    ? ' If its tests are for a later unit to make pass, end it with "Expected: FAIL" in the plan.'
    : "";
}

function giveUp(lane: Lane, what: string): Step {
  const { refusal = [], feedback, draft } = lane;
  const reason = `${what}.${hintAboutKind(lane)}${listed(feedback)}`;
  // When only a reviewer objects, two models disagree, and a person decides.
  const stop = refusal.every(({ stage }) => stage) || lane.merge?.conflicts.length ? wait(reason) : refuse(reason);
  return halt(stop, "fix", { lane: lane.lane, failures: refusal, commit: draft ?? lane.tip });
}

function changeStep(route: Route, state: State, lane: Lane): Step {
  const phases = phasesLeft(route, state, lane);
  const [phase] = phases;
  if (!phase) throw new Error(`${lane.lane} has no phase left, yet has not finished.`);
  const conflicts = lane.merge?.conflicts ?? [];
  if (conflicts.some(isAlwaysProtected)) {
    const reason = `The target conflicts with this branch in ${some(conflicts)}, which no agent may edit. Merge it by hand and push.`;
    return halt(wait(reason), "retry", { lane: lane.lane });
  }
  const title = roundTitle(lane, phase);
  if ((lane.used.dispute ?? 0) > MAX_DISPUTES) {
    const what = lane.weakTests
      ? `was still sent back after ${count(MAX_DISPUTES + 1, "attempt")}`
      : `has a locked test that the builder called wrong ${count(MAX_DISPUTES + 1, "time")}`;
    return giveUp({ ...lane, refusal: lane.weakTests }, `${title} ${what}`);
  }

  const allow = grantsToAskFor(state, lane, lane.refusal ?? [], lane.raised);
  if (allow.length > 0) {
    const reason = `${title} needs a grant that the plan does not give, for ${some(allow.map((name) => `"${name}"`))}.${listed(lane.feedback)}`;
    return halt(wait(reason), "allow", {
      lane: lane.lane,
      failures: lane.refusal,
      commit: lane.draft ?? lane.tip,
      allow,
    });
  }
  const cap = lane.refusal && capFor(lane, phase);
  if (cap) {
    if (lane.cause === "push" && !lane.asked) return giveUp(lane, `${lane.work.title} was refused`);
    if (conflicts.length > 0) return giveUp(lane, `${lane.work.title} has conflicts that the agent did not resolve`);
    if ((lane.used[cap.counts] ?? 0) >= cap.max)
      return giveUp(lane, `${title} was still refused after ${count(cap.max + 1, "attempt")}`);
  }
  return lease(state, changeOrder(route, state, lane, phases, cap));
}

/** A finished lane is merged with what landed meanwhile. One merge is proved at a time. */
function joinStep(state: State, lane: Lane): Step {
  const joining = [...state.lanes.values()].some(({ finished, lease }) => finished && lease !== undefined);
  if (joining || awaitsPush(state)) return idle;
  if (lane.merge?.onto !== state.proved) return { do: "merge", lane: lane.lane, onto: state.proved, other: lane.tip };
  return lease(state, joinOrder(lane, lane.merge.commit));
}

/** No round is leased: a fix would leave the secret in the history, and a reviewer would be sent it. */
function refuseSecrets({ lane, work, secrets = [] }: Lane): Step {
  const failures = secrets.map(({ commit, path, line, rule }) => ({
    floor: scope.name,
    code: "secret",
    path,
    line,
    message: `${short(commit)} adds what looks like a secret at ${path}:${line} (${rule}).`,
  }));
  const reason =
    `${work.title} was refused.${listed(failures.map(({ message }) => message))}\n` +
    "Amend or drop each such commit, since a later one that deletes the secret leaves it in the history. If it was pushed anywhere, revoke it.";
  return halt(refuse(reason), "retry", { lane, failures });
}

/** A merge would keep the commits that the target dropped, and pass them off as reviewed. */
function rewrittenTarget({ base, approved: { target, branch } }: State, { lane }: Lane): Step {
  const reason =
    `${target} was rewritten, and no longer holds ${short(base)}, which this branch builds on. ` +
    `Move the branch with \`git rebase --onto ${target} ${short(base)} ${branch}\`, and push it if it is on GitHub. A replan would build it all again instead.`;
  return halt(wait(reason), "retry", { lane });
}

function removedFiles({ lane, work }: Lane, allow: string[]): Step {
  const reason = `${work.title} takes ${some(allow)} off the branch, which the plan says to create. Put that back, unless it is meant to go.`;
  return halt(wait(reason), "allow", { lane, allow });
}

function dueInLane(route: Route, state: State, lane: Lane): Step {
  if (lane.secrets) return refuseSecrets(lane);
  if (lane.cause === "update" && lane.rewrites) return rewrittenTarget(state, lane);
  const removed = lane.asked ? [] : filesToPutBack(state, lane);
  if (removed.length > 0) return removedFiles(lane, removed);
  const { lane: id, base, cause, work } = lane;
  const lacksBaseline = base !== undefined && !state.suites.has(base);
  if (lacksBaseline && cause === "push" && lane.stop) {
    // The push pins which commit of the target it builds on, so mending the target is not enough.
    const reason = `${work.title}: ${lane.stop.reason} Then merge the target into this branch, and push.`;
    return halt({ ...lane.stop, reason }, "retry", { lane: id });
  }
  const blocked = stepIfBlocked(lane, id, work.title);
  if (blocked) return blocked;
  if (lacksBaseline) {
    const title = `The suite on ${short(base)}`;
    return lease(state, { kind: "baseline", lane: id, title, feedback: [], commit: base });
  }
  if (lane.finished) return joinStep(state, lane);
  if (cause === "update" && base && !lane.merge) return { do: "merge", lane: id, onto: lane.start, other: base };
  return changeStep(route, state, lane);
}

/** Work goes on from where it began, unless that commit was rewritten, or the work was stuck there and people have added to it. */
export function nextInLane(route: Route, state: State, lane: Lane): Step {
  const due = dueInLane(route, state, lane);
  if (!canRestart(lane) || (due.do !== "lease" && due.do !== "merge")) return due;
  const { cause, work, resumed, behind, outdated } = lane;
  const arriving = [...state.lanes.values()].filter(isFromOutside);
  if (arriving.some(({ rewrites }) => rewrites || resumed)) return idle;
  const mustRestart = lane.start !== state.proved && (outdated || (resumed && behind));
  return mustRestart ? { do: "open", opening: { lane: lane.lane, cause, work, restarts: true } } : due;
}
