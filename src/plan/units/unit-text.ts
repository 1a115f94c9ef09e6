import { scan, type Line } from "../markdown/lines.js";
import { statementsOf, type Statement } from "../markdown/statements.js";

export interface UnitText {
  lines: Line[];
  /** Those below the title. */
  statements: Statement[];
}

/** Reads a unit apart from its plan. So a PRP's task, which stands in a fence, reads like any other list. */
export function readUnitText(text: string, firstLine = 1): UnitText {
  const { lines } = scan(text, "plan");
  for (const line of lines) line.number += firstLine - 1;
  return { lines, statements: statementsOf(lines.slice(1)) };
}
