import { linesOf } from "../../git/git.js";
import { commitsIn } from "../../pipeline/record/record.js";
import { replay } from "../../pipeline/replay/replay.js";
import { STAMP } from "../../stages/build/commit-message.js";
import { short } from "../../text/plain.js";
import { connectTarget, remoteOf, type DriverContext } from "../context.js";
import { postStatuses, uniformStatuses, type Status } from "../outbound/commit-statuses.js";
import { readRecords, type Records } from "../records.js";

/** A piece is delivered only with its campaign. */
function isDelivered(records: Records, key: string): boolean {
  const sealed = records.get(key);
  const state = sealed && replay(sealed.record);
  const campaign = state?.approved.campaign?.issue;
  return state?.delivered !== undefined && (!campaign || isDelivered(records, campaign));
}

/** Undefined if the commit is an issue's head or merge queue commit, since that issue's driver posts its statuses. */
function statusesFor(commit: string, stamped: ReadonlySet<string>, records: Records): Status[] | undefined {
  let refusal: string | undefined;
  for (const [key, { record, branchHead }] of records) {
    const state = replay(record);
    if (record.entries.length === 0)
      return uniformStatuses(
        "error",
        `refs/slicegate/${key} is a damaged record. Delete it, or point it at an earlier commit.`,
      );
    if (!state) continue;
    if (commit === state.head || state.queued.has(commit)) return undefined;
    if (commit === branchHead && !state.delivered) {
      const hasIssue = state.approved.label ?? state.approved.campaign;
      return hasIssue
        ? undefined
        : uniformStatuses("pending", "Fetch this push, then repeat `slicegate run --repo` to prove it");
    }
    const landed = isDelivered(records, key) ? state.landings.flatMap(({ rounds }) => rounds) : [];
    const held = record.entries
      .flatMap(commitsIn)
      .find((each) => stamped.has(each) && !landed.some((round) => round.commit === each));
    if (held)
      refusal ??= `It holds ${short(held)}, which Slicegate has not delivered. Drop it, or merge ${state.approved.branch} first.`;
  }
  return refusal
    ? uniformStatuses("failure", refusal)
    : uniformStatuses("success", "Not applicable: no Slicegate commit here");
}

/**
 * Required statuses are needed on every pull request. One that is not Slicegate's gets "not applicable", unless it
 * would bring in a commit that Slicegate has not delivered. A status belongs to the commit and not to the pull request,
 * so `base` is what has landed, never a branch that the author chose.
 */
export async function postOtherCommitStatuses(driver: DriverContext, commit: string, base: string): Promise<void> {
  const { store, tracker } = driver;
  const refs = remoteOf(driver, tracker);
  await refs.fetch([commit, base], "shared");
  const log = await store.git.text(["log", "--format=%H%n%B", "-F", `--grep=${STAMP}`, commit, "--not", base, "--"]);
  const lines = new Set(linesOf(log));
  const keys = [...lines].filter((line) => line.startsWith(STAMP)).map((line) => line.slice(STAMP.length));

  const records = await readRecords(store, refs, keys);
  const campaigns = [...records.values()].flatMap(({ record }) => replay(record)?.approved.campaign?.issue ?? []);
  const all = new Map([...records, ...(await readRecords(store, refs, campaigns))]);
  const statuses = statusesFor(commit, lines, all);
  if (!statuses) return;
  // A commit that has landed may bear the statuses of its proof. It still needs some for a pull request to another branch.
  const keep = await store.git.isAncestor(commit, base);
  // A rule may accept the statuses only from the App.
  await postStatuses(driver.appToken ? connectTarget(driver) : tracker, commit, statuses, { keep });
}
