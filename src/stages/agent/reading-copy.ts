import { steersAgents } from "../../agents/steering.js";
import type { Job } from "../round.js";

/** A throwaway copy of a commit, without the files by which a branch could instruct or configure its reader. */
export function withReadingCopy<Value>(
  { round: { store }, workshop }: Job,
  commit: string,
  read: (cwd: string) => Promise<Value>,
): Promise<Value> {
  return workshop.withCheckout("review", async (checkout) => {
    const steering = (await store.tree(commit).paths()).filter(steersAgents);
    await checkout.reset(await store.without(commit, steering), commit);
    return read(checkout.dir);
  });
}
