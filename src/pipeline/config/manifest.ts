import { z } from "zod";
import type { SetupError } from "../../outcome.js";
import { strict, suggest, word } from "./schema-errors.js";
import { builtInStages, stageSchema, type ownStageSchema, type Stage } from "./stage.js";
import type { Path } from "./yaml-file.js";

const MAX_FIXES = 50;
const MAX_STEPS = 100;
const conditions = ["APPROVED", "TESTS_PASS"] as const;

/** A pipeline as its author writes it. */
export const pipelineSchema = strict({
  stages: z
    .array(
      z.union([
        z.string(),
        strict({
          loop: strict({
            max: z
              .int({ error: `A loop needs a cap. Give max a whole number from 0 to ${MAX_FIXES}.` })
              .min(0)
              .max(MAX_FIXES),
            until: word(conditions),
            stages: z.array(z.string({ error: "Loops do not nest. List only stage names here." })).min(1),
          }),
        }),
      ]),
    )
    .max(MAX_STEPS),
});
type Pipeline = z.infer<typeof pipelineSchema>;

const loopSchema = z.object({ max: z.int(), until: z.enum(conditions), stages: z.array(stageSchema) });
type Loop = z.infer<typeof loopSchema>;

/** A pipeline with every stage spelled out, as the record freezes it. */
export const manifestSchema = z.object({ name: z.string(), steps: z.array(z.union([stageSchema, loopSchema])) });
export type Manifest = z.infer<typeof manifestSchema>;
export type ManifestStep = Manifest["steps"][number];

export const stagesOf = (step: ManifestStep): Stage[] => ("stages" in step ? step.stages : [step]);

type ErrorAt = (path: Path, message: string) => SetupError;

/** The name of a stage's prompt among the frozen ones. A stage called `review-code` must not replace the built-in prompt. */
export const ownPrompt = (stage: string): string => `stages/${stage}`;

export function ownStage(name: string, given: z.infer<typeof ownStageSchema>, errorAt: ErrorAt): Stage {
  const { job } = given;
  if (Object.hasOwn(builtInStages, name)) throw errorAt([], `"${name}" is a built-in stage. Choose another name.`);
  if (job !== "build" && job !== "review") {
    const why = job === "prove" ? "holds no model key" : "holds a write token, so no agent may run in it";
    throw errorAt(["job"], `The ${job} job ${why}. Put "${name}" in build or review.`);
  }
  const agent = given.agent ?? (job === "build" ? "builder" : "reviewer");
  if ((agent === "reviewer") !== (job === "review")) {
    throw errorAt(["agent"], `The ${job} job does not hold the ${agent}'s key. Remove this line.`);
  }
  if (agent === "junior") throw errorAt(["agent"], "The junior takes only simple units. Remove this line.");
  if (given.paths && job === "build") throw errorAt(["paths"], "Only a review stage takes paths. Remove this line.");
  return { ...given, name, agent, prompt: ownPrompt(name), duty: job === "build" ? "code" : "review-code" };
}

function faultInLoop({ until, stages }: Loop): string | undefined {
  const fixers = stages.filter(({ job }) => job === "build");
  const [first] = stages;
  if (fixers.length !== 1 || stages.at(-1) !== fixers[0]) return "End the loop with the one stage that fixes.";
  if (first?.scope === "plan") {
    const isLintLoop = first.name === "lint_slices" && fixers[0]?.name === "architect";
    return isLintLoop ? undefined : "The only loop of plan scope is [lint_slices, architect].";
  }
  if (fixers[0]?.scope === "plan") return `${fixers[0].name} cannot fix code or tests. Use senior_engineer or qa_fix.`;
  const names = stages.map(({ name }) => name).join();
  if (/(^|,)deploy_(tester|fix)(,|$)/.test(names) && names !== "deploy_tester,deploy_fix")
    return "The smoke command's loop is [deploy_tester, deploy_fix]. Give other stages a loop of their own.";
  if (stages.some(({ scope }) => scope === "plan")) return "A stage of plan scope cannot stand in this loop. Move it.";
  const reviews = stages.filter(({ job }) => job === "review").length;
  if (until === "APPROVED" && reviews === 0) return "A loop until APPROVED needs a review stage before its fix.";
  if (until === "TESTS_PASS" && reviews > 0) return "Move the review to a loop until APPROVED.";
  return undefined;
}

/** Resolves names, and refuses a pipeline that could not run as it reads. */
export function resolveManifest(name: string, pipeline: Pipeline, own: readonly Stage[], errorAt: ErrorAt): Manifest {
  const known = new Map([...Object.values(builtInStages), ...own].map((stage) => [stage.name, stage]));
  const find = (stageName: string, path: Path): Stage => {
    const stage = known.get(stageName);
    if (!stage) throw errorAt(path, `Unknown stage "${stageName}". ${suggest(stageName, [...known.keys()])}`);
    return stage;
  };
  const scopes = ["plan", "unit", "branch"];
  let reached = 0;
  let duty: string | undefined;

  const steps = pipeline.stages.map((given, index): ManifestStep => {
    const path = ["stages", index];
    const step =
      typeof given === "string"
        ? find(given, path)
        : { ...given.loop, stages: given.loop.stages.map((each, at) => find(each, [...path, "loop", "stages", at])) };
    const first = stagesOf(step)[0]!;
    const loopFault = "stages" in step ? faultInLoop(step) : undefined;
    if (loopFault) throw errorAt(path, loopFault);
    if (scopes.indexOf(first.scope) < reached) {
      throw errorAt(path, `${first.name} has ${first.scope} scope. Move it before those of ${scopes[reached]} scope.`);
    }
    reached = scopes.indexOf(first.scope);

    const writer = stagesOf(step).find(({ job, scope }) => job === "build" && scope !== "plan");
    if (writer?.duty === "tests" && (duty === "code" || first.scope === "branch")) {
      throw errorAt(path, `Tests come first. Move ${writer.name} before the stages that write code.`);
    }
    if (writer?.duty === "tests" && duty === "tests" && !("stages" in step)) {
      throw errorAt(path, `A unit has one tests round. Make ${writer.name} the fix of a loop, or remove it.`);
    }
    const followsWriter = first.scope === "unit" && ("stages" in step || first.job === "review");
    if (followsWriter && (duty === undefined || (writer && writer.duty !== duty))) {
      throw errorAt(
        path,
        `Nothing before this step writes the ${writer?.duty ?? "work"} that it checks. Add that stage.`,
      );
    }
    duty = writer?.duty ?? duty;
    return step;
  });

  const writesCode = (step: ManifestStep): boolean => "name" in step && step.scope === "unit" && step.duty === "code";
  if (!steps.some(writesCode)) throw errorAt(["stages"], "No stage writes the code. Add senior_engineer.");
  return { name, steps };
}
