export interface RefUpdate {
  ref: string;
  /** Undefined for a ref that must not exist yet. */
  from: string | undefined;
  to: string;
}

/** Where records and branches live: the user's repository, or GitHub. */
export interface Refs {
  /** The refs that are named, or lie under a name that ends in `/`. */
  list(names: readonly string[]): Promise<Map<string, string>>;
  /** Brings commits into the store: alone, with their history back to where they meet, or with all of it. */
  fetch(commits: readonly string[], history?: "shared" | "all"): Promise<void>;
  /** All or nothing. False if a ref was not at its `from`. */
  swap(updates: readonly RefUpdate[]): Promise<boolean>;
}

export const HEADS = "refs/heads/";
export const branchRef = (branch: string): string => `${HEADS}${branch}`;
export const RECORDS = "refs/slicegate/";
export const recordRef = (issue: string): string => `${RECORDS}${issue}`;

export const parseRefs = (listing: string): Map<string, string> =>
  new Map(Array.from(listing.matchAll(/^(\w+)\s(.+)$/gm), ([, hash, ref]) => [ref!, hash!]));

export async function hasMoved(refs: Refs, updates: readonly RefUpdate[]): Promise<boolean> {
  const now = await refs.list(updates.map(({ ref }) => ref));
  return updates.some(({ ref, from }) => now.get(ref) !== from);
}
