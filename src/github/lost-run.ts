import type { IssueRecord } from "../pipeline/record/record.js";
import { stateOf } from "../pipeline/replay/replay.js";
import { attemptsOf } from "../pipeline/replay/state.js";
import type { Api } from "./api.js";
import { runOf } from "./site.js";

/** The address of the latest run that lost a round, until that round has been made good. */
export function lostRunUrl({ url }: Api, record: IssueRecord): string | undefined {
  const state = stateOf(record);
  const lost = record.entries.findLast(
    (entry, index) => entry.type === "leased" && !state.leases.has(index) && attemptsOf(state, entry.order.lane)?.lost,
  );
  const run = lost?.type === "leased" ? runOf(lost.holder) : undefined;
  return run && `${url}/actions/runs/${run.id}/attempts/${run.attempt}`;
}
