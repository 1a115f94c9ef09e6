import type { WakeResult } from "../../driver/wake.js";
import { dueIn } from "../../pipeline/next/next.js";
import { transition } from "../../pipeline/transition.js";
import { httpStatusOf } from "../client/api.js";
import { dispatch, targetsOtherRepository, type IssueContext } from "../context.js";
import { holderOf } from "../holder.js";
import { bookingOf } from "./job-outputs.js";

/**
 * Starts a run for the round that is due, and leases the round to it, which spares that run its open job. The run comes
 * first: a lease then always names a run that GitHub can be asked about, and a lost dispatch strands nothing.
 */
export async function startNextRound(context: IssueContext, woken: WakeResult, mayBook: boolean): Promise<WakeResult> {
  const { issue, repository } = context;
  const { sealed, due } = woken;
  if (due?.do !== "lease") return woken;
  const startWithOpenJob = (): Promise<undefined> => dispatch(context, issue.number).then(() => undefined);
  // The jobs cannot read another repository, so their own open job must hand them its commits.
  if (!mayBook || targetsOtherRepository(context)) {
    await startWithOpenJob();
    return woken;
  }

  const booking = await bookingOf(context, sealed.record, sealed.record.entries.length, due.order);
  const id = await dispatch(context, issue.number, JSON.stringify(booking)).catch((error: unknown) => {
    // A workflow of the user's own may have no input `ticket`.
    if (httpStatusOf(error) === 422) return startWithOpenJob();
    throw error;
  });
  if (id === undefined) return woken;

  const lease = { type: "lease", holder: holderOf({ id, attempt: 1 }) } as const;
  const leased = await repository.seal(sealed, transition(sealed.record, lease, new Date().toISOString()));
  // Another writer came first. The new run finds no lease, and its close job reads the record again.
  if (!leased) return woken;
  const after = dueIn(leased.record);
  if (after.do !== "idle") await startWithOpenJob();
  return { ...woken, sealed: leased, due: after };
}
