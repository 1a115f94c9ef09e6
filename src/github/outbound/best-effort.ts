import { messageOf } from "../../outcome.js";
import { retryOnServerError } from "../client/api.js";
import { refreshIssue, type DriverContext, type IssueContext } from "../context.js";

/** A comment, a label or a summary never blocks work. */
export async function bestEffort(
  { log }: Pick<DriverContext, "log">,
  what: string,
  work: () => Promise<unknown>,
): Promise<void> {
  await work().catch((error: unknown) => log(`${what} failed: ${messageOf(error)}`));
}

/** For work that compares before it writes. A request that failed may have arrived, so it reads before it repeats. */
export const retryAfterRefresh = <Value>(context: IssueContext, work: () => Promise<Value>): Promise<Value> =>
  retryOnServerError(async (isRepeat) => {
    if (isRepeat) await refreshIssue(context);
    return work();
  });
