import { clip } from "../../text/plain.js";
import type { Line } from "../markdown/lines.js";
import { ancestors, bodyOf, outermost, type Section } from "../markdown/outline.js";
import type { Finding } from "../types.js";
import type { Span } from "../units/find-units.js";
import { labelOf } from "../units/labels.js";
import { isAboutAUnit, isAside } from "../units/sections.js";

export const brokenFences = (lines: readonly number[]): Finding[] =>
  lines.map((line) => ({
    rule: "broken-fence",
    severity: "warning",
    line,
    message: "The fence or comment that opens here is not closed where it should be, so its end is a guess.",
    fix: "Close it. Give a fence that holds other fences more backticks than they have.",
  }));

/** Sections that look like units, but that no unit holds, so that nothing would build them. */
export function unreadWork(lines: readonly Line[], sections: readonly Section[], spans: readonly Span[]): Finding[] {
  const inUnit = new Uint8Array(lines.length + 1);
  for (const { start, end } of spans) inUnit.fill(1, start.number, end + 1);
  const [from, to] = [spans[0]!.start.number, spans.at(-1)!.end];
  const looksLikeUnit = (section: Section): boolean => {
    const label = labelOf(section.name);
    if (label?.word) return !isAboutAUnit(label.title);
    const isBetweenUnits = section.heading.number > from && section.end < to;
    return isBetweenUnits && !isAside(section) && bodyOf(section, lines).some((line) => line.checkbox);
  };
  const unread = sections.filter(
    (section) =>
      looksLikeUnit(section) &&
      !inUnit.subarray(section.heading.number, section.end + 1).includes(1) &&
      !ancestors(section).some(isAside) &&
      bodyOf(section, lines).some((line) => line.role === "item"),
  );
  return outermost(unread).map(({ heading, name }) => ({
    rule: "outside-units",
    severity: "warning",
    line: heading.number,
    message: `"${clip(name, 80)}" belongs to no unit, so it will not be built.`,
    fix: "If it is part of this plan, give it a heading of the same form as the units.",
  }));
}
