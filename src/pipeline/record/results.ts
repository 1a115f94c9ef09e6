import { z } from "zod";
import { checkResults } from "../../floors/green/checks.js";
import type { ReviewFinding, Verdict } from "../../floors/review.js";
import { severities, type Finding, type LockedTest } from "../../floors/types.js";
import { roles } from "../config/stage.js";
import { frozenPlanSchema, frozenSpecSchema, hash, strings, tiedScenarioSchema, workSchema } from "./approved.js";

/** One agent call. An absent figure is unknown, not zero. */
export const callSchema = z.object({
  duty: z.string(),
  unit: z.int().optional(),
  role: z.enum(roles),
  model: z.string().optional(),
  family: z.string().optional(),
  tokens: z.number().nonnegative().optional(),
  usd: z.number().nonnegative().optional(),
});
export type Call = z.infer<typeof callSchema>;

export const reviewFindingSchema = z.object({
  severity: z.enum(["blocking", "note"]),
  path: z.string().nullish(),
  line: z.int().nullish(),
  message: z.string(),
}) satisfies z.ZodType<ReviewFinding>;

export const verdictSchema = z.object({
  stage: z.string(),
  from: hash,
  commit: hash,
  model: z.string().optional(),
  family: z.string().optional(),
  verdict: z.enum(["approve", "reject"]),
  findings: z.array(reviewFindingSchema),
}) satisfies z.ZodType<Verdict>;

/** A floor's finding. Those of format 1 have no code or severity. */
export const failureSchema = z.object({
  floor: z.string(),
  code: z.string().optional(),
  severity: z.enum(severities).optional(),
  path: z.string().optional(),
  line: z.int().optional(),
  stage: z.string().optional(),
  allow: strings.optional(),
  inTests: z.boolean().optional(),
  scenario: z.string().optional(),
  diff: z.object({ before: z.string(), after: z.string() }).optional(),
  message: z.string(),
});
export type Failure = z.infer<typeof failureSchema>;

export const failuresOf = (floor: string, findings: readonly Finding[]): Failure[] =>
  findings.map((finding) => ({ floor, ...finding }));

export const stoppedSchema = z.object({ outcome: z.enum(["refuse", "escalate", "wait"]), reason: z.string() });

const lockedTestSchema = z.object({
  file: z.string(),
  suite: strings,
  name: z.string(),
  id: z.string().optional(),
  dynamic: z.boolean().optional(),
  added: z.boolean().optional(),
  guard: z.boolean().optional(),
}) satisfies z.ZodType<LockedTest>;

/** The suite at one commit. The passing tests are kept as a difference, since there may be 100,000. */
const suiteStateSchema = z.object({
  from: hash.optional(),
  gained: strings,
  lost: strings,
  failing: strings,
  unloaded: strings,
  /** Where a failing test shares its name with others, which of them pass, in the report's order. Format 1 gave it this key. */
  twins: z.record(z.string(), z.array(z.boolean())).optional(),
  /** On a base, the places of the tests whose titles differed between two runs. */
  random: strings.optional(),
  /** On a base, how each detected check did. A base of format 1 has no such list. */
  checks: z.array(z.object({ command: z.string(), result: z.enum(checkResults) })).optional(),
  /** On a base, by title, what the first few tests that fail or do not load said. */
  errors: z.record(z.string(), z.string()).optional(),
  /** In a merge, the old and the new id of each test that one side added to a group which the other renamed. */
  renamed: z.array(z.tuple([z.string(), z.string()])).optional(),
  skipped: z.int().optional(),
  /** The longest that the tests have taken, here or on the way here. */
  testsMs: z.number().optional(),
  /** The project has no working test set-up at this commit. */
  bare: z.boolean().optional(),
});
export type SuiteState = z.infer<typeof suiteStateSchema>;

const acceptedSchema = z.object({
  kind: z.literal("accepted"),
  commit: hash,
  verdicts: z.array(verdictSchema),
  sameFamily: z.boolean(),
  /** From a tests round. */
  locked: z
    .object({
      frozen: z.array(lockedTestSchema),
      red: z.boolean(),
      retired: strings,
      builtAlready: z.boolean().optional(),
    })
    .optional(),
  /** Older tests, fixtures and runner settings that the round changed. */
  olderChanged: strings,
  /** The places of its new tests whose titles differed between two runs. */
  random: strings.optional(),
  /** What the floors found that stops nothing. */
  remarks: z.array(failureSchema).optional(),
  /** The functions that a unit with no tests of its own changed. They are measured on the assembled head. */
  unmeasured: z.array(z.object({ path: z.string(), name: z.string() })).optional(),
  /** From a round that green judged. `tests` are the locked ones, as the report names them. */
  green: z.object({ suite: suiteStateSchema, tests: strings, flaky: strings, checks: strings.optional() }).optional(),
});
export type Accepted = z.infer<typeof acceptedSchema>;

/** What a round came to. */
export const roundResultSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("baseline"), suite: suiteStateSchema }),
  z.object({
    kind: z.literal("spec"),
    spec: frozenSpecSchema,
    /** The plan that the same call drafted. */
    plan: frozenPlanSchema.optional(),
    refusedPlan: z.object({ draft: z.string(), feedback: strings }).optional(),
  }),
  z.object({ kind: z.literal("plan"), plan: frozenPlanSchema }),
  z.object({ kind: z.literal("scenarios"), scenarios: z.array(tiedScenarioSchema), works: z.array(workSchema) }),
  z.object({ kind: z.literal("assembled"), remarks: z.array(failureSchema).optional() }),
  acceptedSchema,
  z.object({
    kind: z.literal("refused"),
    /** The attempt, where it is fit to keep. */
    commit: hash.optional(),
    failures: z.array(failureSchema),
    /** The commit is the very one that was judged, so that a grant needs no new attempt. */
    built: z.boolean().optional(),
    verdicts: z.array(verdictSchema).optional(),
    /** A refused draft, for the next attempt to mend. */
    draft: z.string().optional(),
  }),
  z.object({
    kind: z.literal("disputed"),
    commit: hash.optional(),
    reason: z.string(),
    verdicts: z.array(verdictSchema).optional(),
    /** Set where a floor, and not the builder, sends the tests back. */
    failures: z.array(failureSchema).optional(),
  }),
  z.object({ kind: z.literal("blocked"), commit: hash.optional(), question: z.string() }),
  z.object({
    kind: z.literal("stopped"),
    commit: hash.optional(),
    /** Only the judging is left to do. */
    built: z.boolean().optional(),
    /** A job died, so the round is repeated without troubling a person. */
    crashed: z.boolean().optional(),
    /** The cause lies in the frozen settings. */
    needsFreeze: z.boolean().optional(),
    stop: stoppedSchema,
  }),
]);
export type RoundResult = z.infer<typeof roundResultSchema>;
