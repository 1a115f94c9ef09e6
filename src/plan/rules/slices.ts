import { e2eTestFields, givesTest, putsOff } from "../fields/e2e-test.js";
import type { Statement } from "../markdown/statements.js";
import type { Finding, Unit } from "../types.js";
import { NOTHING, TEST } from "../vocabulary.js";
import { named } from "./miscut.js";

const MOST_FILES = 20;

/** What a slice owes beyond its shape: a test of its own, and only one capability. */
export function sliceFindings(unit: Unit, statements: readonly Statement[]): Finding[] {
  if (!unit.mustBeSlice || unit.shape === "layer" || unit.shape === "deferred-tests") return [];
  const warn = (rule: string, message: string, fix: string): Finding[] => [
    { rule, severity: "warning", line: unit.line, message, fix },
  ];
  if (unit.kind !== "tested")
    return unit.shape === "chore"
      ? []
      : warn("no-test", `No test will be demanded of ${named(unit)}.`, "If code can check it, describe that test.");
  if (unit.shape === "chore")
    return warn(
      "unmarked-chore",
      `A failing test will be demanded of ${named(unit)}, which looks like a chore.`,
      'Add "(housekeeping)" to its heading.',
    );
  const fields = e2eTestFields(statements);
  const namesFile = unit.files.test.length > 0;
  const putOff = fields.some(({ value }) => putsOff(value) || (!namesFile && /^(?:none\W*$|n\/a)/i.test(value)));
  const hasTest =
    namesFile ||
    (fields.length > 0
      ? fields.some(givesTest)
      : statements.some(({ text, value }) => TEST.test(text) && !NOTHING.test(value)));
  if (putOff || !hasTest)
    return [
      {
        rule: "no-test",
        severity: putOff ? "error" : "warning",
        line: unit.line,
        message: `There is no end-to-end test of its own in ${named(unit)}.`,
        fix: 'Say after "End-to-end test:" what a user does and sees in this slice, or mark the unit "(groundwork)".',
      },
    ];
  const delivers = statements.find(({ label }) => /^delivers$/i.test(label));
  const isMany = /\b(?:and also|as well as)\b/i.test(delivers?.value ?? "") || (delivers?.children.length ?? 0) > 3;
  return isMany || unit.files.create.length + unit.files.change.length > MOST_FILES
    ? warn(
        "many-capabilities",
        `More than one capability seems to be in ${named(unit)}.`,
        "Split it into slices that can each be shipped alone.",
      )
    : [];
}
