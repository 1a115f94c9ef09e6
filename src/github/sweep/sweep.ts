import { GitRepository } from "../../driver/git-repository.js";
import type { Sealed } from "../../driver/repository.js";
import { branchRef, type Refs } from "../../git/refs.js";
import { wait } from "../../outcome.js";
import { labelRules } from "../../pipeline/config/settings.js";
import { isProved } from "../../pipeline/judge/assembled.js";
import { dueIn } from "../../pipeline/next/next.js";
import { isAboutToBegin } from "../../pipeline/next/outside.js";
import { workDue } from "../../pipeline/next/schedule.js";
import { halt, type Step } from "../../pipeline/next/step.js";
import { emptyRecord, type IssueRecord } from "../../pipeline/record/record.js";
import { replay } from "../../pipeline/replay/replay.js";
import type { State } from "../../pipeline/replay/state.js";
import { loadSettings } from "../../stages/ingest/load-settings.js";
import { isDelivered, PIECE_LABEL, piecesUnderWay } from "../campaign.js";
import {
  lastStatusOf,
  readOpenHeads,
  readOpenIssues,
  readPullsNumbered,
  type Issue,
  type Pull,
  type PullHead,
} from "../client/queries.js";
import { dispatch, holderOf, isIssueKey, issueKeyOf, referralIn, repositoryOf, tipOf, type Host } from "../context.js";
import { endOf, reasonToPause } from "../inbound/observe.js";
import { actsOn, unheard } from "../inbound/requests.js";
import { comfort } from "../outbound/best-effort.js";
import { declinedLabel } from "../outbound/issue.js";
import { openPullOf } from "../outbound/pull-request.js";
import { repliesDue } from "../outbound/replies.js";
import { DELIVERED, hasMark, isAtRest, restMark } from "../outbound/status-comment.js";
import { STEP_LABELS, stepLabelOf, stepLabelsOn } from "../outbound/step-label.js";
import { readRecords, waitsFor, type Records } from "../records.js";
import { judgeOtherCommit } from "./other-pulls.js";

/** What the sweep has read, for all issues at once. */
export interface Seen {
  triggers: string[];
  /** The open pull requests from Slicegate's branches. */
  pulls: Pull[];
  records: Records;
  hasEnded: (holder: string) => Promise<boolean>;
  /** Whether the target has since changed files that a proved branch changes too. */
  isOvertaken: (key: string, state: State) => Promise<boolean>;
}

function awaitsReply(issue: Issue, pulls: Pull[], record: IssueRecord, triggers: string[]): boolean {
  const acts = actsOn(issue, pulls, triggers);
  const counts = record.entries.length > 0 ? acts : acts.filter(({ what }) => what === "label");
  return unheard(record, counts).length + repliesDue(issue, record, acts).length > 0;
}

function campaignCanMove(state: State, records: Records): boolean {
  if (state.pieces.size === 0) return false;
  const pieces = piecesUnderWay(state, records);
  const begun = pieces.map(({ work }) => work);
  return pieces.some(isDelivered) || workDue(state, begun, begun.length) !== undefined;
}

function stepOf(record: IssueRecord, records: Records): Step {
  const turn = isAboutToBegin(record) ? waitsFor(record, records) : undefined;
  return turn ? halt(wait(turn), "none") : dueIn(record);
}

/** Whether a wake-up could change anything. An issue that waits costs no request here, and no run. */
export async function needsWaking(seen: Seen, issue: Issue, sealed: Sealed): Promise<boolean> {
  const { record } = sealed;
  const state = replay(record);
  // No event of another repository reaches this one.
  if (referralIn(record)) return !hasMark(issue, DELIVERED);
  const pulls = seen.pulls.filter(({ headRefName }) => headRefName === state?.approved.branch);
  if (awaitsReply(issue, pulls, record, seen.triggers)) return true;

  const due = state ? stepOf(record, seen.records) : declinedLabel(issue, record);
  if (!due) return false;
  if (stepLabelsOn(issue).join() !== stepLabelOf(due, state)) return true;
  const pull = state && openPullOf(pulls, state.approved.target);
  if (isAtRest(due) && !hasMark(issue, restMark(sealed, due, pull?.number))) return true;
  if (!state || state.delivered) return false;

  if (reasonToPause(issue, state)) return true;
  for (const { holder } of state.leases.values()) if (await seen.hasEnded(holder)) return true;
  if (due.do === "idle") return campaignCanMove(state, seen.records);
  return due.do === "deliver" ? seen.isOvertaken(record.issue, state) : due.do !== "halt";
}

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
