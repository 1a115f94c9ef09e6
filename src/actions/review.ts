import { describeFinding, objects } from "../floors/review.js";
import { pass, refuse, SetupError } from "../outcome.js";
import type { Review } from "../pipeline/record/order.js";
import { redactSecrets } from "../secrets/secrets.js";
import { commitToJudge } from "../stages/gather.js";
import { review } from "../stages/review/review.js";
import { fetchWork, inSandbox, ticketedRound } from "./job.js";
import type { ActionAnswer } from "./report.js";
import { withStore } from "./with-store.js";

/** The two review actions differ only in which of the round's reviews they take. */
function runReviews(name: string, isWanted: (review: Review) => boolean): Promise<ActionAnswer> {
  return withStore(async (store) => {
    const ticketed = await ticketedRound(store);
    const { round } = ticketed;
    const { order } = round;
    if (order.kind !== "change" || !order.reviews.some(isWanted)) return pass;
    const built = await fetchWork(ticketed);
    const commit = commitToJudge(round, built);
    if (!commit)
      throw new SetupError("There is no commit to review. Pass the build job's `receipt` as the input `build`.");
    if (!(await round.reviewsDue(commit)).some(isWanted)) return pass;

    return inSandbox(name, round, async (job) => {
      const output = await review(job, commit, built, isWanted);
      const against = output.verdicts.filter(objects);
      const reason = await redactSecrets(
        ["The reviewer rejects it.", ...against.flatMap(({ findings }) => findings.map(describeFinding))].join("\n"),
      );
      return { output, result: output.stop ?? (against.length > 0 ? refuse(reason) : pass) };
    });
  });
}

export const reviewTests = (): Promise<ActionAnswer> =>
  runReviews("tests-review", ({ duty }) => duty === "review-tests");
export const reviewCode = (): Promise<ActionAnswer> => runReviews("code-review", ({ duty }) => duty !== "review-tests");
