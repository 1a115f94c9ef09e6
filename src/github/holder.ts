import type { IssueRecord } from "../pipeline/record/record.js";
import { replay } from "../pipeline/replay/replay.js";

/** One attempt at a workflow run. */
export interface Run {
  id: number;
  attempt: number;
}

/** How a lease names the run that holds it. */
export const holderOf = ({ id, attempt }: Run): string => `run:${id}:${attempt}`;

/** Undefined for a holder that is no run, such as a laptop. */
export function runOf(holder: string): Run | undefined {
  const [, id, attempt] = /^run:(\d+):(\d+)$/.exec(holder) ?? [];
  return id ? { id: Number(id), attempt: Number(attempt) } : undefined;
}

/** The round that is leased to this run: by its own open job, or by the driver that started it. */
export const leaseOf = (record: IssueRecord, run: Run): number | undefined =>
  [...(replay(record)?.leases ?? [])].find(([, { holder }]) => holder === holderOf(run))?.[0];
