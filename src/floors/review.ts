import picomatch from "picomatch";
import { escalate, type Stopped } from "../outcome.js";
import type { ChangeOrder, Review } from "../pipeline/record/order.js";
import type { Failure, ReviewFinding, Verdict } from "../pipeline/record/results.js";
import { short } from "../text/plain.js";
import { changesLocked } from "./lock/index.js";
import { failing, type Diff } from "./types.js";

/** The order's reviews that this commit calls for. `pathsSince` lists what differs from a review's `from`. */
export function reviewsDue(order: ChangeOrder, diff: Diff, pathsSince: Readonly<Record<string, string[]>>): Review[] {
  const wholly = new Set(diff.locks.filter(({ part }) => !part).map(({ path }) => path));
  return order.reviews.filter(({ stage, from, when, paths }) => {
    // That a unit needs no change is a claim too, and the one thing to review in an empty diff.
    if (from === diff.commit) return stage === "reviewer" && !when && order.author === "agent";
    if (when === "locked") return changesLocked(diff);
    if (when === "unlocked") return diff.changes.some(({ path }) => !wholly.has(path));
    const isWatched = paths && picomatch(paths, { dot: true });
    return !isWatched || (pathsSince[from]?.some((path) => isWatched(path)) ?? true);
  });
}

export const describeFinding = ({ path, line, message }: ReviewFinding): string =>
  path ? `${path}${line ? `:${line}` : ""}: ${message}` : message;

interface Reviewed {
  failures: Failure[];
  /** Set where the floor cannot tell. */
  doubt?: Stopped;
  sameFamily: boolean;
}

export function review(
  due: readonly Review[],
  commit: string,
  verdicts: readonly Verdict[],
  { authors, allowSameFamily }: { authors: readonly (string | undefined)[]; allowSameFamily: boolean },
): Reviewed {
  const failures: Failure[] = [];
  let sameFamily = false;
  const doubt = (reason: string): Reviewed => ({ failures, sameFamily, doubt: escalate(reason) });

  for (const { stage, from } of due) {
    const given = verdicts.find((each) => each.stage === stage && each.commit === commit && each.from === from);
    if (!given) return doubt(`${stage} gave no verdict on ${short(commit)}.`);
    if (!given.family || authors.includes(undefined)) {
      const whose = given.family ? "builder" : "reviewer";
      return doubt(`The ${whose}'s model family is unknown. Set agents.${whose}.family, or choose a known model.`);
    }
    sameFamily ||= authors.includes(given.family);
    if (sameFamily && !allowSameFamily) {
      return doubt(
        `The ${given.family} family both wrote and reviewed this change. Set agents.reviewer to another family.`,
      );
    }
    const blocking = given.findings.filter(({ severity }) => severity === "blocking");
    if (given.verdict === "approve" && blocking.length === 0) continue;
    const messages = (blocking.length > 0 ? blocking : given.findings).map(describeFinding);
    for (const message of messages.length > 0 ? messages : ["The reviewer rejects it, and gives no reason."]) {
      failures.push({ floor: "review", stage, message });
    }
  }
  return { failures, sameFamily };
}

/** Together the verdicts must lead from a base to the head. `reviewed` lists commits in the order of their approval. */
export function unreviewed(
  head: string,
  bases: ReadonlySet<string>,
  reviewed: ReadonlyMap<string, string[][]>,
): Failure[] {
  const covered = new Set(bases);
  for (const [commit, sources] of reviewed) {
    if (sources.some((parents) => parents.every((parent) => covered.has(parent)))) covered.add(commit);
  }
  return failing("review", covered.has(head) ? [] : [`The verdicts do not cover every change up to ${short(head)}.`]);
}
