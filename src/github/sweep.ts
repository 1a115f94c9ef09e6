import { BRANCHES, GitRepository } from "../driver/git-repository.js";
import { branchRef, type Refs } from "../git/refs.js";
import { isProved } from "../pipeline/assembled.js";
import { emptyRecord, type IssueRecord } from "../pipeline/record.js";
import { replay } from "../pipeline/replay.js";
import { labelRules } from "../pipeline/settings.js";
import { loadSettings } from "../stages/load-settings.js";
import { PIECE_LABEL } from "./campaign.js";
import { comfort } from "./comfort.js";
import { tipOf } from "./ingest-issue.js";
import { repositoryOf } from "./locate.js";
import { needsWaking, type Seen } from "./needs-waking.js";
import { endOf } from "./observe.js";
import { judgeOtherCommit } from "./other-pulls.js";
import { readRecords, type Records } from "./records.js";
import { dispatch, holderOf, isIssueKey, type Host } from "./site.js";
import { lastStatusOf, readOpenHeads, readOpenIssues, readPullsNumbered, type PullHead } from "./snapshot.js";
import { STEP_LABELS } from "./step-label.js";

const MAX_OTHER_PULLS = 20;
const GIVE_UP_AFTER_MS = 7 * 86_400_000;

/** One request tells of nearly all runs that go on. Only those that it does not list are looked up. */
function endedRuns(host: Host): Seen["hasEnded"] {
  const { octokit, at } = host.tracker;
  let going: string[] | undefined;
  return async (holder) => {
    const where = { ...at, workflow_id: host.workflow, status: "in_progress", per_page: 100 } as const;
    going ??= (await octokit.paginate(octokit.rest.actions.listWorkflowRuns, where)).map((run) =>
      holderOf({ id: run.id, attempt: run.run_attempt ?? 1 }),
    );
    return !going.includes(holder) && (await endOf(host, holder)) !== undefined;
  };
}

/** One listing and one fetch serve every proved branch. */
async function overtaken({ store }: Host, refs: Refs, records: Records): Promise<Seen["isOvertaken"]> {
  const states = [...records.values()].flatMap(({ record }) => replay(record) ?? []);
  const proved = states.filter((state) => isProved(state) && !state.delivered && !state.paused);
  const tips =
    proved.length > 0
      ? await refs.list(proved.map(({ approved }) => branchRef(approved.target)))
      : new Map<string, string>();
  const moved = proved.filter(({ approved, base }) => tips.get(branchRef(approved.target)) !== base);
  if (moved.length > 0)
    await refs.fetch([...tips.values(), ...moved.flatMap(({ head, base }) => [head, base])], "shared");
  const listed: Refs = { list: () => Promise.resolve(tips), fetch: refs.fetch.bind(refs), swap: refs.swap.bind(refs) };
  return async (key, state) => (await new GitRepository(store, listed, key).update(state))?.overlaps === true;
}

/** Its issue was closed or lost its labels, and the record has not heard. A deleted issue is given up in the end. */
function isLeftRunning(record: IssueRecord): boolean {
  const state = replay(record);
  if (!state || state.delivered || state.paused || !isIssueKey(record.issue)) return false;
  return Date.now() - Date.parse(record.entries.at(-1)!.at) < GIVE_UP_AFTER_MS;
}

function recordOfPull({ isCrossRepository, headRefName }: PullHead, records: Records): IssueRecord | undefined {
  const key = headRefName.slice(BRANCHES.length);
  return !isCrossRepository && headRefName.startsWith(BRANCHES) && isIssueKey(key)
    ? records.get(key)?.record
    : undefined;
}

/** Those with no status come first, so that a few that stay refused cannot keep them waiting. */
async function judgeOtherPulls(host: Host, pulls: readonly PullHead[], base: string): Promise<void> {
  const bare = pulls.filter((pull) => !lastStatusOf(pull));
  const refused = pulls.filter((pull) => lastStatusOf(pull) && lastStatusOf(pull) !== "SUCCESS");
  for (const { headRefOid, number } of [...refused, ...bare].slice(-MAX_OTHER_PULLS))
    await comfort(host, `Judging pull request ${number}`, () => judgeOtherCommit(host, headRefOid, base));
}

/** Wakes each issue for which an event was lost or a run died, and gives other pull requests their statuses. */
export async function sweep(host: Host): Promise<void> {
  const { store, tracker } = host;
  const { refs } = repositoryOf(host, tracker, "");
  const tip = await tipOf(host, tracker);
  const settings = await loadSettings(tip.tree).catch(() => undefined);
  const triggers = [...labelRules(settings?.value.labels ?? {}).keys()];
  const [issues, heads, records] = await Promise.all([
    readOpenIssues(tracker, [...triggers, ...STEP_LABELS, PIECE_LABEL]),
    readOpenHeads(tracker),
    readRecords(store, refs),
  ]);
  const own = heads.filter((head) => {
    const record = recordOfPull(head, records);
    return record && !replay(record)?.delivered;
  });
  const pulls = await readPullsNumbered(
    tracker,
    own.map(({ number }) => number),
  );
  const seen = {
    triggers,
    pulls,
    records,
    hasEnded: endedRuns(host),
    isOvertaken: await overtaken(host, refs, records),
  };

  const open = new Set(issues.map(({ number }) => String(number)));
  for (const issue of issues) {
    const sealed = records.get(String(issue.number)) ?? { record: emptyRecord(String(issue.number)) };
    // The driver says on the issue what is wrong with it, and the other issues still get their turn.
    if (await needsWaking(seen, issue, sealed).catch(() => true)) await dispatch(host, issue.number);
  }
  for (const [key, { record }] of records)
    if (!open.has(key) && isLeftRunning(record)) await dispatch(host, Number(key));
  await judgeOtherPulls(
    host,
    heads.filter((head) => !own.includes(head)),
    tip.commit,
  );
}
