import { posix } from "node:path";
import { isTestPath } from "../../paths/test-paths.js";
import { clip } from "../../text/plain.js";
import { isExact, isSourceFile, openingPaths } from "../fields/paths.js";
import type { Line } from "../markdown/lines.js";
import { ancestors, bare, bodyOf, outermost, type Section } from "../markdown/outline.js";
import { statementsOf } from "../markdown/statements.js";
import { WIRING } from "../shape/vocabulary.js";
import type { Finding, Unit } from "../types.js";
import type { Span } from "../units/find-units.js";
import { labelOf } from "../units/labels.js";
import { isAboutAUnit, isAside, isClosing } from "../units/sections.js";
import { WORK_VERB } from "../vocabulary.js";

const FILES_FIELD = /^\*{0,2}(?:touches|create|modify)\*{0,2}:/i;

const isCode = (path: string): boolean => isSourceFile(path) || (isTestPath(path) && isExact(path));

export const brokenFences = (lines: readonly number[]): Finding[] =>
  lines.map((line) => ({
    rule: "broken-fence",
    severity: "warning",
    line,
    message: "The fence or comment that opens here is not closed where it should be, so its end is a guess.",
    fix: "Close it. Give a fence that holds other fences more backticks than they have.",
  }));

/** Sections that look like units, but that no unit holds, so that nothing would build them. */
export function unreadWork(
  lines: readonly Line[],
  sections: readonly Section[],
  spans: readonly Span[],
  units: readonly Unit[],
): Finding[] {
  const inUnit = new Uint8Array(lines.length + 1);
  for (const { start, end } of spans) inUnit.fill(1, start.number, end + 1);
  const paths = units.flatMap(({ files }) => [...files.create, ...files.change, ...files.remove]);
  const built = new Set(paths.map((path) => posix.basename(path)));
  const [from, to] = [spans[0]!.start.number, spans.at(-1)!.end];
  const namesUnbuiltCode = (section: Section): boolean =>
    statementsOf(bodyOf(section, lines)).some(
      ({ text }) =>
        (WORK_VERB.test(text) || WIRING.test(text)) &&
        openingPaths(text).some((path) => isCode(path) && !built.has(posix.basename(path))),
    );
  const looksLikeUnit = (section: Section): boolean => {
    const label = labelOf(section.name);
    const body = bodyOf(section, lines);
    const isBeforeUnits = section.heading.number < from;
    const saysWhat = ({ role }: Line): boolean =>
      role === "item" || (role === "prose" && !isBeforeUnits && label?.family !== "code");
    if (label?.word) return !isAboutAUnit(label.title) && body.some(saysWhat);
    if (isBeforeUnits || isAside(section) || /\bfiles\b/i.test(section.name)) return false;
    const isStep = (line: Line): boolean => (line.checkbox === true && section.end < to) || FILES_FIELD.test(line.text);
    return (
      body.some((line) => line.role !== "code" && isStep(line)) || (!isClosing(section) && namesUnbuiltCode(section))
    );
  };
  const unread = sections.filter(
    (section) =>
      !inUnit.subarray(section.heading.number, section.end + 1).includes(1) &&
      !ancestors(section).some(isAside) &&
      looksLikeUnit(section),
  );
  return outermost(unread).map(({ heading, name }) => ({
    rule: "outside-units",
    severity: "warning",
    line: heading.number,
    message: `"${clip(name, 80)}" belongs to no unit, so it will not be built.`,
    fix: "If it is part of this plan, give it a heading of the same form as the units.",
  }));
}

/** Lines inside a unit that seem to start another, such as "**Slice 5: …**" among headings. */
export function mergedUnits(lines: readonly Line[], spans: readonly Span[]): Finding[] {
  const known = new Set(spans.map(({ label }) => `${label?.word} ${label?.id}`));
  return spans.flatMap(({ start, end, label }, index) =>
    lines.slice(start.number, end).flatMap(({ role, text, number }): Finding[] => {
      const inner =
        role === "heading" || (role === "prose" && /^\*\*[^*]+\*\*$/.test(text)) ? labelOf(bare(text)) : undefined;
      if (!label?.word || inner?.word !== label.word || inner.title === "") return [];
      if (inner.id.startsWith(label.id) || known.has(`${inner.word} ${inner.id}`)) return [];
      const message = `"${clip(bare(text), 80)}" is read as a part of unit ${index + 1}, not as a unit.`;
      const fix = "If it is one, give it a heading of the same form and depth as the others.";
      return [{ rule: "merged-unit", severity: "warning", line: number, message, fix }];
    }),
  );
}
