import { GitRepository } from "../driver/git-repository.js";
import { branchRef, type Refs } from "../git/refs.js";
import { labelRules } from "../pipeline/config/settings.js";
import { isProved } from "../pipeline/judge/assembled.js";
import { emptyRecord, type IssueRecord } from "../pipeline/record/record.js";
import { replay } from "../pipeline/replay/replay.js";
import type { State } from "../pipeline/replay/state.js";
import { loadSettings } from "../stages/ingest/load-settings.js";
import { PIECE_LABEL } from "./campaign.js";
import { comfort } from "./comfort.js";
import { repositoryOf } from "./locate.js";
import { needsWaking, type Seen } from "./needs-waking.js";
import { endOf } from "./observe.js";
import { judgeOtherCommit } from "./other-pulls.js";
import { readRecords, type Records } from "./records.js";
import { dispatch, holderOf, isIssueKey, issueKeyOf, type Host } from "./site.js";
import {
  lastStatusOf,
  readOpenHeads,
  readOpenIssues,
  readPullsNumbered,
  type Issue,
  type PullHead,
} from "./snapshot.js";
import { STEP_LABELS } from "./step-label.js";
import { tipOf } from "./tips.js";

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
function overtaken({ store }: Host, refs: Refs, records: Records): Seen["isOvertaken"] {
  const states = [...records.values()].flatMap(({ record }) => replay(record) ?? []);
  const proved = states.filter((state) => isProved(state) && !state.delivered && !state.paused);
  const targetOf = ({ approved }: State): string => branchRef(approved.target);
  const prefetch = async (): Promise<Map<string, string>> => {
    const tips = await refs.list(proved.map(targetOf));
    const moved = proved.filter((state) => tips.get(targetOf(state)) !== state.base);
    const commits = moved.flatMap(({ head, base }) => [head, base]);
    if (moved.length > 0) await refs.fetch([...tips.values(), ...commits], "shared");
    return tips;
  };
  let tips: ReturnType<typeof prefetch> | undefined;
  const once: Refs = { list: () => (tips ??= prefetch()), fetch: refs.fetch.bind(refs), swap: refs.swap.bind(refs) };
  return async (key, state) => (await new GitRepository(store, once, key).update(state))?.overlaps === true;
}

/** Its issue was closed or lost its labels, and the record has not heard. A deleted issue is given up in the end. */
function isLeftRunning(record: IssueRecord): boolean {
  const state = replay(record);
  if (!state || state.delivered || state.paused || !isIssueKey(record.issue)) return false;
  return Date.now() - Date.parse(record.entries.at(-1)!.at) < GIVE_UP_AFTER_MS;
}

/** Its statuses come from an issue's driver. */
function isDriven({ isCrossRepository, headRefName }: PullHead, records: Records): boolean {
  const sealed = isCrossRepository ? undefined : records.get(issueKeyOf(headRefName) ?? "");
  return sealed !== undefined && !replay(sealed.record)?.delivered;
}

async function issuesToWake(seen: Seen, issues: readonly Issue[]): Promise<number[]> {
  const numbers: number[] = [];
  const unlisted = new Map(seen.records);
  for (const issue of issues) {
    const key = String(issue.number);
    const sealed = seen.records.get(key) ?? { record: emptyRecord(key) };
    unlisted.delete(key);
    // If this fails, the driver will say why on the issue, and the other issues still get their turn.
    if (await needsWaking(seen, issue, sealed).catch(() => true)) numbers.push(issue.number);
  }
  const leftRunning = [...unlisted].filter(([, { record }]) => isLeftRunning(record));
  return [...numbers, ...leftRunning.map(([key]) => Number(key))];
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
  const driven = heads.filter((head) => isDriven(head, records)).map(({ number }) => number);
  const others = heads.filter(({ number }) => !driven.includes(number));
  const pulls = await readPullsNumbered(tracker, driven);
  const seen = { triggers, pulls, records, hasEnded: endedRuns(host), isOvertaken: overtaken(host, refs, records) };
  for (const number of await issuesToWake(seen, issues)) await dispatch(host, number);
  await judgeOtherPulls(host, others, tip.commit);
}
