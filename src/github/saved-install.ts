// The base's install passes to later jobs as an artifact. Any job can upload one, so they take only the one that a ref
// names with its digest. Only a job with the write token can move that ref.
import { z } from "zod";
import type { Refs } from "../git/refs.js";
import type { Round } from "../stages/round.js";
import { jsonOf } from "../text/json.js";

const savedSchema = z.object({ run: z.int(), receipt: z.string() });
type SavedInstall = z.infer<typeof savedSchema>;

/** One for each repository that issues target, which bounds the storage that installs take. */
const refOf = ({ state }: Round): string =>
  `refs/slicegate-installs/${state.approved.repository?.replace(/\W+/g, "-") ?? "own"}`;

/** True if the round runs only code of the target branch. The base of a campaign's piece holds agents' work. */
export const savesInstall = ({ order, state }: Round): boolean =>
  order.kind === "baseline" && order.lane === "baseline" && !state.approved.campaign;

/** The ref for this round's repository, and what it holds, if anything. */
export async function savedInstall(
  round: Round,
  refs: Refs,
): Promise<{ ref: string; commit?: string; saved?: SavedInstall }> {
  const ref = refOf(round);
  const commit = (await refs.list([ref])).get(ref);
  if (!commit) return { ref };
  await refs.fetch([commit]);
  return { ref, commit, saved: savedSchema.safeParse(jsonOf((await round.store.commit(commit))?.message ?? "")).data };
}
