import { z } from "zod";
import { strict, word } from "./schema-errors.js";

export const roles = ["builder", "junior", "reviewer"] as const;
export type Role = (typeof roles)[number];

const jobs = ["open", "build", "prove", "review", "close"] as const;

export const stageSchema = z.object({
  name: z.string(),
  scope: z.enum(["plan", "unit", "branch"]),
  job: z.enum(jobs),
  when: z.enum(["no-spec", "no-plan", "simple", "smoke-fails"]).optional(),
  /** Globs. A review stage applies only to a diff that touches one. */
  paths: z.array(z.string()).optional(),
  agent: z.enum(roles).optional(),
  duty: z.string().optional(),
  /** The name of a prompt file, without `.md`. */
  prompt: z.string().optional(),
});
export type Stage = z.infer<typeof stageSchema>;

/** A stage as a repository declares it. */
export const ownStageSchema = strict({
  scope: word(["unit", "branch"]).default("unit").describe("Once for each unit, or once on the assembled branch."),
  job: word(jobs).describe("`build` for a stage that edits, `review` for one that gives a verdict."),
  agent: word(roles).optional().describe("By default the builder in `build`, and the reviewer in `review`."),
  prompt: z.string().min(1).describe("What the agent is to do, or the path of a Markdown file that says it."),
  paths: z.array(z.string()).optional().describe("Globs. The review runs only if the diff touches one."),
});

const writes = (duty: string, prompt: string): Omit<Stage, "name"> => ({
  scope: "unit",
  job: "build",
  agent: "builder",
  duty,
  prompt,
});
const plans = (duty: string): Omit<Stage, "name"> => ({ ...writes(duty, duty), scope: "plan" });
const reviews = (duty: string): Omit<Stage, "name"> => ({
  scope: "unit",
  job: "review",
  agent: "reviewer",
  duty,
  prompt: duty,
});

const definitions = {
  superpowers_ingest: { scope: "plan", job: "open" },
  product: { ...plans("draft-spec"), when: "no-spec" },
  architect: { ...plans("draft-plan"), when: "no-plan" },
  lint_slices: { scope: "plan", job: "close" },
  qa_planner: plans("plan"),
  campaign_split: { scope: "plan", job: "close" },
  qa_write: writes("tests", "tests"),
  qa_fix: writes("tests", "tests"),
  tdd_review: reviews("review-tests"),
  contract_validate: { scope: "unit", job: "close" },
  tier_review: { scope: "unit", job: "open" },
  junior_engineer: { ...writes("code", "code"), agent: "junior", when: "simple" },
  senior_engineer: writes("code", "code"),
  test_fix: writes("code", "code"),
  reviewer: reviews("review-code"),
  conventions_review: reviews("review-conventions"),
  deploy_tester: { scope: "branch", job: "prove" },
  deploy_fix: { ...writes("code", "code"), scope: "branch", when: "smoke-fails" },
} satisfies Record<string, Omit<Stage, "name">>;

export const builtInStages = Object.fromEntries(
  Object.entries(definitions).map(([name, stage]) => [name, { name, ...stage }]),
) as Record<keyof typeof definitions, Stage>;

/** The reviews that every such change gets, whether its pipeline lists them or not. */
export const standardReviews = (duty?: "tests" | "code"): Stage[] =>
  duty === "tests" ? [builtInStages.tdd_review] : [builtInStages.reviewer, builtInStages.conventions_review];
