import { z } from "zod";
import type { Agent } from "../../agents/types.js";
import type { Plan, Scenario, Spec, Unit } from "../../plan/types.js";
import { manifestSchema } from "../config/manifest.js";

export const hash = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
export const strings = z.array(z.string());

const unitSchema = z.looseObject({
  position: z.int(),
  title: z.string(),
  line: z.int(),
  endLine: z.int(),
  text: z.string(),
  kind: z.enum(["tested", "untested", "tests-only", "left-red", "verify"]),
  shape: z.enum(["capability", "layer", "deferred-tests", "chore", "unknown"]),
  files: z.object({ create: strings, change: strings, remove: strings, test: strings }),
  grants: z.object({ paths: strings, retires: strings }).default(() => ({ paths: [], retires: [] })),
  suggestedGrants: strings.default(() => []),
  produces: strings,
  dependsOn: z.array(z.int()),
  forPerson: strings,
  keepsBehaviour: z.boolean().optional(),
  onlyRunsTests: z.boolean().optional(),
}) satisfies z.ZodType<Unit>;

const scenarioSchema = z.object({
  id: z.string(),
  name: z.string(),
  detail: z.string().optional(),
  proof: z.enum(["manual", "outside"]).optional(),
  command: z.string().optional(),
  keeps: z.string().optional(),
}) satisfies z.ZodType<Scenario>;

/** A scenario with the way that it is to be proved. */
export const tiedScenarioSchema = scenarioSchema.extend({
  unit: z.int().optional(),
  /** The planner wrote it, since the spec states none. */
  drafted: z.boolean().optional(),
  /** `proof` is only the planner's proposal, so it needs a person's approval. */
  proposed: z.boolean().optional(),
});
export type TiedScenario = z.infer<typeof tiedScenarioSchema>;

// The reading is frozen with the text, so that a later reader cannot change what a record means.
const source = { text: z.string(), path: z.string().optional(), drafted: z.boolean() };

const specReading: z.ZodType<Spec> = z.object({
  title: z.string(),
  scenarios: z.array(scenarioSchema),
  header: z.object({ issue: z.string().optional(), commit: z.string().optional(), files: strings }),
});
export const frozenSpecSchema = z.object({ ...source, reading: specReading });
export type FrozenSpec = z.infer<typeof frozenSpecSchema>;

const planReading = z.looseObject({
  title: z.string(),
  header: z.string(),
  skills: strings,
  conventions: strings,
  units: z.array(unitSchema),
}) as z.ZodType as z.ZodType<Plan>;
export const frozenPlanSchema = z.object({ ...source, reading: planReading, warnings: strings });
export type FrozenPlan = z.infer<typeof frozenPlanSchema>;

const agentSchema = z.object({
  use: z.string(),
  model: z.string().optional(),
  run: z.string().optional(),
  family: z.string().optional(),
  "base-url": z.string().optional(),
  secret: z.string().optional(),
}) satisfies z.ZodType<Agent>;

/** How the project is set up and tested. Proofs made under one are not comparable with those made under another. */
const testingSchema = z.object({
  setup: z.string().optional(),
  suites: z
    .array(z.object({ dir: z.string().optional(), command: z.string().optional(), report: z.string().optional() }))
    .optional(),
  checks: strings,
  env: z.record(z.string(), z.string()),
  localFiles: strings.optional(),
});

/** The settings as they apply to one issue, with nothing left to default or to choose. */
const rulesSchema = z.object({
  testing: testingSchema,
  /** The settings say `checks: []`. Without this, an empty list means that they are detected. */
  noChecks: z.boolean().optional(),
  /** Tests that may fail on a base without a person's approval. */
  knownFailures: strings.optional(),
  smoke: z.string().optional(),
  /** The base holds `.github/actions/slicegate-setup`. */
  setupAction: z.boolean(),
  agents: z.object({ builder: agentSchema, junior: agentSchema.optional(), reviewer: agentSchema }),
  allowSameFamily: z.boolean(),
  /** `isGiven` where the settings set `commandMs`. A quick suite then gets no shorter deadline of its own. */
  timeouts: z.object({ commandMs: z.number(), agentMs: z.number(), isGiven: z.boolean().optional() }),
  budget: z.object({ usd: z.number(), tokens: z.number(), calls: z.number() }),
  maxParallel: z.int(),
  autonomy: z.enum(["supervised", "standard", "autonomous"]),
  /** By name, those that the repository supplies. */
  prompts: z.record(z.string(), z.string()),
  /** By path. */
  conventions: z.record(z.string(), z.string()),
  skills: z.record(z.string(), z.string()),
});
export type Rules = z.infer<typeof rulesSchema>;

/** What is built together: one unit as a rule, several where the plan joins them, none for a fix. */
export const workSchema = z.object({
  title: z.string(),
  units: z.array(z.int()),
  /** `plain` is a tests round without red. */
  tests: z.enum(["red", "plain", "none"]),
  code: z.boolean(),
  /** Each unit gets an agent call of its own, in one round. */
  shared: z.boolean().optional(),
  /** For a fix, what was asked. */
  request: z.string().optional(),
});
export type Work = z.infer<typeof workSchema>;

/** Everything that was approved, and so everything that runs. */
export const approvedSchema = z.object({
  title: z.string(),
  /** The target, where that is not the repository that holds the issue. */
  repository: z.string().optional(),
  /** The label that started it. Taking it off means wait. */
  label: z.string().optional(),
  target: z.string(),
  base: hash,
  branch: z.string(),
  rules: rulesSchema,
  manifest: manifestSchema,
  requirement: z.string().optional(),
  spec: frozenSpecSchema.optional(),
  plan: frozenPlanSchema.optional(),
  /** What a person should know before merging, such as files that changed since the spec was written. */
  notices: strings,
  /** Set for a piece of a campaign, whose own record holds the approval. */
  campaign: z.object({ issue: z.string(), work: workSchema, scenarios: z.array(tiedScenarioSchema) }).optional(),
});
export type Approved = z.infer<typeof approvedSchema>;
