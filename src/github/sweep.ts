import { BRANCHES } from "../driver/git-repository.js";
import type { Sealed } from "../driver/world.js";
import { dueIn } from "../pipeline/next.js";
import { emptyRecord } from "../pipeline/record.js";
import { replay } from "../pipeline/replay.js";
import { labelRules } from "../pipeline/settings.js";
import { isAboutToBegin } from "../pipeline/outside.js";
import { turnBefore } from "../pipeline/turns.js";
import { actsOn, unheard } from "./acts.js";
import { PIECE_LABEL } from "./campaign.js";
import { tipOf, trackerSettings } from "./ingest-issue.js";
import { stepLabel, stepLabelOf, STEP_LABELS } from "./issue-page.js";
import { referralIn, repositoryOf } from "./locate.js";
import { endOf, issueSaysWait } from "./observe.js";
import { judgeOtherCommit } from "./other-pulls.js";
import { comfort } from "./publish.js";
import { readRecords } from "./records.js";
import { dispatch, type Host } from "./site.js";
import { lastStatusOf, readOpenIssues, readOpenPulls, type Issue, type Pull } from "./snapshot.js";

const MAX_OTHER_PULLS = 20;

interface Seen {
  host: Host;
  triggers: string[];
  pulls: Pull[];
  records: Map<string, Sealed>;
}

/** Whether a wake-up could change anything. Most waiting issues cost no request here, and no run. */
async function needsWaking({ host, triggers, pulls, records }: Seen, issue: Issue): Promise<boolean> {
  const { record, branchHead }: Sealed = records.get(String(issue.number)) ?? {
    record: emptyRecord(String(issue.number)),
  };
  const state = replay(record);
  const own = pulls.filter((pull) => !pull.isCrossRepository && pull.headRefName === state?.approved.branch);
  // No event of another repository reaches this one.
  if (referralIn(record)) return !issue.labels.includes(stepLabel("delivered"));
  if (unheard(record, actsOn(issue, own, triggers)).some(({ what }) => what === "label" || record.entries.length > 0))
    return true;
  if (!state) return false;

  const due = dueIn(record);
  if (due.do === "done") return !issue.labels.includes(stepLabel("delivered"));
  for (const { holder } of state.leases.values()) if (await endOf(host, holder)) return true;
  if (isAboutToBegin(record)) {
    const others = [...records.values()].map((each) => each.record).filter((each) => replay(each)?.approved.label);
    return !turnBefore(record, others, Date.now());
  }
  if (due.do === "idle") {
    const pieces = [...state.pieces.values()].map((key) => replay(records.get(key)?.record ?? emptyRecord(key)));
    const received = state.landings.filter(({ rounds }) => rounds.length === 0).length;
    return (
      pieces.length > 0 &&
      (pieces.filter((piece) => piece?.delivered).length > received ||
        pieces.every((piece) => !piece || piece.delivered))
    );
  }
  if (due.do !== "halt" && due.do !== "deliver") return true;
  const lacksPull = state.head !== state.base && own.length === 0 && !state.paused;
  const isStillDraft = due.do === "deliver" && own.some((pull) => pull.isDraft || lastStatusOf(pull) !== "SUCCESS");
  const isUnpaused = !state.paused && issueSaysWait({ issue }, state) !== undefined;
  if (
    lacksPull ||
    isStillDraft ||
    isUnpaused ||
    (branchHead && branchHead !== state.head) ||
    !issue.labels.includes(stepLabelOf(due, state))
  )
    return true;
  if (due.do !== "deliver") return false;
  return (await repositoryOf(host, host.tracker, record.issue).update(state))?.overlaps === true;
}

/** Wakes each issue for which an event was lost or a run died, and gives other pull requests their statuses. */
export async function sweep(host: Host): Promise<void> {
  const { store, tracker } = host;
  const settings = await trackerSettings(host).catch(() => undefined);
  const triggers = [...labelRules(settings?.value.labels ?? {}).keys()];
  const [issues, pulls] = await Promise.all([
    readOpenIssues(tracker, [...triggers, ...STEP_LABELS, PIECE_LABEL]),
    readOpenPulls(tracker),
  ]);
  const records = await readRecords(store, repositoryOf(host, tracker, "").refs);
  for (const issue of issues) {
    if (await needsWaking({ host, triggers, pulls, records }, issue)) await dispatch(host, issue.number);
  }
  const { commit: base } = await tipOf(host, tracker);
  const others = pulls.filter(
    (pull) =>
      lastStatusOf(pull) !== "SUCCESS" &&
      (pull.isCrossRepository || !records.has(pull.headRefName.replace(BRANCHES, ""))),
  );
  for (const { headRefOid, number } of others.slice(-MAX_OTHER_PULLS)) {
    await comfort(host, `The statuses of #${number}`, () => judgeOtherCommit(host, headRefOid, base));
  }
}
