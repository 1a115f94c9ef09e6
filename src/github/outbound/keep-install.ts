import type { Round } from "../../stages/round.js";
import { ifFound } from "../client/api.js";
import { remoteOf, type DriverContext } from "../context.js";
import { savedInstall } from "../saved-install.js";

/** Points later jobs at the install that this run saved, and deletes the one before it. */
export async function keepInstall(driver: DriverContext, round: Round, receipt: string): Promise<void> {
  const { store, tracker, run } = driver;
  const refs = remoteOf(driver, tracker);
  const { ref, commit, saved } = await savedInstall(round, refs);
  if (saved?.receipt === receipt) return;
  const empty = await store.git.text(["mktree"]);
  const to = await store.commitTree(empty, [], JSON.stringify({ run: run.id, receipt }));
  // If another run moved the ref first, nothing points at this run's own artifact.
  const unused = (await refs.swap([{ ref, from: commit, to }])) ? saved?.receipt : receipt;
  if (unused)
    await ifFound(tracker.octokit.rest.actions.deleteArtifact({ ...tracker.repo, artifact_id: parseInt(unused) }));
}
