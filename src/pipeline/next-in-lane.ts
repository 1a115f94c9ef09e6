import { isAlwaysProtected } from "../plan/protected-paths.js";
import { refuse, wait } from "../outcome.js";
import { count, short, some } from "../text/plain.js";
import type { Assignment, Build, ChangeOrder, Review } from "./order.js";
import type { Phase, Route } from "./route.js";
import { builtInStages, type Role, type Stage } from "./stage.js";
import { unitsOf, type Lane, type State } from "./state.js";
import { halt, holdUp, idle, lease, type Step } from "./step.js";
import { pathsOf } from "./work.js";

const MAX_DISPUTES = 2;
const MAX_JUNIOR_FIXES = 2;
const SIMPLE_UNIT = { files: 3, chars: 3000 };

export const assign = ({ name, agent, duty, prompt }: Stage, role?: Role): Assignment => ({
  stage: name,
  role: role ?? (agent === "reviewer" ? "reviewer" : "builder"),
  duty: duty ?? name,
  prompt: prompt ?? name,
});

function phasesLeft(route: Route, state: State, lane: Lane): (Phase & { index: number })[] {
  const isOwn = lane.cause === "stages";
  const applies = (index: number): boolean => {
    if (isOwn) return true;
    if (index === 0) return lane.work.tests !== "none" || lane.disputed === true;
    return lane.work.code && (index === 1 || lane.cause === "unit");
  };
  return (isOwn ? route.branch : route.unit)
    .map((phase, index) => ({
      ...phase,
      index,
      fix: phase.fix ?? (index > 0 || isOwn ? route.unit[1]?.fix : undefined),
    }))
    .map((phase) => (isOwn && state.polished ? { ...phase, writer: undefined } : phase))
    .filter(({ index }) => index >= lane.phase && applies(index));
}

function isSimple(state: State, lane: Lane): boolean {
  const units = unitsOf(state, lane.work);
  const files = new Set(units.flatMap(pathsOf)).size;
  const chars = units.reduce((sum, { text }) => sum + text.length, 0);
  return files > 0 && files <= SIMPLE_UNIT.files && chars <= SIMPLE_UNIT.chars && !lane.disputed && !lane.asked;
}

/** The loop that answers the lane's last refusal. */
function loopFor(lane: Lane, phase: Phase & { index: number }): { counts: string; max: number; stage?: Stage } {
  const stages = (lane.refusal ?? []).map(({ stage }) => stage);
  const byFloor = stages.includes(undefined);
  if (byFloor && lane.role === "junior") return { counts: "takeover", max: Infinity, stage: phase.writer };
  if (byFloor && phase.fix) return { counts: `fix:${phase.index}`, ...phase.fix };
  const objector = phase.loops.findIndex(({ reviews }) => reviews.some(({ name }) => stages.includes(name)));
  const index = Math.max(0, objector);
  const { fixer, max = 0 } = phase.loops[index] ?? {};
  return { counts: `review:${phase.index}:${index}`, max, stage: fixer };
}

function giveUp(lane: Lane, title: string, tried: string): Step {
  const { refusal = [], feedback, draft } = lane;
  const reason = `${title} ${tried}.\n${feedback.map((line) => `- ${line}`).join("\n")}`;
  // When only a reviewer objects, two models disagree, and a person decides.
  const stop = refusal.every(({ stage }) => stage) || lane.merge?.conflicts.length ? wait(reason) : refuse(reason);
  return halt(stop, "fix", { lane: lane.lane, failures: refusal, commit: draft ?? lane.tip });
}

/** Where the lane's own difference begins. */
const sinceOf = (lane: Lane): string => (lane.follows ? lane.start : (lane.base ?? lane.start));

function reviewsOf(state: State, lane: Lane, phase: Phase, changes: boolean, last: boolean): Review[] {
  const from = sinceOf(lane);
  const review = (stage: Stage, when?: Review["when"]): Review => ({
    ...assign(stage),
    from: stage.scope === "branch" ? state.base : from,
    paths: stage.paths,
    when,
  });
  const { tdd_review, reviewer, conventions_review } = builtInStages;
  const hasConventions = Object.keys(state.approved.rules.conventions).length > 0;
  const standard = phase.duty === "tests" ? [tdd_review] : [reviewer, conventions_review];
  const listed = phase.loops.flatMap(({ reviews }) => reviews);
  const stages = [...new Map([...(changes ? standard : []), ...listed].map((stage) => [stage.name, stage])).values()];
  const reviews = stages.filter(({ name }) => name !== conventions_review.name || hasConventions).map((s) => review(s));

  if (phase.duty === "tests" && last) reviews.push(review(reviewer, "unlocked"));
  if (phase.duty === "code" && changes && lane.work.tests === "none") reviews.push(review(tdd_review, "locked"));
  return reviews;
}

function buildOf(state: State, lane: Lane, phase: Phase & { index: number }, stage: Stage, counts?: string): Build {
  const { junior } = state.approved.rules.agents;
  const isFirst = counts === undefined && lane.role !== "builder";
  const byJunior = isFirst && junior && phase.junior && isSimple(state, lane) ? phase.junior : undefined;
  const role = byJunior ? "junior" : "builder";
  const counter = `fix:${phase.index}`;
  const used = counts?.startsWith("review") ? 0 : (lane.used[counter] ?? 0) + (counts === counter ? 1 : 0);
  const max = Math.min(byJunior ? MAX_JUNIOR_FIXES : Infinity, (phase.fix?.max ?? 0) - used);
  const { merge, base } = lane;
  return {
    ...assign(byJunior ?? stage, role),
    start: lane.draft ?? lane.tip,
    carry: phase.duty === "code" && !lane.draft ? lane.carry : undefined,
    parents: merge?.conflicts.length && base && lane.tip === merge.commit ? [merge.onto, base] : [lane.tip],
    fix: phase.fix && max > 0 ? { ...assign(phase.fix.stage, role), max } : undefined,
  };
}

function changeStep(route: Route, state: State, lane: Lane): Step {
  const [phase, ...later] = phasesLeft(route, state, lane);
  if (!phase) throw new Error(`${lane.lane} has no phase left, yet has not finished.`);
  const title = `${lane.work.title} (${phase.index > 1 ? phase.writer?.name : phase.duty})`;
  const conflicts = lane.merge?.conflicts ?? [];
  const loop = lane.refusal && loopFor(lane, phase);

  if (conflicts.some(isAlwaysProtected)) {
    const reason = `The target conflicts with this branch in ${some(conflicts)}, which no agent may edit. Merge it by hand and push.`;
    return halt(wait(reason), "retry", { lane: lane.lane });
  }
  if ((lane.used.dispute ?? 0) > MAX_DISPUTES) return giveUp(lane, title, "is still in dispute");
  if (loop && lane.cause === "push" && !lane.asked) return giveUp(lane, lane.work.title, "was refused");
  if (loop && conflicts.length > 0)
    return giveUp(lane, lane.work.title, "has conflicts that the agent did not resolve");
  if (loop && (lane.used[loop.counts] ?? 0) >= loop.max) {
    return giveUp(lane, title, `was still refused after ${count(loop.max + 1, "attempt")}`);
  }

  const fallback = lane.feedback.length > 0 || lane.asked ? builtInStages.senior_engineer : undefined;
  const stage = lane.built ? undefined : (loop?.stage ?? phase.writer ?? fallback);
  const commit = stage ? undefined : (lane.built ?? lane.tip);
  const author = commit === lane.tip ? (commit === lane.given ? "person" : "nobody") : "agent";
  const changes = stage !== undefined || lane.built !== undefined;
  return lease(state, {
    kind: "change",
    lane: lane.lane,
    title,
    counts: loop?.counts,
    feedback: lane.feedback,
    phase: phase.index,
    last: later.length === 0,
    duty: phase.duty,
    from: author === "person" ? sinceOf(lane) : lane.tip,
    since: sinceOf(lane),
    build: stage && buildOf(state, lane, phase, stage, loop?.counts),
    commit,
    author,
    prove: changes,
    reviews: reviewsOf(state, lane, phase, changes, later.length === 0),
  });
}

/** A finished lane is merged with what landed meanwhile, and that merge is proved. Unchanged work is not reviewed twice. */
function joinStep(state: State, lane: Lane): Step {
  const joining = [...state.lanes.values()].some(({ finished, lease }) => finished && lease !== undefined);
  if (joining || state.head !== state.proved) return idle;
  if (lane.merge?.onto !== state.proved) return { do: "merge", lane: lane.lane, onto: state.proved, other: lane.tip };
  const { commit } = lane.merge;
  const order: ChangeOrder = {
    kind: "change",
    lane: lane.lane,
    title: `${lane.work.title} (merge)`,
    feedback: [],
    phase: lane.phase,
    last: true,
    duty: "code",
    from: commit,
    since: commit,
    commit,
    author: "nobody",
    prove: true,
    reviews: [],
  };
  return lease(state, order);
}

export function nextInLane(route: Route, state: State, lane: Lane): Step {
  const { lane: id, base, cause, work } = lane;
  const held = holdUp(lane, id, work.title);
  if (held) return held;
  if (base && !state.suites.has(base)) {
    return lease(state, {
      kind: "baseline",
      lane: id,
      title: `The suite on ${short(base)}`,
      feedback: [],
      commit: base,
    });
  }
  if (lane.finished) return joinStep(state, lane);
  if (cause === "update" && base && !lane.merge) return { do: "merge", lane: id, onto: lane.start, other: base };
  return changeStep(route, state, lane);
}
