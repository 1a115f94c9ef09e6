import { SetupError } from "../../outcome.js";
import { lintPlan } from "../../plan/lint.js";
import { readPlan } from "../../plan/read-plan.js";
import { readSpec } from "../../plan/read-spec.js";
import type { Finding } from "../../plan/types.js";
import { normalised } from "../../text/plain.js";
import type { FrozenPlan, FrozenSpec } from "./approved.js";

export interface Document {
  text: string;
  /** From the repository's root, where it is a file there. */
  path?: string;
  drafted: boolean;
}

export function freezeSpec(document: Document): FrozenSpec {
  const text = normalised(document.text);
  return { ...document, text, reading: readSpec(text) };
}

/** `errors` are the lint findings that refuse the plan. */
export function freezePlan(document: Document, spec?: FrozenSpec): { plan: FrozenPlan; errors: string[] } {
  const text = normalised(document.text);
  const reading = readPlan(text);
  // The drafter is told to give a typo no criteria, and the plan gate says so itself.
  const findings = lintPlan(reading, spec?.reading).filter(({ rule }) => !(spec?.drafted && rule === "no-scenarios"));
  const described = (wanted: Finding["severity"]): string[] =>
    findings
      .filter(({ severity }) => severity === wanted)
      .map(({ line, rule, message, fix }) => `Line ${line} (${rule}): ${message} ${fix}`);
  return { plan: { ...document, text, reading, warnings: described("warning") }, errors: described("error") };
}

/** What the readers make of a drafted spec or plan. */
export interface DraftReading {
  spec?: FrozenSpec;
  plan?: FrozenPlan;
  errors: string[];
}

/** Reads what an agent drafted: the plan where there is a spec already, and else the spec. */
export function readDraft(text: string, spec?: FrozenSpec): DraftReading {
  const document = { text, drafted: true };
  try {
    return spec ? freezePlan(document, spec) : { spec: freezeSpec(document), errors: [] };
  } catch (error) {
    if (error instanceof SetupError) return { errors: [error.message] };
    throw error;
  }
}
