import { linesOf } from "../git/history.js";
import { commitsIn } from "../pipeline/record.js";
import { replay } from "../pipeline/replay.js";
import { STAMP } from "../stages/commit-message.js";
import { short } from "../text/plain.js";
import { repositoryOf } from "./locate.js";
import { readRecords } from "./records.js";
import type { Host } from "./site.js";
import { allOf, postStatuses } from "./statuses.js";

/**
 * Required statuses are needed on every pull request. One that is not Slicegate's gets "not applicable", unless it
 * would bring in a commit that Slicegate has not delivered. A status belongs to the commit and not to the pull request,
 * so `base` is what has landed, never a branch that the author chose.
 */
export async function judgeOtherCommit(host: Host, commit: string, base: string): Promise<void> {
  const { store, tracker } = host;
  const { refs } = repositoryOf(host, tracker, "");
  await refs.fetch([commit, base], "shared");
  const log = await store.git.text(["log", "--format=%H%n%B", "-F", `--grep=${STAMP}`, commit, "--not", base, "--"]);
  const lines = linesOf(log);
  const keys = lines.filter((line) => line.startsWith(STAMP)).map((line) => line.slice(STAMP.length));

  let undelivered: string | undefined;
  for (const [key, { record, branchHead }] of keys.length > 0 ? await readRecords(store, refs, keys) : []) {
    const state = replay(record);
    // That issue's own driver speaks for this commit.
    if (commit === branchHead || commit === state?.head || state?.queued.has(commit)) return;
    const delivered = state?.delivered && !state.approved.campaign ? state.reviewed : undefined;
    const landed = new Set(state?.landings.flatMap(({ rounds }) => rounds.map((round) => round.commit)));
    const held = record.entries
      .flatMap(commitsIn)
      .find((each) => lines.includes(each) && !(delivered && landed.has(each)));
    undelivered ??=
      held &&
      `It holds ${short(held)} of Slicegate's issue ${key}, which is not delivered. Merge that first, or drop the commit.`;
  }
  const statuses = undelivered
    ? allOf("failure", undelivered)
    : allOf("success", "Not applicable: no Slicegate commit here");
  await postStatuses(tracker, commit, statuses);
}
