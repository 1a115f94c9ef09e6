export const exitCodes = { pass: 0, refuse: 1, escalate: 2, wait: 3 } as const;

export type Outcome = keyof typeof exitCodes;

/** `reason` says what happened, and the one thing to do next. */
export interface Stopped {
  outcome: Exclude<Outcome, "pass">;
  reason: string;
}

export type Result = { outcome: "pass"; reason?: undefined } | Stopped;

export const pass = { outcome: "pass" } as const;
export const refuse = (reason: string): Stopped => ({ outcome: "refuse", reason });
export const escalate = (reason: string): Stopped => ({ outcome: "escalate", reason });
export const wait = (reason: string): Stopped => ({ outcome: "wait", reason });

/** Thrown for input or a set-up that a person has to mend. Its message is shown as it stands. */
export class SetupError extends Error {
  readonly outcome: Stopped["outcome"] = "escalate";
}

/** Thrown where nothing is wrong, but a person has the next move. */
export class MustWait extends SetupError {
  override readonly outcome = "wait";
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function resultOfError(error: unknown): Stopped {
  if (error instanceof SetupError) return { outcome: error.outcome, reason: error.message };
  return escalate(`Slicegate met an unexpected error: ${messageOf(error)}\nRun it again, and report it if it repeats.`);
}
