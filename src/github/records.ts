import type { Sealed } from "../driver/world.js";
import { BRANCHES, branchOf } from "../driver/git-repository.js";
import { readSeal } from "../git/ledger.js";
import { branchRef, recordRef, RECORDS, type Refs } from "../git/refs.js";
import type { Store } from "../git/store.js";
import type { IssueRecord } from "../pipeline/record.js";
import { replay } from "../pipeline/replay.js";
import { turnBefore } from "../pipeline/turns.js";
import { numberOf, type Site } from "./site.js";

/** Many records in one fetch, and with no request to the API. One that cannot be read is left out. */
export async function readRecords(store: Store, refs: Refs, keys?: readonly string[]): Promise<Map<string, Sealed>> {
  const found = await refs.list([RECORDS, branchRef(BRANCHES)]);
  const stored = [...found.keys()].filter((ref) => ref.startsWith(RECORDS)).map((ref) => ref.slice(RECORDS.length));
  const wanted = stored.filter((key) => keys?.includes(key) ?? true);
  await refs.fetch(wanted.map((key) => found.get(recordRef(key))!));
  const records = new Map<string, Sealed>();
  for (const key of wanted) {
    const seal = found.get(recordRef(key));
    const record = await readSeal(store, key, seal).catch(() => undefined);
    if (record) records.set(key, { record, seal, branchHead: found.get(branchRef(branchOf(key))) });
  }
  return records;
}

/** Says which issue has its turn at this one's files, if one does. */
export async function waitsFor({ store, repository }: Site, own: IssueRecord): Promise<string | undefined> {
  if (replay(own)?.approved.campaign) return undefined;
  const others = [...(await readRecords(store, repository.refs)).values()].map(({ record }) => record);
  // A record from a laptop has no issue to close, so it would hold its files until it was abandoned.
  const turn = turnBefore(
    own,
    others.filter((record) => replay(record)?.approved.label),
    Date.now(),
  );
  return (
    turn &&
    `Issue ${numberOf(turn.issue)} has its turn at ${turn.files}, so this one waits until that is delivered or paused.`
  );
}
