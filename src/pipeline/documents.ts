import { lintPlan } from "../plan/lint.js";
import { readPlan } from "../plan/read-plan.js";
import { readSpec } from "../plan/read-spec.js";
import type { Finding } from "../plan/types.js";
import type { FrozenPlan, FrozenSpec } from "./approved.js";

export interface Document {
  text: string;
  /** From the repository's root, where it is a file there. */
  path?: string;
  drafted: boolean;
}

/** So that saving a file in another editor is not a change of plan. */
export const normalised = (text: string): string =>
  `${text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .trimEnd()}\n`;

export function freezeSpec(document: Document): FrozenSpec {
  const text = normalised(document.text);
  return { ...document, text, reading: readSpec(text) };
}

/** `errors` are the lint findings that refuse the plan. */
export function freezePlan(document: Document, spec?: FrozenSpec): { plan: FrozenPlan; errors: string[] } {
  const text = normalised(document.text);
  const reading = readPlan(text);
  const findings = lintPlan(reading, spec?.reading);
  const described = (wanted: Finding["severity"]): string[] =>
    findings
      .filter(({ severity }) => severity === wanted)
      .map(({ line, rule, message, fix }) => `Line ${line} (${rule}): ${message} ${fix}`);
  return { plan: { ...document, text, reading, warnings: described("warning") }, errors: described("error") };
}
