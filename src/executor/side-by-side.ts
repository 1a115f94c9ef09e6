// Tests that share a port or a database can fail each other, which would count as noticing the edit. So a probe
// that fails beside another is run again alone. That pays only where most pass: for edits that a narrower probe missed.
import type { RunRequest } from "../floors/types.js";
import { passes, type RawResult } from "./results.js";

export type RunOne = (request: RunRequest) => Promise<RawResult>;

const SPOILT = "The tests fail without any edit too, since two runs of them at once changed something that they share.";

/** `lanes` each run one request at a time. The results are in the order of `batch`. */
export async function sideBySide(
  batch: readonly RunRequest[],
  lanes: readonly RunOne[],
): Promise<{ results: RawResult[]; collided: boolean }> {
  const results: RawResult[] = [];
  const queue = batch.entries();
  const work = async (run: RunOne): Promise<void> => {
    for (const [at, request] of queue) results[at] = await run(request);
  };
  for (const lane of await Promise.allSettled(lanes.map(work))) if (lane.status === "rejected") throw lane.reason;

  const alone = lanes[0]!;
  const failed = [...batch.entries()].filter(([at]) => !passes(results[at]!));
  if (failed.length === 0) return { results, collided: false };
  if (!passes(await alone({ ...failed[0]![1], tree: undefined }))) {
    for (const [at] of failed)
      for (const run of results[at]!.suites ?? []) Object.assign(run, { reports: [], ended: undefined, fault: SPOILT });
    return { results, collided: true };
  }
  for (const [at, request] of failed) results[at] = await alone(request);
  const collided = failed.some(([at]) => passes(results[at]!));
  // One that passed may then have talked to another's server.
  for (const [at, request] of collided ? batch.entries() : [])
    if (!failed.some(([other]) => other === at)) results[at] = await alone(request);
  return { results, collided };
}
