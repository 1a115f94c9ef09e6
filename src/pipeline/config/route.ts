import { memoised } from "../../cache.js";
import { stagesOf, type Manifest, type ManifestStep } from "./manifest.js";
import { builtInStages, type Stage } from "./stage.js";

interface ReviewLoop {
  reviews: Stage[];
  /** Absent for a review that stands in no loop. */
  fixer?: Stage;
  max: number;
}

/** The stages that make and judge one commit. Each attempt at a phase is one round. */
export interface Phase {
  duty: "tests" | "code";
  /** Absent where the phase only reviews. */
  writer?: Stage;
  junior?: Stage;
  /** Fixes for what a floor refuses. */
  fix?: { stage: Stage; max: number };
  loops: ReviewLoop[];
}

/** A manifest, grouped into rounds. */
export interface Route {
  drafts: { spec: boolean; plan: boolean; maxFixes: number };
  campaign: boolean;
  /** Whether a tests round is refused for a near miss of a name that the plan promises. */
  checksNames: boolean;
  /** The tests phase, the code phase, then the repository's own. */
  unit: Phase[];
  branch: Phase[];
  smokeFixes: number;
}

function phasesOf(steps: readonly ManifestStep[], hasTiers: boolean): Phase[] {
  const phases: Phase[] = [];
  const begin = (duty: string | undefined): Phase => {
    phases.push({ duty: duty === "tests" ? "tests" : "code", loops: [] });
    return phases.at(-1)!;
  };
  for (const step of steps) {
    const stages = stagesOf(step);
    const reviews = stages.filter(({ job }) => job === "review");
    const last = phases.at(-1);
    if ("stages" in step) {
      const fixer = stages.at(-1)!;
      const phase = last ?? begin("code");
      if (step.until === "TESTS_PASS") phase.fix = { stage: fixer, max: step.max };
      else phase.loops.push({ reviews, fixer, max: step.max });
    } else if (step.job === "review") {
      (last ?? begin("code")).loops.push({ reviews, max: 0 });
    } else if (step.job === "build") {
      const takesOver = last?.writer?.when === "simple" && step.name === "senior_engineer";
      const phase = takesOver ? last : begin(step.duty);
      if (takesOver && hasTiers) phase.junior = phase.writer;
      phase.writer = step;
    }
  }
  return phases;
}

export const routeOf = memoised(({ steps }: Manifest): Route => {
  const stepWith = (name: string): ManifestStep[] =>
    steps.filter((step) => stagesOf(step).some((stage) => stage.name === name));
  const capOf = (name: string): number => Math.max(0, ...stepWith(name).map((step) => ("max" in step ? step.max : 0)));
  const has = (name: string): boolean => stepWith(name).length > 0;
  const inScope = (scope: Stage["scope"]): ManifestStep[] =>
    steps.filter((step) => stagesOf(step)[0]?.scope === scope && !stepWith("deploy_fix").includes(step));

  const unit = phasesOf(inScope("unit"), has("tier_review"));
  // Red cannot hold without a tests round, and floors apply whether a pipeline lists them or not.
  if (unit[0]?.duty !== "tests") unit.unshift({ duty: "tests", writer: builtInStages.qa_write, loops: [] });
  return {
    drafts: { spec: has("product"), plan: has("architect"), maxFixes: capOf("architect") },
    campaign: has("campaign_split"),
    checksNames: has("contract_validate"),
    unit,
    branch: phasesOf(inScope("branch"), false),
    smokeFixes: stepWith("deploy_fix").reduce((sum, step) => sum + ("max" in step ? step.max : 1), 0),
  };
});
