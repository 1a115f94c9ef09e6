import type { Line } from "../markdown/lines.js";
import { bare, type Section } from "../markdown/outline.js";

const FIELD = /^(?:(delivers)|(touches)|(?:end.to.end|e2e) test)(?: ?\([^()]{0,80}\))? ?(?:[:：|]|$)/i;
const UPKEEP_HEADING = /^(?:[\w-]+ )?(?:housekeeping|groundwork|clean.?up)(?:$| ?[:(–—-])/i;

/** The lines of a section before its first subsection. */
const ownLines = ({ heading, children, end }: Section, lines: readonly Line[]): Line[] =>
  lines.slice(heading.number, children[0] ? children[0].heading.number - 1 : end);

/** Whether the lines give two of Delivers, Touches and End-to-end test, as a slice does whatever its heading says. */
export function hasSliceFields(lines: readonly Line[]): boolean {
  const fields = lines.flatMap(({ role, text }) => {
    const match =
      role === "item" || role === "prose" || role === "heading" ? FIELD.exec(bare(text.slice(0, 120))) : null;
    return match ? [match[1] ? "delivers" : match[2] ? "touches" : "test"] : [];
  });
  return new Set(fields).size > 1;
}

export const isSliceSection = (section: Section, lines: readonly Line[]): boolean =>
  hasSliceFields(ownLines(section, lines));

/** A section such as "Housekeeping", with something to do in it. */
export const isUpkeepSection = (section: Section, lines: readonly Line[]): boolean =>
  UPKEEP_HEADING.test(section.name) && ownLines(section, lines).some(({ role }) => role === "item");
