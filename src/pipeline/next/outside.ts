import { lockOf } from "../../floors/lock/changes.js";
import { short } from "../../text/plain.js";
import { routeOf } from "../config/route.js";
import { isProved } from "../judge/assembled.js";
import type { IssueRecord, Opening } from "../record/record.js";
import { stateOf } from "../replay/replay.js";
import { hasBegun, isFromOutside, unitsOf, type State } from "../replay/state.js";
import { dueIn } from "./next.js";
import { worksLeft } from "./schedule.js";
import { laneName } from "./step.js";
import { branchWork } from "./work.js";

/** Something that happened outside the pipeline. `base` is a commit of the target. */
export type Outside = Push | { what: "queue"; commit: string; base: string } | Update;

interface Push {
  what: "push";
  commit: string;
  base: string;
  /** It holds the proved head. */
  follows: boolean;
  /** The proved head's files that it lacks. */
  removed?: string[];
  secrets?: Opening["secrets"];
}

export interface Update {
  what: "update";
  base: string;
  /** The target changed a file that the branch changes too. */
  overlaps: boolean;
  /** The target no longer holds the branch's base. */
  rewrites?: boolean;
  /** A rule lets no branch merge that lacks the target's tip. */
  required?: boolean;
  /** A person ran Slicegate on a laptop, and is about to be told that the branch is proved. */
  asked?: boolean;
}

const MAX_SECRETS = 10;
const MAX_UPDATES = 3;
const MAX_REQUIRED_UPDATES = 10;

export const mergesItself = ({ approved, landings }: State): boolean =>
  approved.rules.autonomy === "autonomous" && !landings.some(({ sameFamily }) => sameFamily);

/** A person has let stuck work, or a broken base, go on. So the target is read once more before that is paid for again. */
export function wantsTargetAgain(state: State): boolean {
  const lanes = [...state.lanes.values()];
  if (state.resumedOn !== state.base || state.paused || lanes.some(isFromOutside)) return false;
  return lanes.some(({ resumed }) => resumed) || (!state.suites.has(state.base) && state.leases.size === 0);
}

/**
 * Every merge of the target costs a proof and a review, and a busy target never stands still. So it is merged once
 * before the branch is first ready, and later only where files overlap, a person asks, or Slicegate itself is about to merge.
 * However busy the target is, the branch becomes ready after a few merges.
 */
export function wantsUpdate(
  record: IssueRecord,
  { overlaps, rewrites, required, asked }: Omit<Update, "what" | "base">,
): boolean {
  const state = stateOf(record);
  if (wantsTargetAgain(state)) return true;
  const due = dueIn(record);
  const isAssembling =
    due.do === "lease" ? due.order.kind === "assemble" : due.do === "open" && due.opening.cause === "stages";
  if (state.lanes.size > 0 || !(isAssembling || due.do === "ready" || due.do === "deliver")) return false;
  if (rewrites) return true;
  const lastWork = state.landings.findLastIndex(({ cause }) => cause === "unit" || cause === "fix");
  const updates = state.landings.slice(lastWork + 1).filter(({ cause }) => cause === "update").length;
  if (due.do === "deliver")
    return overlaps || asked || (mergesItself(state) && updates < (required ? MAX_REQUIRED_UPDATES : MAX_UPDATES));
  return updates < (overlaps || mergesItself(state) ? MAX_UPDATES : 1);
}

/** The first unit is about to begin, so nothing is lost by starting from a newer commit. */
export function isAboutToBegin(record: IssueRecord): boolean {
  const due = dueIn(record);
  return !hasBegun(stateOf(record)) && (due.do === "open" || due.do === "split");
}

export const wantsFreshBase = (record: IssueRecord): boolean =>
  isAboutToBegin(record) && stateOf(record).bases.size <= MAX_UPDATES;

/** Whether the branch simply starts from the target's tip, since nothing has landed on it. */
export function wantsRebase(record: IssueRecord, { overlaps, rewrites }: Update): boolean {
  const state = stateOf(record);
  if (wantsFreshBase(record) && (overlaps || rewrites)) return true;
  return wantsTargetAgain(state) && state.head === state.base && !(rewrites && state.lanes.size > 0);
}

/** Those of the paths that a landed unit had to create. Tests are left to the floors, which let a person move them. */
function plannedAmong(state: State, paths: readonly string[] = []): string[] {
  const created = state.landings.flatMap(({ work }) => unitsOf(state, work).flatMap(({ files }) => files.create));
  // A plan for one package of a monorepo may give its paths from that package.
  return paths.filter((path) => lockOf(path) !== "test" && created.some((each) => `/${path}`.endsWith(`/${each}`)));
}

/** The lane that merges `base`, a commit of the target, into the branch. */
export const updateOpening = (record: IssueRecord, base: string): Opening => ({
  lane: laneName(record, "update"),
  cause: "update",
  base,
  work: branchWork(`Merge ${stateOf(record).approved.target}`),
});

/** The lane to open for what happened outside, if it needs one now. */
export function openingFor(record: IssueRecord, outside: Outside): Opening | undefined {
  const state = stateOf(record);
  const { what: cause, base } = outside;
  if (outside.what === "update")
    return base !== state.base && wantsUpdate(record, outside)
      ? { ...updateOpening(record, base), rewrites: outside.rewrites }
      : undefined;
  const lane = laneName(record, cause);
  const { commit: given } = outside;
  if (outside.what === "queue") {
    const isKnown = state.queued.has(given) || [...state.lanes.values()].some((each) => each.given === given);
    return isKnown || !isProved(state)
      ? undefined
      : { lane, cause, base, given, work: branchWork(`Merge queue commit ${short(given)}`) };
  }
  // A campaign's branch moves with each piece, and is judged once they are all in.
  const isCampaign = routeOf(state.approved.manifest).campaign;
  if (given === state.head || (isCampaign && (!state.scenarios || worksLeft(state).length > 0))) return undefined;
  const title = isCampaign ? "The assembled campaign" : `The push of ${short(given)}`;
  const removes = plannedAmong(state, outside.removed);
  return {
    lane,
    cause,
    base,
    given,
    rewrites: !outside.follows || undefined,
    removes: removes.length > 0 ? removes : undefined,
    follows: outside.follows && base === state.base,
    secrets: outside.secrets?.length ? outside.secrets.slice(0, MAX_SECRETS) : undefined,
    work: branchWork(title),
  };
}
