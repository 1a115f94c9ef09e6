import type { Statement } from "../markdown/statements.js";
import type { Finding, Unit } from "../types.js";
import { JOURNEY_FIELD, NOTHING, TEST } from "../units/vocabulary.js";
import { named } from "./cut.js";

const MOST_FILES = 20;
const PUT_OFF =
  /^(?:none\W*$|n\/a|later\b|deferred|(?:none\W+)?(?:covered |added |written |comes |see )?(?:in |by )?(?:the )?(?:slice \d|(?:last|final|next) slice))/i;

/** What a slice owes beyond its shape: a test of its own, and only one capability. */
export function sliceDuties(unit: Unit, statements: readonly Statement[]): Finding[] {
  if (!unit.mustBeSlice || unit.kind !== "tested" || unit.shape === "layer" || unit.shape === "deferred-tests")
    return [];
  const warn = (rule: string, message: string, fix: string): Finding[] => [
    { rule, severity: "warning", line: unit.line, message, fix },
  ];
  if (unit.shape === "chore")
    return warn(
      "unmarked-chore",
      `A failing test will be demanded of ${named(unit)}, which looks like a chore.`,
      'Add "(housekeeping)" to its heading.',
    );
  const putOff = statements.some(({ label, value }) => JOURNEY_FIELD.test(label) && PUT_OFF.test(value));
  const hasTest =
    unit.files.test.length > 0 ||
    statements.some(({ text, label, value }) => (TEST.test(text) || JOURNEY_FIELD.test(label)) && !NOTHING.test(value));
  if (putOff || !hasTest)
    return [
      {
        rule: "no-test",
        severity: putOff ? "error" : "warning",
        line: unit.line,
        message: `There is no end-to-end test of its own in ${named(unit)}.`,
        fix: 'Add an "End-to-end test:" line that says what a user does and sees, or mark the unit "(groundwork)".',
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
