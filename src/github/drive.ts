import { wake, type Woken } from "../driver/wake.js";
import type { Work } from "../pipeline/approved.js";
import { replay } from "../pipeline/replay.js";
import type { Move } from "../pipeline/transition.js";
import { narrate } from "../views/narrate.js";
import { actsOn } from "./acts.js";
import { beginPieces, receivePieces, splitter } from "./campaign.js";
import { hearPeople, triggersFor } from "./hear.js";
import { stepLabel } from "./issue-page.js";
import { locate, referralIn } from "./locate.js";
import { endDeadLeases, pauseIfTold, watchPulls, watchQueue } from "./observe.js";
import { comfort, publish } from "./publish.js";
import { waitsFor } from "./records.js";
import { dispatch, holderOf, numberOf, type Host, type Site } from "./site.js";
import { readOpenIssues } from "./snapshot.js";

export interface Driven {
  site: Site;
  woken: Woken;
}

/** The open job leases a round to its own run. The close job ends that round, and leaves the next to a new run. */
export type Purpose =
  { job: "open" } | { job: "close"; closing?: (site: Site) => Promise<Extract<Move, { type: "close" }>> };

async function wakeOthers(site: Site, { sealed: { record }, first, due }: Woken, begun: Work[]): Promise<void> {
  const state = replay(record);
  if (!state) return;
  if (due?.do === "lease") await dispatch(site, site.issue.number);
  if (state.pieces.size > 0 && due?.do === "idle") await beginPieces(site, state, begun);

  const letsGo = (state.delivered ?? state.paused) !== undefined && record.entries.length > first;
  const { campaign } = state.approved;
  if (letsGo && campaign) await dispatch(site, numberOf(campaign.issue));
  if (!letsGo || campaign) return;
  await comfort(site, "The turn of the waiting issues", async () => {
    for (const { number } of await readOpenIssues(site.tracker, [stepLabel("queued")])) await dispatch(site, number);
  });
}

/** One wake-up for one issue, whatever the event was. */
export async function drive(host: Host, number: number, purpose: Purpose): Promise<Driven> {
  const { site, sealed } = await locate(host, number);
  const triggers = await triggersFor(site, replay(sealed.record));
  const close = purpose.job === "close" ? await purpose.closing?.(site) : undefined;
  let begun: Work[] = [];

  const woken = await wake({
    repository: site.repository,
    now: () => new Date().toISOString(),
    known: sealed,
    lease: purpose.job === "open" ? { holder: holderOf(host), most: 1 } : undefined,
    split: splitter(site),
    waitsFor: (record) => waitsFor(site, record),
    observe: async (draft) => {
      await endDeadLeases(site, draft, close?.lease);
      await hearPeople(site, draft, triggers);
      const refusal = close && draft.attempt(close);
      if (refusal) host.log(refusal);
      await watchPulls(site, draft);
      pauseIfTold(site, draft);
      await watchQueue(site, draft);
      begun = await receivePieces(site, draft);
    },
  });
  for (const { text } of narrate(woken.sealed.record, woken.first)) host.log(text);
  if (referralIn(woken.sealed.record)) return drive(host, number, purpose);

  // A round is leased by now, and a failure here must not strand it.
  const merged = await publish(site, woken, actsOn(site.issue, site.pulls, triggers)).catch((error: unknown) => {
    if (woken.leased.length === 0 && woken.due?.do !== "lease") throw error;
    host.log(`The pull request was not brought up to date: ${(error as Error).message}`);
    return false;
  });
  await wakeOthers(site, woken, begun);
  // A merge by GITHUB_TOKEN starts no run, so this one goes on to delivery.
  return merged ? drive(host, number, { job: "close" }) : { site, woken };
}
