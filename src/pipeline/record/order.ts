import { z } from "zod";
import { roles, type Role, type Stage } from "../config/stage.js";
import { hash, strings } from "./approved.js";
import { verdictSchema } from "./results.js";

/** One agent's part in a round. */
const assignmentSchema = z.object({ stage: z.string(), role: z.enum(roles), duty: z.string(), prompt: z.string() });
export type Assignment = z.infer<typeof assignmentSchema>;

export const assign = ({ name, agent, duty, prompt }: Stage, role?: Role): Assignment => ({
  stage: name,
  role: role ?? (agent === "reviewer" ? "reviewer" : "builder"),
  duty: duty ?? name,
  prompt: prompt ?? name,
});

const reviewSchema = assignmentSchema.extend({
  /** The review covers the diff from this commit on. */
  from: hash,
  /** Where set, the review is due only if the round changed such files. */
  when: z.enum(["locked", "unlocked"]).optional(),
  paths: strings.optional(),
});
export type Review = z.infer<typeof reviewSchema>;

const buildSchema = assignmentSchema.extend({
  /** The agent starts from this commit's files. */
  start: hash,
  /** Changes from an earlier attempt to lay over them. */
  carry: z.object({ from: hash, to: hash }).optional(),
  parents: z.array(hash),
  /** Fixes that the round may make by itself. */
  fix: assignmentSchema.extend({ max: z.int() }).optional(),
});
export type Build = z.infer<typeof buildSchema>;

const common = {
  lane: z.string(),
  title: z.string(),
  /** The cap that this round counts against. */
  counts: z.string().optional(),
  feedback: strings,
};

const changeOrderSchema = z.object({
  ...common,
  kind: z.literal("change"),
  phase: z.int(),
  /** Acceptance finishes the lane. */
  last: z.boolean(),
  duty: z.enum(["tests", "code"]),
  /** What differs from this commit is the round's doing. */
  from: hash,
  /** What differs from this one is new to the branch, and is searched for secrets. */
  since: hash,
  /** Either an agent builds the commit, or it is given. */
  build: buildSchema.optional(),
  commit: hash.optional(),
  /** Whose work the difference is. A person may change what an agent may not. */
  author: z.enum(["agent", "person", "nobody"]),
  prove: z.boolean(),
  reviews: z.array(reviewSchema),
  /** Approvals that `commit` got in the round before. Those reviews are not asked for again. */
  approvals: z.array(verdictSchema).optional(),
});
export type ChangeOrder = z.infer<typeof changeOrderSchema>;

export const orderSchema = z.discriminatedUnion("kind", [
  z.object({ ...common, kind: z.enum(["baseline", "assemble"]), commit: hash }),
  z.object({ ...common, kind: z.enum(["spec", "plan", "scenarios"]), commit: hash, assignment: assignmentSchema }),
  changeOrderSchema,
]);

/** What one round is to do. */
export type Order = z.infer<typeof orderSchema>;
export type PlanningOrder = Extract<Order, { assignment: Assignment }>;

/** Which jobs a round needs. */
export function jobsOf(order: Order): { build?: Assignment; prove: boolean; reviews: Review[] } {
  if (order.kind === "change") return { build: order.build, prove: order.prove, reviews: order.reviews };
  return "assignment" in order ? { build: order.assignment, prove: false, reviews: [] } : { prove: true, reviews: [] };
}
