import * as core from "@actions/core";
import { resultOfError, type Result } from "../outcome.js";

/** `summary` is Markdown for the job's summary page. */
export type ActionAnswer = Result & { outputs?: Record<string, string>; summary?: string };

// GitHub shows no more than this many annotations of each severity for a step.
export const MOST_ANNOTATIONS = 10;
const MAX_SUMMARY_CHARS = 250_000;

/** Sets `outcome` and `reason`, and fails the step unless the action passed. */
export async function report(action: () => Promise<ActionAnswer>): Promise<void> {
  const { outcome, reason, outputs, summary }: ActionAnswer = await action().catch(resultOfError);
  for (const [name, value] of Object.entries({ ...outputs, outcome, reason: reason ?? "" }))
    core.setOutput(name, value);
  if (outcome !== "pass") core.setFailed(`${outcome}: ${reason}`);
  if (!summary) return;
  await core.summary
    .addRaw(summary.slice(0, MAX_SUMMARY_CHARS))
    .write()
    .catch(() => core.info("The job summary could not be written."));
}
