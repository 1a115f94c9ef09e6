import type { Woken } from "../../driver/wake.js";
import { replay } from "../../pipeline/replay/replay.js";
import { hasBegun, type State } from "../../pipeline/replay/state.js";
import { beginPieces, waitsForPerson, type Piece } from "../campaign.js";
import { readOpenIssues } from "../client/queries.js";
import { dispatch, numberOf, type Site } from "../context.js";
import { comfort } from "./best-effort.js";
import { stepLabel } from "./step-label.js";

/** An issue holds no files once it is delivered or paused, nor while it is stopped before its first unit. */
function letsGo(state: State, { due }: Woken): boolean {
  const isStopped = due?.do === "halt" && due.halt.remedy !== "none";
  return Boolean(state.delivered ?? state.paused) || (isStopped && !hasBegun(state));
}

/** Starts the runs that this wake-up has made due: the issue's next round, its pieces, its campaign, those in line. */
export async function wakeOthers(site: Site, woken: Woken, pieces: readonly Piece[]): Promise<void> {
  const {
    sealed: { record },
    first,
    due,
  } = woken;
  const state = replay(record);
  if (!state) return;
  if (due?.do === "lease") await dispatch(site, site.issue.number);
  if (state.pieces.size > 0 && due?.do === "idle") await beginPieces(site, state, pieces);
  if (record.entries.slice(first).every(({ type }) => type === "declined")) return;

  const { campaign } = state.approved;
  if (campaign) {
    const before = { ...record, entries: record.entries.slice(0, first) };
    if (state.delivered || waitsForPerson(record) !== waitsForPerson(before))
      await dispatch(site, numberOf(campaign.issue));
  } else if (letsGo(state, woken)) {
    await comfort(site, "Waking the issues in line", async () => {
      const queued = await readOpenIssues(site.tracker, [stepLabel("queued")]);
      for (const { number } of queued) if (number !== site.issue.number) await dispatch(site, number);
    });
  }
}
