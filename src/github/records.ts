import { BRANCHES, branchOf } from "../driver/git-repository.js";
import type { Sealed } from "../driver/repository.js";
import { readSeal } from "../git/ledger.js";
import { branchRef, recordRef, RECORDS, type Refs } from "../git/refs.js";
import type { Store } from "../git/store.js";
import { emptyRecord } from "../pipeline/record/record.js";

export type Records = Map<string, Sealed>;

/** Many records in one fetch, and with no request to the API. One that cannot be read comes back empty. */
export async function readRecords(store: Store, refs: Refs, keys?: readonly string[]): Promise<Records> {
  const records: Records = new Map();
  if (keys?.length === 0) return records;
  const found = await refs.list([RECORDS, branchRef(BRANCHES)]);
  const stored = [...found.keys()].filter((ref) => ref.startsWith(RECORDS)).map((ref) => ref.slice(RECORDS.length));
  const wanted = stored.filter((key) => keys?.includes(key) ?? true);
  await refs.fetch(wanted.map((key) => found.get(recordRef(key))!));
  for (const key of wanted) {
    const seal = found.get(recordRef(key));
    const record = await readSeal(store, key, seal).catch(() => emptyRecord(key));
    records.set(key, { record, seal, branchHead: found.get(branchRef(branchOf(key))) });
  }
  return records;
}
