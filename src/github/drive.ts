import { wake, type Woken } from "../driver/wake.js";
import { messageOf } from "../outcome.js";
import { replay } from "../pipeline/replay/replay.js";
import type { Move } from "../pipeline/transition.js";
import { narrate } from "../views/narrate.js";
import { piecesInNeed, receivePieces, splitter, type Piece } from "./campaign.js";
import { throughServerErrors } from "./client/api.js";
import { holderOf, locate, referralIn, type Host, type Site } from "./context.js";
import { hearPeople, triggersFor } from "./inbound/commands.js";
import { endDeadLeases, isBehind, pauseIfTold, watchDelivery, watchQueue } from "./inbound/observe.js";
import { comfort } from "./outbound/best-effort.js";
import { showOnIssue, showTrouble } from "./outbound/issue.js";
import { outputsOf } from "./outbound/job-outputs.js";
import { wakeOthers } from "./outbound/next-runs.js";
import { showOnTarget } from "./outbound/pull-request.js";
import { readRecords, waitsFor } from "./records.js";

export interface Driven {
  site: Site;
  woken: Woken;
}

interface Decided extends Driven {
  triggers: string[];
  pieces: Piece[];
}

/** The open job leases a round to its own run. The close job ends that round, and leaves the next to a new run. */
export type Purpose =
  { job: "open" } | { job: "close"; closing?: (site: Site) => Promise<Extract<Move, { type: "close" }>> };

/** Reads the facts, and seals what follows from them. */
async function decide(host: Host, number: number, purpose: Purpose): Promise<Decided> {
  const { site, sealed } = await locate(host, number);
  const triggers = await triggersFor(site, replay(sealed.record));
  const close = purpose.job === "close" ? await purpose.closing?.(site) : undefined;
  let pieces: Piece[] = [];

  const woken = await wake({
    repository: site.repository,
    now: () => new Date().toISOString(),
    known: sealed,
    lease: purpose.job === "open" ? { holder: holderOf(host.run), most: 1 } : undefined,
    split: splitter(site),
    waitsFor: async (record) => waitsFor(record, await readRecords(site.store, site.repository.refs)),
    isBehind: (state) => isBehind(site, state),
    // What pauses once comes before people's commands, which may lift it. Commands come before the round's result,
    // so that an answer or an approval is never taken for one to something that its author has not seen.
    observe: async (draft) => {
      await endDeadLeases(site, draft, close?.lease);
      await watchDelivery(site, draft);
      await hearPeople(site, draft, triggers);
      const refusal = close && draft.attempt(close);
      if (refusal) host.log(refusal);
      pauseIfTold(site, draft);
      await watchQueue(site, draft);
      pieces = await receivePieces(site, draft);
    },
  });
  for (const { text } of narrate(woken.sealed.record, woken.first)) host.log(text);
  return referralIn(woken.sealed.record) ? decide(host, number, purpose) : { site, woken, triggers, pieces };
}

/** Once a round is leased nothing here throws, since that would strand it. */
async function wakeUp(host: Host, number: number, purpose: Purpose, hasMerged = false): Promise<Driven> {
  const { site, woken, triggers, pieces } = await throughServerErrors(() => decide(host, number, purpose));
  const { pull, notice, merged } = await showOnTarget(site, woken);
  // A merge by GITHUB_TOKEN starts no run, so this one goes on to delivery.
  if (merged && !hasMerged) return wakeUp(host, number, { job: "close" }, true);

  const notices = [...(notice ? [notice] : []), ...piecesInNeed(pieces)];
  if (merged) notices.push("GitHub does not show the merge yet. The next sweep looks again.");
  await wakeOthers(site, woken, pieces).catch((error: unknown) => {
    notices.push(
      `The next run did not start (${messageOf(error)}). ` +
        "The workflow must be enabled, take `workflow_dispatch` with an input `issue`, and have `actions: write`.",
    );
  });
  for (const each of notices) host.log(each);
  await showOnIssue(site, woken, { triggers, pull, notices });
  return { site, woken };
}

/** One wake-up for one issue, whatever the event was. `outputs` tell the workflow of a round that it leased. */
export async function drive(
  host: Host,
  number: number,
  purpose: Purpose,
): Promise<Driven & { outputs: Record<string, string> }> {
  try {
    const driven = await wakeUp(host, number, purpose);
    return { ...driven, outputs: await outputsOf(driven.site, driven.woken) };
  } catch (error) {
    await comfort(host, "Saying so on the issue", () => showTrouble(host, number, error));
    throw error;
  }
}
