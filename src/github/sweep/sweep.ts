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
import {
  defaultBranchTip,
  dispatch,
  isIssueKey,
  issueKeyOf,
  referralIn,
  remoteOf,
  type DriverContext,
} from "../context.js";
import { holderOf } from "../holder.js";
import { howRunEnded, reasonToPause } from "../inbound/observe.js";
import { unprocessed, userActionsOn } from "../inbound/user-actions.js";
import { bestEffort } from "../outbound/best-effort.js";
import { declinedLabel } from "../outbound/issue.js";
import { openPullOf } from "../outbound/pull-request.js";
import { repliesDue } from "../outbound/replies.js";
import { DELIVERED_MARKER, hasMarker, isSettled, settledMarker } from "../outbound/status-comment.js";
import { STEP_LABELS, stepLabelOf, stepLabelsOn } from "../outbound/step-label.js";
import { readRecords, type Records } from "../records.js";
import { waitsFor } from "../turns.js";
import { postOtherCommitStatuses } from "./other-pulls.js";

/** What the sweep has read, for all issues at once. */
interface SweepData {
  triggers: string[];
  /** The open pull requests from Slicegate's branches. */
  pulls: Pull[];
  records: Records;
  hasEnded: (holder: string) => Promise<boolean>;
  /** Whether the target has since changed files that a proved branch changes too. */
  targetOverlaps: (key: string, state: State) => Promise<boolean>;
}

function awaitsReply(issue: Issue, pulls: Pull[], record: IssueRecord, triggers: string[]): boolean {
  const actions = userActionsOn(issue, pulls, triggers);
  const relevant = record.entries.length > 0 ? actions : actions.filter(({ what }) => what === "label");
  return unprocessed(record, relevant).length + repliesDue(issue, record, actions).length > 0;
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
async function needsWaking(data: SweepData, issue: Issue, sealed: Sealed): Promise<boolean> {
  const { record } = sealed;
  const state = replay(record);
  // No event of another repository reaches this one.
  if (referralIn(record)) return !hasMarker(issue, DELIVERED_MARKER);
  const pulls = data.pulls.filter(({ headRefName }) => headRefName === state?.approved.branch);
  if (awaitsReply(issue, pulls, record, data.triggers)) return true;

  const due = state ? stepOf(record, data.records) : declinedLabel(issue, record);
  if (!due) return false;
  if (stepLabelsOn(issue).join() !== stepLabelOf(due, state)) return true;
  const pull = state && openPullOf(pulls, state.approved.target);
  if (isSettled(due) && !hasMarker(issue, settledMarker(sealed, due, pull?.number))) return true;
  if (!state || state.delivered) return false;

  if (reasonToPause(issue, state)) return true;
  for (const { holder } of state.leases.values()) if (await data.hasEnded(holder)) return true;
  if (due.do === "idle") return campaignCanMove(state, data.records);
  return due.do === "deliver" ? data.targetOverlaps(record.issue, state) : due.do !== "halt";
}

const MAX_OTHER_PULLS = 20;
const GIVE_UP_AFTER_MS = 7 * 86_400_000;

/** Lists the running workflow runs once. Only a run that is not in that list costs a request of its own. */
function runEndChecker(driver: DriverContext): SweepData["hasEnded"] {
  const { octokit, repo } = driver.tracker;
  let running: string[] | undefined;
  return async (holder) => {
    const where = { ...repo, workflow_id: driver.workflow, status: "in_progress", per_page: 100 } as const;
    running ??= (await octokit.paginate(octokit.rest.actions.listWorkflowRuns, where)).map((run) =>
      holderOf({ id: run.id, attempt: run.run_attempt ?? 1 }),
    );
    return !running.includes(holder) && (await howRunEnded(driver, holder)) !== undefined;
  };
}

/** One listing and one fetch serve every proved branch. */
function overlapChecker({ store }: DriverContext, refs: Refs, records: Records): SweepData["targetOverlaps"] {
  const states = [...records.values()].flatMap(({ record }) => replay(record) ?? []);
  const proved = states.filter((state) => isProved(state) && !state.delivered && !state.paused);
  const targetRefOf = ({ approved }: State): string => branchRef(approved.target);
  const prefetch = async (): Promise<Map<string, string>> => {
    const tips = await refs.list(proved.map(targetRefOf));
    const moved = proved.filter((state) => tips.get(targetRefOf(state)) !== state.base);
    const commits = moved.flatMap(({ head, base }) => [head, base]);
    if (moved.length > 0) await refs.fetch([...tips.values(), ...commits], "shared");
    return tips;
  };
  let tips: ReturnType<typeof prefetch> | undefined;
  const cachedRefs: Refs = {
    list: () => (tips ??= prefetch()),
    fetch: refs.fetch.bind(refs),
    swap: refs.swap.bind(refs),
  };
  return async (key, state) => (await new GitRepository(store, cachedRefs, key).targetUpdate(state))?.overlaps === true;
}

/** For a record whose issue is closed or unlabelled: true until it is paused. A deleted issue is tried for a week. */
function isOrphaned(record: IssueRecord): boolean {
  const state = replay(record);
  if (!state || state.delivered || state.paused || !isIssueKey(record.issue)) return false;
  return Date.now() - Date.parse(record.entries.at(-1)!.at) < GIVE_UP_AFTER_MS;
}

/** Whether the pull request is from an undelivered issue's branch, so that the driver posts its statuses. */
function isDriven({ isCrossRepository, headRefName }: PullHead, records: Records): boolean {
  const sealed = isCrossRepository ? undefined : records.get(issueKeyOf(headRefName) ?? "");
  return sealed !== undefined && !replay(sealed.record)?.delivered;
}

async function issuesToWake(data: SweepData, issues: readonly Issue[]): Promise<number[]> {
  const numbers: number[] = [];
  const unlisted = new Map(data.records);
  for (const issue of issues) {
    const key = String(issue.number);
    const sealed = data.records.get(key) ?? { record: emptyRecord(key) };
    unlisted.delete(key);
    // If this fails, the driver will say why on the issue, and the other issues still get their turn.
    if (await needsWaking(data, issue, sealed).catch(() => true)) numbers.push(issue.number);
  }
  const orphaned = [...unlisted].filter(([, { record }]) => isOrphaned(record));
  return [...numbers, ...orphaned.map(([key]) => Number(key))];
}

/** Pull requests with no status have priority, so that those which stay refused cannot use up the limit. */
async function postOtherPullStatuses(driver: DriverContext, pulls: readonly PullHead[], base: string): Promise<void> {
  const withoutStatus = pulls.filter((pull) => !lastStatusOf(pull));
  const refused = pulls.filter((pull) => lastStatusOf(pull) && lastStatusOf(pull) !== "SUCCESS");
  for (const { headRefOid, number } of [...refused, ...withoutStatus].slice(-MAX_OTHER_PULLS))
    await bestEffort(driver, `Judging pull request ${number}`, () => postOtherCommitStatuses(driver, headRefOid, base));
}

/** Wakes each issue for which an event was lost or a run died, and gives other pull requests their statuses. */
export async function sweep(driver: DriverContext): Promise<void> {
  const { store, tracker } = driver;
  const refs = remoteOf(driver, tracker);
  const tip = await defaultBranchTip(driver, tracker);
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
  const data = {
    triggers,
    pulls,
    records,
    hasEnded: runEndChecker(driver),
    targetOverlaps: overlapChecker(driver, refs, records),
  };
  for (const number of await issuesToWake(data, issues)) await dispatch(driver, number);
  await postOtherPullStatuses(driver, others, tip.commit);
}
