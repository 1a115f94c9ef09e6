import { objects, type Verdict } from "../../floors/review.js";
import type { Route } from "../config/route.js";
import { builtInStages, standardReviews, type Stage } from "../config/stage.js";
import { assign, type Build, type ChangeOrder, type Review } from "../record/order.js";
import { unitsOf, type Lane, type State } from "../replay/state.js";
import { answersReview, fixCounter, fixerOf, type Cap, type LanePhase } from "./phases.js";
import { pathsOf } from "./work.js";

const MAX_JUNIOR_FIXES = 2;
const SIMPLE_UNIT = { files: 3, chars: 3000 };

function isSimple(state: State, lane: Lane): boolean {
  const units = unitsOf(state, lane.work);
  const files = new Set(units.flatMap(pathsOf)).size;
  const chars = units.reduce((sum, { text }) => sum + text.length, 0);
  return files > 0 && files <= SIMPLE_UNIT.files && chars <= SIMPLE_UNIT.chars && !lane.disputed && !lane.asked;
}

/** Where the lane's own difference begins. */
const sinceOf = (lane: Lane): string => (lane.follows ? lane.start : (lane.base ?? lane.start));

function reviewsOf(route: Route, state: State, lane: Lane, phase: LanePhase, changes: boolean): Review[] {
  const review = (stage: Stage, when?: Review["when"]): Review => ({
    ...assign(stage),
    from: stage.scope === "branch" ? state.base : sinceOf(lane),
    paths: stage.paths,
    when,
  });
  const { tdd_review, reviewer, conventions_review } = builtInStages;
  const listed = phase.loops.flatMap(({ reviews }) => reviews);
  const reviews = [...(changes ? standardReviews(phase.duty) : []), ...listed].map((stage) => review(stage));

  if (phase.duty === "code" && changes && lane.work.tests === "none") reviews.push(review(tdd_review, "locked"));
  const ofCode = route.unit.slice(1).flatMap(({ loops }) => loops.flatMap((loop) => loop.reviews));
  // What a stage of the branch writes gets the reviews that a unit's code gets.
  if (lane.cause === "stages" && changes) reviews.push(...ofCode.map((stage) => review(stage)));
  // With no code round to follow, the code reviews read whatever this round changes besides tests.
  if (!lane.work.code)
    reviews.push(...[reviewer, ...ofCode].map((stage) => review(stage, stage.paths ? undefined : "unlocked")));
  const hasConventions = Object.keys(state.approved.rules.conventions).length > 0;
  return reviews.filter(
    ({ stage }, index) =>
      reviews.findIndex((each) => each.stage === stage) === index &&
      (hasConventions || stage !== conventions_review.name),
  );
}

function buildOf(state: State, lane: Lane, phase: LanePhase, stage: Stage, counts?: string): Build {
  const mayBeJunior = counts === undefined && lane.role !== "builder" && state.approved.rules.agents.junior;
  const junior = mayBeJunior && isSimple(state, lane) ? phase.junior : undefined;
  const role = junior ? "junior" : "builder";
  const counter = fixCounter(phase.index);
  const used = answersReview(counts) ? 0 : (lane.used[counter] ?? 0) + (counts === counter ? 1 : 0);
  const max = Math.min(junior ? MAX_JUNIOR_FIXES : Infinity, (phase.fix?.max ?? 0) - used);
  const { merge, base } = lane;
  return {
    ...assign(junior ?? stage, role),
    start: lane.draft ?? lane.tip,
    carry: lane.draft ? undefined : phase.duty === "code" ? lane.carry : lane.carriedTests,
    parents: merge?.conflicts.length && base && lane.tip === merge.commit ? [merge.onto, base] : [lane.tip],
    fix: phase.fix && max > 0 ? { ...assign(phase.fix.stage, role), max } : undefined,
  };
}

export const roundTitle = ({ work }: Lane, { index, writer, duty }: LanePhase): string =>
  `${work.title} (${(index > 1 ? writer?.name : undefined) ?? duty})`;

/** The next round of the first of `phases`. `cap` is the loop that it counts against, after a refusal. */
export function changeOrder(route: Route, state: State, lane: Lane, phases: LanePhase[], cap?: Cap): ChangeOrder {
  const phase = phases[0]!;
  const fallback = lane.feedback.length > 0 || lane.asked ? builtInStages.senior_engineer : undefined;
  const stage = lane.built ? undefined : (cap?.stage ?? fixerOf(lane, phase) ?? phase.writer ?? fallback);
  const commit = stage ? undefined : (lane.built ?? lane.tip);
  const author = commit === lane.tip ? (commit === lane.given ? "person" : "nobody") : "agent";
  const changes = stage !== undefined || lane.built !== undefined;
  const reviews = reviewsOf(route, state, lane, phase, changes);
  // A commit that is judged again, as after `allow`, keeps the approvals that it has.
  const approvalOf = (review: Review): Verdict | undefined =>
    lane.verdictsOnDraft?.find(
      (each) => each.commit === commit && each.stage === review.stage && each.from === review.from && !objects(each),
    );
  const approvals = reviews.flatMap((review) => approvalOf(review) ?? []);
  return {
    kind: "change",
    lane: lane.lane,
    title: roundTitle(lane, phase),
    counts: cap?.counts,
    feedback: lane.feedback,
    phase: phase.index,
    last: phases.length === 1,
    duty: phase.duty,
    from: author === "person" ? sinceOf(lane) : lane.tip,
    since: sinceOf(lane),
    build: stage && buildOf(state, lane, phase, stage, cap?.counts),
    commit,
    author,
    prove: changes,
    reviews: reviews.filter((review) => !approvalOf(review)),
    approvals: approvals.length > 0 ? approvals : undefined,
  };
}

/** The proof of a finished lane's merge. Unchanged work is not reviewed twice. */
export const joinOrder = ({ lane, work, phase }: Lane, commit: string): ChangeOrder => ({
  kind: "change",
  lane,
  title: `${work.title} (merge)`,
  feedback: [],
  phase,
  last: true,
  duty: "code",
  from: commit,
  since: commit,
  commit,
  author: "nobody",
  prove: true,
  reviews: [],
});
