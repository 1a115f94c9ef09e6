import { turnBefore } from "../pipeline/next/turns.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import { replay } from "../pipeline/replay/replay.js";
import { issueNumberOf } from "./context.js";
import type { Records } from "./records.js";

// A piece's files are claimed by its campaign. A laptop's record has no issue to close, so it would hold them for good.
const takesTurns = (record: IssueRecord): boolean => replay(record)?.approved.label !== undefined;

/** The reason to wait, if another issue that changes the same files goes first. */
export function waitsFor(own: IssueRecord, records: Records): string | undefined {
  const others = [...records.values()].map(({ record }) => record).filter(takesTurns);
  const turn = takesTurns(own) ? turnBefore(own, others, Date.now()) : undefined;
  return (
    turn &&
    `Issue ${issueNumberOf(turn.issue)} changes ${turn.files} too and goes first, so this one waits until that is delivered or paused.`
  );
}
