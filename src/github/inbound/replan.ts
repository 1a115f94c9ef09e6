import { describeRewind } from "../../git/rewind.js";
import { MustWait } from "../../outcome.js";
import type { IssueRecord } from "../../pipeline/record/record.js";
import { replay, stateOf } from "../../pipeline/replay/replay.js";
import { transition, type Move } from "../../pipeline/transition.js";
import { short } from "../../text/plain.js";
import type { IssueContext } from "../context.js";
import type { UserAction } from "./user-actions.js";

/**
 * Throws with the list of the commits that a freeze would take off the branch, unless the command names their range.
 * A commit that is pushed after the list was shown changes the range, and so is listed before it goes.
 */
export async function confirmRewind(
  { store, repository }: IssueContext,
  action: UserAction,
  record: IssueRecord,
  freeze: Move,
): Promise<void> {
  const before = replay(record);
  if (!before) return;
  const after = stateOf(transition(record, freeze, action.at));
  const range = `${short(after.head)}..${short(before.head)}`;
  if (after.head === before.head || (action.what === "comment" && action.text.startsWith(range))) return;

  await repository.refs.fetch([before.head, after.head, ...before.bases], "shared");
  const rewind = await describeRewind(store.git, before, after);
  if (!rewind) return;
  throw new MustWait(
    `Nothing has changed yet. To go on without these commits, comment \`/slicegate replan ${range}\`. ${rewind}`,
  );
}
