import { messageOf } from "../../outcome.js";
import { retryOnServerError } from "../client/api.js";
import { refreshIssue, type DriverContext, type IssueContext } from "../context.js";

/** Logs a failure and goes on. For what must never block the work, such as a comment or a label. */
export async function bestEffort(
  { log }: Pick<DriverContext, "log">,
  what: string,
  work: () => Promise<unknown>,
): Promise<void> {
  await work().catch((error: unknown) => log(`${what} failed: ${messageOf(error)}`));
}

/** Retries after a server error. The failed request may have arrived, so the issue is read again first. */
export const retryAfterRefresh = <Value>(context: IssueContext, work: () => Promise<Value>): Promise<Value> =>
  retryOnServerError(async (isRepeat) => {
    if (isRepeat) await refreshIssue(context);
    return work();
  });
