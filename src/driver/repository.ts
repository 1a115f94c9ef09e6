import type { Outside, Update } from "../pipeline/next/outside.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import type { State } from "../pipeline/replay/state.js";

/** A record as it was last sealed, with the work branch as it stood then. */
export interface Sealed {
  record: IssueRecord;
  seal?: string;
  branchHead?: string;
}

/** What the driver needs of git. */
export interface Repository {
  load(): Promise<Sealed>;
  /** Saves the record, and moves the branch with it if `head` is given. Undefined if another writer came first. */
  seal(before: Sealed, record: IssueRecord, head?: string): Promise<Sealed | undefined>;
  merge(onto: string, other: string, subject: string): Promise<{ commit: string; conflicts: string[] }>;
  /** What a commit that someone pushed to the branch builds on. */
  describePush(state: State, commit: string): Promise<Outside>;
  /** Set if the target has moved on from the branch's base. */
  targetUpdate(state: State): Promise<Update | undefined>;
}
