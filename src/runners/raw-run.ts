import { z } from "zod";
import type { RawRun } from "./types.js";

export const rawRunSchema: z.ZodType<RawRun> = z.object({
  suite: z.object({
    dir: z.string(),
    runner: z.string().optional(),
    nested: z.array(z.string()).optional(),
    command: z.string().optional(),
    report: z.string().optional(),
  }),
  root: z.string(),
  exitCode: z.number().int().nullable(),
  ended: z.enum(["timeout", "flood", "aborted"]).optional(),
  idle: z.literal(true).optional(),
  output: z.string(),
  reports: z.array(z.string()),
  fault: z.string().optional(),
  files: z.array(z.string()).optional(),
  homes: z.record(z.string(), z.string()).optional(),
});
