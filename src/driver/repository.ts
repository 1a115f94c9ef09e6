import { SetupError } from "../outcome.js";
import type { Outside, Update } from "../pipeline/next/outside.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import type { State } from "../pipeline/replay/state.js";

/** A record as it was last sealed, with the work branch as it stood then. */
export interface Sealed {
  record: IssueRecord;
  seal?: string;
  branchHead?: string;
  /** Set while the host refuses to move the branch to the record's head. `at` is where it was left, if it exists. */
  lag?: { at?: string };
}

/** The host looked at a push and rejected it. Such a rule is about the branch, so the record alone may get through. */
export class RejectedPush extends SetupError {
  constructor(
    message: string,
    readonly isAboutWorkflows: boolean,
  ) {
    super(message);
  }
}

/** What the driver needs of git. */
export interface Repository {
  load(): Promise<Sealed>;
  /**
   * Saves the record, and moves the branch with it if `head` is given, or else notes `before.lag`.
   * Undefined if another writer came first.
   */
  seal(before: Sealed, record: IssueRecord, head?: string): Promise<Sealed | undefined>;
  merge(onto: string, other: string, subject: string): Promise<{ commit: string; conflicts: string[] }>;
  /** What a commit that someone pushed to the branch builds on. */
  describePush(state: State, commit: string): Promise<Outside>;
  /** The target's tip, if it has changed a workflow file since the branch's base. */
  tipWithNewWorkflows(state: State): Promise<string | undefined>;
  /** Set if the target has moved on from the branch's base. */
  targetUpdate(state: State): Promise<Update | undefined>;
}
