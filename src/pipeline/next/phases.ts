import type { Phase, Route } from "../config/route.js";
import type { Stage } from "../config/stage.js";
import type { Lane, State } from "../replay/state.js";

export interface LanePhase extends Phase {
  index: number;
}

const TESTS = 0;
const CODE = 1;

function phasesOf(route: Route, state: State, { cause, work, disputed }: Lane): LanePhase[] {
  const codeFix = route.unit[CODE]?.fix;
  if (cause === "stages") {
    // The branch's own writers have one turn. A later head is only reviewed again.
    return route.branch.map((phase, index) => ({
      ...phase,
      index,
      fix: phase.fix ?? codeFix,
      writer: state.passedBranchStages ? undefined : phase.writer,
    }));
  }
  return route.unit.flatMap((phase, index): LanePhase[] => {
    if (index === TESTS) return work.tests !== "none" || disputed ? [{ ...phase, index }] : [];
    if (!work.code) return [];
    if (cause === "unit") return [{ ...phase, index, fix: phase.fix ?? codeFix }];
    // A fix, a merge or a push skips the later writers, but none of their reviews.
    return index === CODE ? [{ ...phase, index, loops: route.unit.slice(CODE).flatMap(({ loops }) => loops) }] : [];
  });
}

/** The phases that the lane has yet to pass. */
export const phasesLeft = (route: Route, state: State, lane: Lane): LanePhase[] =>
  phasesOf(route, state, lane).filter(({ index }) => index >= lane.phase);

/** A capped loop. `counts` names its counter. */
export interface Cap {
  counts: string;
  max: number;
  stage?: Stage;
}

export const fixCounter = (phase: number): string => `fix:${phase}`;
export const answersReview = (counts?: string): boolean => counts?.startsWith("review:") === true;

const reviewCap = ({ index, loops }: LanePhase, loop: number): Cap => ({
  counts: `review:${index}:${loop}`,
  max: loops[loop]?.max ?? 0,
  stage: loops[loop]?.fixer,
});

/** The loop that answers the lane's last refusal. */
export function capFor({ refusal = [], role }: Lane, phase: LanePhase): Cap {
  const stages = refusal.map(({ stage }) => stage);
  const byFloor = stages.includes(undefined);
  if (byFloor && role === "junior") return { counts: `takeover:${phase.index}`, max: Infinity, stage: phase.writer };
  if (byFloor && phase.fix) return { counts: fixCounter(phase.index), ...phase.fix };
  const objector = phase.loops.findIndex(({ reviews }) => reviews.some(({ name }) => stages.includes(name)));
  // What no listed review objects to goes to the first loop that can fix.
  const usual = phase.loops.findIndex(({ fixer }) => fixer);
  return reviewCap(phase, objector >= 0 ? objector : usual);
}

/** The stage of the loop that the lane is in, for a round that was cut short and is taken up again. */
export function fixerOf({ counts }: Lane, phase: LanePhase): Stage | undefined {
  if (counts === fixCounter(phase.index)) return phase.fix?.stage;
  return phase.loops.find((_, loop) => reviewCap(phase, loop).counts === counts)?.fixer;
}
