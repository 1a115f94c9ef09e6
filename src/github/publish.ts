import type { Woken } from "../driver/wake.js";
import { messageOf, SetupError } from "../outcome.js";
import { isProved } from "../pipeline/assembled.js";
import { mergesItself } from "../pipeline/outside.js";
import type { IssueRecord } from "../pipeline/record.js";
import { replay } from "../pipeline/replay.js";
import type { Verdict } from "../pipeline/results.js";
import type { State } from "../pipeline/state.js";
import { halt, type Step } from "../pipeline/step.js";
import { declinedComment, issueComment } from "../views/issue-comment.js";
import { pictureOf, type Picture } from "../views/picture.js";
import type { Act } from "./acts.js";
import { showComment, showReplies, showStepLabel, stepLabelOf } from "./issue-page.js";
import { mergePull, showFindings, showPull, showStatuses, type OpenPull } from "./pull-request.js";
import { isElsewhere, type Site } from "./site.js";

/** A comment, a label or a summary never blocks work. */
export async function comfort({ log }: Pick<Site, "log">, what: string, show: () => Promise<unknown>): Promise<void> {
  await show().catch((error: unknown) => log(`${what} was not shown: ${messageOf(error)}`));
}

/** The verdicts on commits that the branch holds. */
function verdictsOnBranch({ entries }: IssueRecord, { landings, head }: State): Verdict[] {
  const onHead = entries.flatMap((entry) =>
    entry.type === "closed" && entry.result.kind === "refused" && entry.result.commit === head
      ? (entry.result.verdicts ?? [])
      : [],
  );
  return [...landings.flatMap(({ rounds }) => rounds.flatMap(({ verdicts }) => verdicts)), ...onHead];
}

interface Shown {
  pull?: OpenPull;
  /** What a person has to see to, although the work goes on. */
  notice?: string;
  merged?: boolean;
}

async function showOnTarget(site: Site, record: IssueRecord, picture: Picture): Promise<Shown> {
  const { target, tracker, issue, pulls } = site;
  const { state, due } = picture;
  const open = pulls.find((pull) => pull.state === "OPEN");
  await showStatuses(target, picture, `${tracker.url}/issues/${issue.number}`);
  if (state.head === state.base || (!open && state.paused)) return { pull: open };
  let pull: OpenPull;
  try {
    pull = await showPull(target, picture, open, `${isElsewhere(site) ? tracker.name : ""}#${issue.number}`);
  } catch (error) {
    if (error instanceof SetupError) return { notice: error.message };
    throw error;
  }
  await comfort(site, "A review's findings", () => showFindings(target, pull, verdictsOnBranch(record, state)));
  if (due.do !== "deliver" || !isProved(state) || !mergesItself(state)) return { pull };
  if (pull.baseRefName !== state.approved.target)
    return { pull, notice: `The pull request must go into ${state.approved.target}. Change its base back.` };
  const notice = await mergePull(target, pull, due.commit);
  return { pull, notice, merged: !notice };
}

/** What is due, or before anything is frozen, why the last label was declined. */
export function standingOf({ sealed, due }: Woken): Step | undefined {
  const declined = sealed.record.entries.findLast((entry) => entry.type === "declined");
  return due ?? (declined && halt(declined.stop, "none"));
}

/**
 * Makes GitHub show what the record says. It compares before it writes, so it mends whatever an earlier wake-up
 * left undone. Returns true if it merged the pull request.
 */
export async function publish(site: Site, woken: Woken, acts: readonly Act[]): Promise<boolean> {
  const { record } = woken.sealed;
  const state = replay(record);
  const due = standingOf(woken);
  await comfort(site, "A reply", () => showReplies(site, record, acts));
  if (!due) return false;
  if (!state) {
    const labelled = record.entries.findLast(
      (entry) =>
        entry.type === "declined" && acts.some((act) => act.what === "label" && act.source.id === entry.source.id),
    );
    if (labelled?.type !== "declined") return false;
    await comfort(site, "The comment", () => showComment(site, declinedComment(labelled.stop)));
    await comfort(site, "The step label", () => showStepLabel(site, stepLabelOf(halt(labelled.stop, "none"))));
    return false;
  }

  const picture = { ...pictureOf(record), due };
  // A wake-up that only leased a round has changed nothing that the pull request shows.
  const onlyLeased = woken.leased.length > 0 && record.entries.length === woken.first + woken.leased.length;
  const open = site.pulls.find((pull) => pull.state !== "CLOSED");
  const {
    pull,
    notice,
    merged = false,
  } = state.delivered || (onlyLeased && open) ? ({ pull: open } as Shown) : await showOnTarget(site, record, picture);
  if (merged) return true;

  await comfort(site, "The comment", () =>
    showComment(site, issueComment(picture, { repositoryUrl: site.target.url, pullUrl: pull?.url, notice })),
  );
  // The label comes last and so marks the issue as closed once: a person who reopens it is left alone.
  const label = stepLabelOf(due, state);
  const isNews =
    record.entries.slice(woken.first).some(({ type }) => type === "delivered") || !site.issue.labels.includes(label);
  if (state.delivered && isNews && site.issue.state === "OPEN") {
    const { octokit, at } = site.tracker;
    await octokit.rest.issues.update({
      ...at,
      issue_number: site.issue.number,
      state: "closed",
      state_reason: "completed",
    });
  }
  await comfort(site, "The step label", () => showStepLabel(site, label));
  return false;
}
