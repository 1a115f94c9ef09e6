import { z } from "zod";
import { SetupError } from "../../outcome.js";
import { approvedSchema, hash, strings, tiedScenarioSchema, workSchema } from "./approved.js";
import { blindSchema } from "./blind.js";
import { migrated } from "./migrate.js";
import { orderSchema } from "./order.js";
import { callSchema, failureSchema, roundResultSchema, stoppedSchema } from "./results.js";

const FORMAT = 2;

const openingSchema = z.object({
  lane: z.string(),
  cause: z.enum(["unit", "fix", "smoke", "stages", "update", "push", "queue"]),
  work: workSchema,
  /** A commit that no agent made. */
  given: hash.optional(),
  /** The commit of the target that it builds on, or is to. */
  base: hash.optional(),
  /** The given commit only adds to the proved head. */
  follows: z.boolean().optional(),
  /** The given commit lacks the proved head. For an update, the target lacks the branch's base. */
  rewrites: z.boolean().optional(),
  /** Files that a unit had to create, and that the given commit takes off the branch. Never empty. */
  removes: strings.optional(),
  /** The lane is open already, and starts again from the proved head with the work that it has. */
  restarts: z.boolean().optional(),
  /** Where the given commit, or one before it, adds a secret. Never empty. */
  secrets: z.array(z.object({ commit: hash, path: z.string(), line: z.int(), rule: z.string() })).optional(),
});
export type Opening = z.infer<typeof openingSchema>;

export const commandNames = ["approve", "answer", "fix", "allow", "retry", "replan", "pause"] as const;

/** A person's act. `id` names the label, comment or review, so that each counts once. */
const sourceSchema = z.object({ id: z.string(), by: z.string() });
export type Source = z.infer<typeof sourceSchema>;

const keptSchema = z.union([
  z.literal("all"),
  /** The first `landings` stay. `positions` pairs each kept unit's old position with its new one. */
  z.object({ landings: z.int(), positions: z.array(z.tuple([z.int(), z.int()])) }),
]);
export type Kept = z.infer<typeof keptSchema>;

const entry = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; at: z.ZodString } & Shape> =>
  z.object({ type: z.literal(type), at: z.string(), ...shape });

const entrySchema = z.discriminatedUnion("type", [
  entry("frozen", {
    source: sourceSchema,
    approved: approvedSchema,
    kept: keptSchema.optional(),
    /** The spec and plan that agents drafted stand, although the building starts again. */
    keepsDrafts: z.boolean().optional(),
    /** Fixes that people asked for, and that what is kept does not hold. */
    requests: strings.optional(),
  }),
  entry("declined", { source: sourceSchema, stop: stoppedSchema }),
  entry("command", {
    source: sourceSchema,
    command: z.enum(commandNames),
    text: z.string(),
    /** For an approval, the digest of what the person saw. */
    digest: z.string().optional(),
    /** For an answer or a fix, the task or lane that had stopped for it. */
    lane: z.string().optional(),
    /** For `allow`, the paths and titles that its text names. */
    allowed: strings.optional(),
  }),
  /** The record goes on in the repository that the issue targets. */
  entry("referred", { repository: z.string() }),
  /** Before anything landed, the target changed files that the plan names, or a person let stopped work go on. */
  entry("rebased", { base: hash }),
  /** There was only one way to tie the scenarios to units, so no agent was asked. */
  entry("tied", { scenarios: z.array(tiedScenarioSchema), works: z.array(workSchema) }),
  entry("opened", { opening: openingSchema }),
  entry("merged", { lane: z.string(), onto: hash, commit: hash, conflicts: strings }),
  entry("leased", { order: orderSchema, holder: z.string() }),
  entry("lapsed", { lease: z.int(), calls: z.array(callSchema) }),
  entry("closed", {
    lease: z.int(),
    result: roundResultSchema,
    calls: z.array(callSchema),
    /** What the round's own fix loop sent back, one list for each fix. */
    setbacks: z.array(z.array(failureSchema)),
    /** From a tests round. */
    blind: blindSchema.optional(),
  }),
  entry("split", { unit: z.int(), issue: z.string() }),
  entry("piece-delivered", { unit: z.int(), tests: strings, authors: strings, sameFamily: z.boolean() }),
  entry("ready", { commit: hash }),
  entry("delivered", { commit: hash, target: hash }),
]);
export type Entry = z.infer<typeof entrySchema>;
export type EntryOf<Type extends Entry["type"]> = Extract<Entry, { type: Type }>;

/** The append-only ledger of one issue. A lease's id is the index of its entry. */
export interface IssueRecord {
  format: typeof FORMAT;
  issue: string;
  entries: readonly Entry[];
}

export const emptyRecord = (issue: string): IssueRecord => ({ format: FORMAT, issue, entries: [] });

const recordSchema = z.object({ format: z.int().min(1).max(FORMAT), issue: z.string(), entries: z.array(entrySchema) });

/** The first entry that ends a round which is not in flight. Replay would pass over it, and so hide the damage. */
function strayEnd(entries: readonly Entry[]): string | undefined {
  const inFlight = new Set<number>();
  const index = entries.findIndex((entry, at) => {
    if (entry.type === "leased") inFlight.add(at);
    return "lease" in entry && !inFlight.delete(entry.lease);
  });
  return index < 0 ? undefined : `entries.${index}.lease`;
}

export function parseRecord(data: unknown): IssueRecord {
  const parsed = recordSchema.safeParse(migrated(data));
  const damage = parsed.success ? strayEnd(parsed.data.entries) : parsed.error.issues[0]?.path.join(".");
  if (parsed.success && !damage) return { ...parsed.data, format: FORMAT };
  const { format, issue } = (data ?? {}) as Record<string, unknown>;
  if (typeof format === "number" && format > FORMAT) {
    throw new SetupError(
      `The record has format ${format}, and this Slicegate reads up to ${FORMAT}. Upgrade Slicegate.`,
    );
  }
  throw new SetupError(
    `The record is damaged${damage ? ` at ${damage}` : ""}. Move refs/slicegate/${typeof issue === "string" ? issue : "<issue>"} ` +
      "back to a commit from before the damage, or delete it to start again.",
  );
}

/** Whether the entry can be read back once it is stored. One that cannot would make the whole record unreadable. */
export const isStorable = (entry: Entry): boolean => entrySchema.safeParse(JSON.parse(JSON.stringify(entry))).success;

/** The commits that an entry speaks of, which must outlive any branch or artifact. One with a secret must not. */
export function commitsIn(entry: Entry): string[] {
  if (entry.type === "merged") return [entry.commit];
  if (entry.type === "opened") return entry.opening.given && !entry.opening.secrets ? [entry.opening.given] : [];
  if (entry.type === "closed" && "commit" in entry.result) return entry.result.commit ? [entry.result.commit] : [];
  return [];
}
