import type { Line } from "../markdown/lines.js";
import type { Section } from "../markdown/outline.js";
import { headedUnits } from "./headed-units.js";
import type { Label } from "./labels.js";
import { checklistGroups, fencedTasks, labelledLines, numberedChecklist, workSectionParts } from "./listed-units.js";

/** Where a unit stands in the plan. */
export interface Span {
  start: Line;
  end: number;
  label?: Label;
  title: string;
}

/** Tries the forms of plan from the most explicit to the least, and takes the first that is there. */
export function findUnits(lines: readonly Line[], sections: readonly Section[]): Span[] {
  const headed = headedUnits(lines, sections);
  const forms = [
    headed.slicesAndTasks,
    () => fencedTasks(lines, sections),
    headed.phasesOrSteps,
    () => labelledLines(lines, sections),
    headed.numberedChecklists,
    () => numberedChecklist(lines, sections),
    headed.coded,
    () => workSectionParts(lines, sections),
    headed.numbered,
    () => checklistGroups(lines, sections),
  ];
  let lone: Span[] | undefined;
  for (const form of forms) {
    const spans = form();
    if (spans.length > 1 || (spans.length === 1 && form === headed.slicesAndTasks)) return spans;
    if (spans.length === 1) lone ??= spans;
  }
  return lone ?? headed.titleAlone();
}
