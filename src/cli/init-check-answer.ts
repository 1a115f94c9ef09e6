import { initialiseCheck } from "../init/check-only.js";
import { pass } from "../outcome.js";
import type { Answer } from "./report.js";

export async function initCheckAnswer(from?: string): Promise<Answer> {
  const fields = await initialiseCheck(process.cwd(), from);
  const steps = [...fields.todo, "Check the set-up with `slicegate doctor`."];
  const lines = [
    ...fields.written.map((path) => `✓ Wrote ${path}`),
    ...fields.kept.map((path) => `· Kept ${path}`),
    "\nNext:",
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
  ];
  return { ...pass, fields, text: lines.join("\n") };
}
