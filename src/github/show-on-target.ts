import type { Woken } from "../driver/wake.js";
import { messageOf, SetupError } from "../outcome.js";
import { isProved } from "../pipeline/judge/assembled.js";
import { mergesItself } from "../pipeline/next/outside.js";
import { replay } from "../pipeline/replay/replay.js";
import { pictureOf, type Picture } from "../views/picture.js";
import { comfort, persistently } from "./comfort.js";
import { showFindings } from "./findings.js";
import { mergedPullOf, mergePull, openPullOf, showPull, showStatuses, type OpenPull } from "./pull-request.js";
import { isElsewhere, type Site } from "./site.js";

export interface OnTarget {
  pull?: OpenPull;
  /** What a person has to see to, although the work goes on. */
  notice?: string;
  /** The proved head is merged, and delivery is not on record yet. */
  merged?: boolean;
}

async function show(site: Site, { sealed: { record } }: Woken, picture: Picture): Promise<OnTarget> {
  const { target, tracker, issue, pulls } = site;
  const { state, due } = picture;
  const targetName = state.approved.target;
  await showStatuses(target, picture, `${tracker.url}/issues/${issue.number}`);
  if (mergedPullOf(pulls, state)) return { merged: due.do === "deliver" };
  const open = openPullOf(pulls, targetName);
  if (state.head === state.base || (state.paused && !open)) return { pull: open };

  const pull = await showPull(target, picture, open, `${isElsewhere(site) ? tracker.name : ""}#${issue.number}`);
  await comfort(site, "Showing a review's findings", () => showFindings(target, pull, record));
  if (pull.baseRefName !== targetName)
    return { pull, notice: `The pull request must go into ${targetName}. Change its base back.` };
  if (due.do !== "deliver" || !isProved(state) || !mergesItself(state)) return { pull };
  const notice = await mergePull(target, pull, due.commit);
  return { pull, notice, merged: !notice };
}

/** Brings the statuses and the pull request up to the record, and merges where that is due. It never throws. */
export async function showOnTarget(site: Site, woken: Woken): Promise<OnTarget> {
  const { sealed, first, leased, due } = woken;
  const state = replay(sealed.record);
  if (!state || !due) return {};
  if (state.delivered) return { pull: site.pulls.findLast((pull) => pull.state === "MERGED") };
  const open = openPullOf(site.pulls, state.approved.target);
  const hasOnlyLeased = leased.length > 0 && sealed.record.entries.length === first + leased.length;
  if (hasOnlyLeased && open) return { pull: open };

  const picture = { ...pictureOf(sealed.record), due };
  return persistently(site, () => show(site, woken, picture)).catch((error: unknown) => ({
    pull: open,
    notice:
      error instanceof SetupError
        ? error.message
        : `The pull request or its statuses are not up to date (${messageOf(error)}). The next sweep tries again.`,
  }));
}
