import { messageOf } from "../../outcome.js";
import { throughServerErrors } from "../client/api.js";
import { refresh, type Host, type Site } from "../context.js";

/** A comment, a label or a summary never blocks work. */
export async function comfort({ log }: Pick<Host, "log">, what: string, show: () => Promise<unknown>): Promise<void> {
  await show().catch((error: unknown) => log(`${what} failed: ${messageOf(error)}`));
}

/** For work that compares before it writes. A request that failed may have arrived, so it reads before it repeats. */
export const persistently = <Value>(site: Site, show: () => Promise<Value>): Promise<Value> =>
  throughServerErrors(async (isRepeat) => {
    if (isRepeat) await refresh(site);
    return show();
  });
