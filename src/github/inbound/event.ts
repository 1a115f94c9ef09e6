import { readFileSync } from "node:fs";
import { z } from "zod";
import type { DriverContext } from "../context.js";

const named = z.object({ full_name: z.string() }).nullish();

const eventSchema = z.object({
  action: z.string().optional(),
  repository: z.object({ default_branch: z.string().optional(), private: z.boolean().optional() }).optional(),
  sender: z.object({ login: z.string() }).optional(),
  label: z.object({ name: z.string() }).optional(),
  inputs: z.object({ issue: z.coerce.string().optional(), ticket: z.string().optional() }).nullish(),
  issue: z
    .object({
      number: z.int(),
      title: z.string(),
      body: z.string().nullable(),
      updated_at: z.string(),
      pull_request: z.unknown().optional(),
    })
    .optional(),
  workflow_run: z
    .object({ head_sha: z.string(), head_branch: z.string().nullable(), head_repository: named })
    .optional(),
  merge_group: z.object({ head_sha: z.string(), base_sha: z.string(), head_ref: z.string() }).optional(),
});
export type Event = z.infer<typeof eventSchema>;

export const readEvent = (): Event =>
  eventSchema.parse(JSON.parse(readFileSync(process.env.GITHUB_EVENT_PATH ?? "", "utf8")));

export function issueIn({ issue, label, sender, action }: Event): DriverContext["event"] {
  const added = action === "labeled" ? label?.name : undefined;
  return (
    issue && {
      number: issue.number,
      title: issue.title,
      body: issue.body ?? "",
      label: added,
      sender: sender?.login ?? "",
      updatedAt: issue.updated_at,
    }
  );
}

/** The number of the pull request that a merge queue's branch is for. */
export const queuedPullOf = (ref = ""): number | undefined => Number(/\/pr-(\d+)-\w+$/.exec(ref)?.[1]) || undefined;

/** The run was started with a ticket, so its jobs must look its lease up in the record. */
export const isBooked = ({ inputs }: Event): boolean => Boolean(inputs?.ticket);
