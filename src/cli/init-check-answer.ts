import { initialiseCheck } from "../init/check-only.js";
import { pass } from "../outcome.js";
import { fileLines, nextSteps } from "./init-steps.js";
import type { Answer } from "./report.js";

export async function initCheckAnswer(from?: string): Promise<Answer> {
  const fields = await initialiseCheck(process.cwd(), from);
  return { ...pass, fields, text: [...fileLines(fields), "", ...nextSteps(fields.todo)].join("\n") };
}
