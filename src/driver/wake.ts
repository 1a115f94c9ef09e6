import { isDeepStrictEqual } from "node:util";
import { wait } from "../outcome.js";
import { dueIn } from "../pipeline/next/next.js";
import { isAboutToBegin, wantsFreshBase, wantsUpdate } from "../pipeline/next/outside.js";
import { halt, type Step } from "../pipeline/next/step.js";
import type { Order } from "../pipeline/record/order.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import { replay } from "../pipeline/replay/replay.js";
import type { State } from "../pipeline/replay/state.js";
import { RecordDraft } from "./record-draft.js";
import { RejectedPush, type Repository, type Sealed } from "./repository.js";

interface WakeOptions {
  repository: Repository;
  now: () => string;
  /** Adds what has happened: people's commands, finished and dead rounds, delivery. It runs again after a lost race. */
  observe: (draft: RecordDraft) => Promise<void> | void;
  /** Who would carry out rounds, and how many at once. */
  lease?: { holder: string; most: number };
  /** Makes the sub-issue for a unit of a campaign. It must be safe to repeat. */
  split?: (draft: RecordDraft, unit: number) => Promise<string>;
  /** The reason to wait, if another issue that changes the same files goes first. */
  waitsFor?: (record: IssueRecord) => Promise<string | undefined>;
  /** Whether a rule keeps the proved branch out until the target is merged into it. */
  isBehind?: (state: State) => Promise<boolean>;
  /** What the caller sealed last, to spare reading it again. */
  known?: Sealed;
}

export interface WakeResult {
  sealed: Sealed;
  /** How many entries the record had before. */
  entriesBefore: number;
  leased: { lease: number; order: Order }[];
  /** Undefined while nothing is frozen. */
  due?: Step;
}

const MAX_RACES = 20;

/** Records that the target has moved, if the branch is to follow it. Returns whether it did. */
async function followTarget(draft: RecordDraft, state: State, { repository, isBehind }: WakeOptions): Promise<boolean> {
  const { record } = draft;
  const mayUpdate = wantsUpdate(record, { overlaps: true, rewrites: true }) || wantsFreshBase(record);
  const update = mayUpdate ? await repository.targetUpdate(state) : undefined;
  if (!update) return false;
  // `isBehind` costs requests, so it is called only if nothing but a branch rule could call for the update.
  const dependsOnRule = !wantsUpdate(record, update) && wantsUpdate(record, { ...update, required: true });
  const required = dependsOnRule && (await isBehind?.(state));
  return !draft.attempt({ type: "notice", outside: { ...update, required } });
}

/** GitHub lets a job push only workflow files that another branch has, so the branch must take in the target's. */
async function catchUp(draft: RecordDraft, state: State, { repository }: WakeOptions): Promise<boolean> {
  const isBetweenLanes = state.lanes.size + state.leases.size === 0 && !state.paused;
  const base = isBetweenLanes ? await repository.tipWithNewWorkflows(state) : undefined;
  return base !== undefined && !draft.attempt({ type: "catch-up", base });
}

/** Takes each step that needs no round, and leases those that do. */
async function advance(
  draft: RecordDraft,
  options: WakeOptions,
  lacksWorkflows: boolean,
): Promise<Pick<WakeResult, "leased" | "due">> {
  const { repository, lease, split, waitsFor } = options;
  const leased: WakeResult["leased"] = [];
  const wasReady = draft.state?.ready;
  for (let state = draft.state; state; state = draft.state) {
    const turn = isAboutToBegin(draft.record) ? await waitsFor?.(draft.record) : undefined;
    if (turn) return { leased, due: halt(wait(turn), "none") };
    if (lacksWorkflows && (await catchUp(draft, state, options))) continue;
    // A head that has just become ready is shown as such, even if the target has moved again.
    const becameReady = state.ready !== wasReady;
    if (!becameReady && (await followTarget(draft, state, options))) continue;

    const due = dueIn(draft.record);
    if (due.do === "tie" || due.do === "open" || due.do === "ready") draft.apply({ type: due.do });
    else if (due.do === "merge") {
      const { cause, work } = state.lanes.get(due.lane)!;
      const subject = `Merge ${cause === "update" ? state.approved.target : work.title}`;
      draft.apply({ type: "merge", ...(await repository.merge(due.onto, due.other, subject)) });
    } else if (due.do === "split" && split) draft.apply({ type: "split", issue: await split(draft, due.unit) });
    else if (due.do === "lease" && lease && leased.length < lease.most) {
      leased.push({ lease: draft.record.entries.length, order: due.order });
      draft.apply({ type: "lease", holder: lease.holder });
    } else return { leased, due };
  }
  return { leased };
}

/** The branch follows the record's head. It is made early, since GitHub may refuse a branch cut before a workflow changed. */
function headToPush(before: Sealed, was: State | undefined, state: State | undefined): string | undefined {
  if (!state || state.delivered || state.head === before.branchHead) return undefined;
  return state.head !== was?.head || ((!before.branchHead || before.lag) && !state.paused) ? state.head : undefined;
}

/** What a person's push makes of the head. On a branch that lags, it is merged with the work that they could not see. */
async function pushedHead(
  { branchHead, lag }: Sealed,
  { head }: State,
  repository: Repository,
): Promise<string | undefined> {
  if (!branchHead || branchHead === head || branchHead === lag?.at) return undefined;
  if (!lag) return branchHead;
  const { commit, conflicts } = await repository.merge(branchHead, head, "Merge the work that GitHub had refused");
  return conflicts.length > 0 ? branchHead : commit;
}

async function draftOn(
  before: Sealed,
  options: WakeOptions,
  rejection?: RejectedPush,
): Promise<Pick<WakeResult, "leased" | "due"> & { draft: RecordDraft }> {
  const { repository, now, observe } = options;
  const was = replay(before.record);
  const draft = new RecordDraft(before.record, now);
  const noticePush = async (): Promise<void> => {
    const { state } = draft;
    const pushed =
      state && !state.delivered && state.head === was?.head && (await pushedHead(before, state, repository));
    if (state && pushed) draft.attempt({ type: "notice", outside: await repository.describePush(state, pushed) });
  };
  // A push goes on record before anything else can move the branch, so that it is never lost.
  await noticePush();
  await observe(draft);
  // A campaign's branch counts only once its last piece is in.
  await noticePush();
  // A ruleset rejected the push. Merging the target will not help, and more rounds would only add to what cannot be pushed.
  if (rejection && !rejection.isAboutWorkflows && !draft.state?.paused) {
    const source = { id: `rejected:${draft.record.entries.length}`, by: "GitHub" };
    draft.attempt({ type: "command", source, command: "pause", text: rejection.message });
  }
  return { draft, ...(await advance(draft, options, rejection?.isAboutWorkflows === true)) };
}

/** Reads the facts, does what is due, and seals it all at once. Calling it once too often is harmless. */
export async function wake(options: WakeOptions): Promise<WakeResult> {
  const { repository, known } = options;
  let rejection: RejectedPush | undefined;
  for (let race = 0; race < MAX_RACES; race++) {
    const before = race === 0 && known ? known : await repository.load();
    const { draft, leased, due } = await draftOn(before, options, rejection);
    const { record, state } = draft;
    const wanted = headToPush(before, replay(before.record), state);
    // Once the branch is rejected, the record goes without it, so that the round's result is not lost too.
    const head = rejection ? undefined : wanted;
    const lags = (wanted ?? before.lag) && state && !state.delivered && state.head !== before.branchHead;
    const lag = lags ? { at: before.branchHead } : undefined;
    try {
      const isSame = record === before.record && !head && isDeepStrictEqual(lag, before.lag);
      const sealed = isSame ? before : await repository.seal({ ...before, lag }, record, head);
      if (sealed) return { sealed, entriesBefore: before.record.entries.length, leased, due };
    } catch (error) {
      if (!head || !(error instanceof RejectedPush)) throw error;
      rejection = error;
    }
  }
  throw new Error(`Other writers kept changing the record, ${MAX_RACES} times in a row.`);
}
