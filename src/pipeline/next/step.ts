import { escalate, wait, type Stopped } from "../../outcome.js";
import type { Work } from "../record/approved.js";
import { jobsOf, type Order } from "../record/order.js";
import type { IssueRecord, Opening } from "../record/record.js";
import type { Failure } from "../record/results.js";
import { budgetReached } from "../replay/spend.js";
import type { Attempts, State } from "../replay/state.js";

/** What a person does to get on. Each interface words it in its own way. */
export type Remedy = "approve" | "answer" | "fix" | "allow" | "retry" | "replan" | "none";

export interface Halt extends Stopped {
  remedy: Remedy;
  lane?: string;
  /** What the floors refused, and in which commit. */
  failures?: Failure[];
  commit?: string;
  /** The paths and test titles that a person is asked to allow. */
  allow?: string[];
}

/** What is due. */
export type Step =
  | { do: "open"; opening: Opening }
  | { do: "tie" }
  | { do: "merge"; lane: string; onto: string; other: string }
  | { do: "lease"; order: Order }
  /** Make the sub-issue for this unit's work. */
  | { do: "split"; unit: number }
  | { do: "ready"; commit: string }
  /** The head is proved, and waits at the merge gate. */
  | { do: "deliver"; commit: string }
  /** Rounds are in flight, here or in sub-issues, and nothing else is due. */
  | { do: "idle" }
  | { do: "halt"; halt: Halt }
  | { do: "done" };

const MAX_LOST_ROUNDS = 3;
export const idle: Step = { do: "idle" };
export const halt = (stop: Stopped, remedy: Remedy, more?: Partial<Halt>): Step => ({
  do: "halt",
  halt: { ...stop, remedy, ...more },
});

export const listed = (lines: readonly string[]): string => lines.map((line) => `\n- ${line}`).join("");

/** A lane is named after the entry that opens it. */
export const laneName = ({ entries }: IssueRecord, cause: Opening["cause"]): string => `${cause}-${entries.length}`;

export const open = (record: IssueRecord, cause: Opening["cause"], work: Work): Step => ({
  do: "open",
  opening: { lane: laneName(record, cause), cause, work },
});

/** The step for a task that can have no new round: one is in flight, or it waits for a person. */
export function stepIfBlocked(attempts: Attempts, lane: string, title: string): Step | undefined {
  const { lease, stop, question, lost, needsFreeze } = attempts;
  if (lease !== undefined) return idle;
  if (question) return halt(wait(`${title}: the agent asks: ${question}`), "answer", { lane });
  if (stop) {
    // A budget, a setting or a broken base is mended on the target, which only a new freeze reads.
    const remedy = needsFreeze || stop.outcome === "wait" || lane === "baseline" ? "replan" : "retry";
    return halt({ ...stop, reason: `${title}: ${stop.reason}` }, remedy, { lane });
  }
  if (lost < MAX_LOST_ROUNDS) return undefined;
  const reason = `${title}: ${lost} rounds in a row crashed or timed out. Look for the cause in their logs.`;
  return halt(escalate(reason), "retry", { lane });
}

export function lease(state: State, order: Order): Step {
  const { build, reviews } = jobsOf(order);
  const reached = (build ?? reviews[0]) && budgetReached(state.approved.rules.budget, state.calls);
  return reached ? halt(wait(reached), "replan", { lane: order.lane }) : { do: "lease", order };
}
