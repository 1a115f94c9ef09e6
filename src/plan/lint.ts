import { miscutUnits } from "./rules/miscut.js";
import { orderFindings } from "./rules/order.js";
import type { Finding, Plan, Spec } from "./types.js";

const noScenarios: Finding = {
  rule: "no-scenarios",
  severity: "warning",
  line: 1,
  message: "The spec states no acceptance criteria, so an agent will draft them.",
  fix: 'List them in the spec under "## Acceptance criteria".',
};

/** A finding's line is one of the plan, so the message gives that of the spec. */
const openQuestion = ({ line, text }: { line: number; text: string }): Finding => ({
  rule: "placeholder",
  severity: "warning",
  line: 1,
  message: `Line ${line} of the spec holds an open question: "${text}".`,
  fix: "Answer it in the spec, or an agent will guess.",
});

/** In the order of the plan's lines. Any `error` means that the plan is refused. */
export function lintPlan(plan: Plan, spec?: Spec): Finding[] {
  return [
    ...(plan.readerFindings ?? []),
    ...miscutUnits(plan),
    ...orderFindings(plan),
    ...(spec?.scenarios.length === 0 ? [noScenarios] : []),
    ...(spec?.openQuestions ?? []).map(openQuestion),
  ].sort((a, b) => a.line - b.line);
}
