// The base's install passes to later jobs as an artifact. Any job can upload one, so they take only the one that a ref
// names with its digest. Only a job with the write token can move that ref.
import { z } from "zod";
import type { Refs } from "../git/refs.js";
import type { Store } from "../git/store.js";
import type { Round } from "../stages/round.js";
import { jsonOf } from "../text/json.js";
import { ifFound } from "./client/api.js";
import { repositoryOf, type DriverContext } from "./context.js";

const savedSchema = z.object({ run: z.int(), receipt: z.string() });
type SavedInstall = z.infer<typeof savedSchema>;

/** One for each repository that issues target, which bounds the storage that installs take. */
const refOf = ({ state }: Round): string =>
  `refs/slicegate-installs/${state.approved.repository?.replace(/\W+/g, "-") ?? "own"}`;

/** True if the round runs only code of the target branch. The base of a campaign's piece holds agents' work. */
export const savesInstall = ({ order, state }: Round): boolean =>
  order.kind === "baseline" && order.lane === "baseline" && !state.approved.campaign;

async function readRef(store: Store, refs: Refs, ref: string): Promise<{ commit?: string; saved?: SavedInstall }> {
  const commit = (await refs.list([ref])).get(ref);
  if (!commit) return {};
  await refs.fetch([commit]);
  return { commit, saved: savedSchema.safeParse(jsonOf((await store.commit(commit))?.message ?? "")).data };
}

export const savedInstall = async (round: Round, refs: Refs): Promise<SavedInstall | undefined> =>
  (await readRef(round.store, refs, refOf(round))).saved;

/** Points later jobs at the install that this run saved, and deletes the one before it. */
export async function keepInstall(driver: DriverContext, round: Round, receipt: string): Promise<void> {
  const { store, tracker, run } = driver;
  const { refs } = repositoryOf(driver, tracker, "");
  const ref = refOf(round);
  const { commit, saved } = await readRef(store, refs, ref);
  if (saved?.receipt === receipt) return;
  const empty = await store.git.text(["mktree"]);
  const to = await store.commitTree(empty, [], JSON.stringify({ run: run.id, receipt }));
  const spare = (await refs.swap([{ ref, from: commit, to }])) ? saved?.receipt : receipt;
  if (spare)
    await ifFound(tracker.octokit.rest.actions.deleteArtifact({ ...tracker.repo, artifact_id: parseInt(spare) }));
}
