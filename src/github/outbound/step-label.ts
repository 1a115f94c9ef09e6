import type { Step } from "../../pipeline/next/step.js";
import type { State } from "../../pipeline/replay/state.js";
import { ifFound } from "../client/api.js";
import type { IssueContext } from "../context.js";

const STEPS = ["planning", "building", "queued", "waiting", "refused", "escalated", "ready", "delivered"] as const;
export const stepLabel = (step: (typeof STEPS)[number]): string => `slicegate:${step}`;
export const STEP_LABELS = STEPS.map(stepLabel);

const OUTCOME_STEPS = { wait: "waiting", refuse: "refused", escalate: "escalated" } as const;

export function stepLabelOf(due: Step, state?: State): string {
  if (due.do === "halt")
    return stepLabel(due.halt.remedy === "none" && state ? "queued" : OUTCOME_STEPS[due.halt.outcome]);
  if (due.do === "done" || due.do === "deliver") return stepLabel(due.do === "done" ? "delivered" : "ready");
  return stepLabel(state?.scenarios ? "building" : "planning");
}

export const stepLabelsOn = ({ labels }: IssueContext["issue"]): string[] =>
  labels.filter((each) => STEP_LABELS.includes(each));

/** Leaves the issue with one step label, whatever anyone did to them. */
export async function syncStepLabel(
  { tracker, issue }: Pick<IssueContext, "tracker" | "issue">,
  label: string,
): Promise<void> {
  const { issues } = tracker.octokit.rest;
  const where = { ...tracker.repo, issue_number: issue.number };
  if (!issue.labels.includes(label)) await issues.addLabels({ ...where, labels: [label] });
  for (const name of stepLabelsOn(issue)) if (name !== label) await ifFound(issues.removeLabel({ ...where, name }));
}
