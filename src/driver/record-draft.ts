import { escalate, resultOfError, SetupError } from "../outcome.js";
import type { IssueRecord, Source } from "../pipeline/record/record.js";
import { replay } from "../pipeline/replay/replay.js";
import type { State } from "../pipeline/replay/state.js";
import { RefusedMove, transition, type Move } from "../pipeline/transition.js";

/** A record with the moves of one wake-up on top. None of them counts until it is sealed. */
export class RecordDraft {
  constructor(
    public record: IssueRecord,
    private readonly now: () => string,
  ) {}

  get state(): State | undefined {
    return replay(this.record);
  }

  apply(move: Move): void {
    this.record = transition(this.record, move, this.now());
  }

  /** Returns why the move was refused, if it was. */
  attempt(move: Move): string | undefined {
    try {
      this.apply(move);
      return undefined;
    } catch (error) {
      if (error instanceof RefusedMove) return error.message;
      throw error;
    }
  }

  /** Carries out what a person asked for, or records why not, so that it gets exactly one reply. */
  async applyOrDecline(source: Source, moveFor: () => Move | Promise<Move>): Promise<void> {
    try {
      this.apply(await moveFor());
    } catch (error) {
      if (!(error instanceof RefusedMove || error instanceof SetupError)) throw error;
      this.apply({
        type: "decline",
        source,
        stop: error instanceof SetupError ? resultOfError(error) : escalate(error.message),
      });
    }
  }
}
