import picomatch from "picomatch";
import { changesLocked } from "../../floors/lock/index.js";
import type { ReviewsGiven } from "../../floors/review.js";
import type { Diff } from "../../floors/types.js";
import type { ChangeOrder, Review } from "../record/order.js";
import { authorsOf, laneOf, type State } from "../replay/state.js";
import type { Evidence } from "./evidence.js";

/** The order's reviews that this commit calls for. `pathsSince` lists what differs from a review's `from`. */
export function reviewsDue(order: ChangeOrder, diff: Diff, pathsSince: Readonly<Record<string, string[]>>): Review[] {
  const wholly = new Set(diff.locks.filter(({ part }) => !part).map(({ path }) => path));
  return order.reviews.filter(({ stage, from, when, paths }) => {
    // That a unit needs no change is a claim too, and the one thing to review in an empty diff.
    if (from === diff.head) return stage === "reviewer" && !when && order.author === "agent";
    if (when === "locked") return changesLocked(diff);
    if (when === "unlocked") return diff.files.some(({ path }) => !wholly.has(path));
    const isWatched = paths && picomatch(paths, { dot: true });
    return !isWatched || (pathsSince[from]?.some((path) => isWatched(path)) ?? true);
  });
}

/** The reviews that were due, what they said, and who wrote what they read. */
export function reviewsGiven(state: State, order: ChangeOrder, diff: Diff, evidence: Evidence): ReviewsGiven {
  const lane = laneOf(state, order);
  const { approvals = [] } = order;
  const asked = reviewsDue(order, diff, evidence.pathsSince);
  const due = [...approvals, ...asked];
  const coversOthers = due.some(({ from }) => from !== lane.start) || lane.cause === "push";
  return {
    due,
    verdicts: [
      ...approvals,
      ...evidence.verdicts.filter((verdict) => asked.some(({ stage }) => stage === verdict.stage)),
    ],
    authors: [
      ...evidence.calls.filter(({ role }) => role !== "reviewer").map(({ family }) => family),
      ...(lane.unknownAuthor ? [undefined] : []),
      ...lane.authors,
      ...(coversOthers ? authorsOf(state) : []),
    ],
    allowSameFamily: state.approved.rules.allowSameFamily,
  };
}
