import { contentFindings } from "./rules/content.js";
import { miscutUnits } from "./rules/cut.js";
import { orderFindings } from "./rules/order.js";
import type { Finding, Plan, Spec } from "./types.js";

const noScenarios: Finding = {
  rule: "no-scenarios",
  severity: "warning",
  line: 1,
  message: "The spec states no acceptance criteria, so an agent will draft them.",
  fix: 'List them in the spec under "## Acceptance criteria".',
};

/** In the order of the plan's lines. Any `error` means that the plan is refused. */
export function lintPlan(plan: Plan, spec?: Spec): Finding[] {
  return [
    ...(plan.readerFindings ?? []),
    ...miscutUnits(plan),
    ...orderFindings(plan),
    ...contentFindings(plan),
    ...(spec?.scenarios.length === 0 ? [noScenarios] : []),
  ].sort((a, b) => a.line - b.line);
}
