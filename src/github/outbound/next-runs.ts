import type { WakeResult } from "../../driver/wake.js";
import { replay } from "../../pipeline/replay/replay.js";
import { hasBegun, type State } from "../../pipeline/replay/state.js";
import { beginPieces, waitsForPerson, type Piece } from "../campaign.js";
import { readOpenIssues } from "../client/queries.js";
import { dispatch, issueNumberOf, type IssueContext } from "../context.js";
import { reviveSweep } from "../sweep/schedule.js";
import { bestEffort } from "./best-effort.js";
import { stepLabel } from "./step-label.js";

/** An issue holds no files once it is delivered or paused, nor while it is stopped before its first unit. */
function holdsNoFiles(state: State, { due }: WakeResult): boolean {
  const isStopped = due?.do === "halt" && due.halt.remedy !== "none";
  return Boolean(state.delivered ?? state.paused) || (isStopped && !hasBegun(state));
}

/** Starts the runs that this wake-up has made due for other issues: its pieces, its campaign, queued issues. */
export async function dispatchNextRuns(
  context: IssueContext,
  woken: WakeResult,
  pieces: readonly Piece[],
): Promise<void> {
  const {
    sealed: { record },
    entriesBefore,
    due,
  } = woken;
  const state = replay(record);
  if (!state) return;
  if (state.pieces.size > 0 && due?.do === "idle") await beginPieces(context, state, pieces);
  const added = record.entries.slice(entriesBefore).map(({ type }) => type);
  if (added.includes("frozen")) await bestEffort(context, "Enabling the sweep", () => reviveSweep(context.tracker));
  if (added.every((type) => type === "declined")) return;

  const { campaign } = state.approved;
  if (campaign) {
    const before = { ...record, entries: record.entries.slice(0, entriesBefore) };
    if (state.delivered || waitsForPerson(record) !== waitsForPerson(before))
      await dispatch(context, issueNumberOf(campaign.issue));
  } else if (holdsNoFiles(state, woken)) {
    await bestEffort(context, "Waking the issues in line", async () => {
      const queued = await readOpenIssues(context.tracker, [stepLabel("queued")]);
      for (const { number } of queued) if (number !== context.issue.number) await dispatch(context, number);
    });
  }
}
