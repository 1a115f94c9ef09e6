import { ancestors, outermost, type Section } from "../markdown/outline.js";
import { unique } from "../words.js";
import type { Headings } from "./headings.js";
import { isAside } from "./sections.js";
import { isSliceSection, isUpkeepSection } from "./slice-fields.js";
import { MARK } from "./vocabulary.js";

const inOrder = (chosen: readonly Section[]): Section[] =>
  unique(chosen).sort((a, b) => a.heading.number - b.heading.number);

/** Slices and housekeeping whose headings are not of the others' form or depth. */
function unnumberedSlices({ lines, sections, is }: Headings, units: readonly Section[]): Section[] {
  const [chosen, around] = [new Set(units), new Set(units.flatMap(ancestors))];
  return sections.filter((section) => {
    if (around.has(section) || [section, ...ancestors(section)].some((each) => each.depth > 1 && isAside(each)))
      return false;
    const isInUnit = ancestors(section).some((outer) => chosen.has(outer));
    if (isInUnit) return is(section, "slice") && isSliceSection(section, lines);
    return isSliceSection(section, lines) || isUpkeepSection(section, lines);
  });
}

export function slicesAndTasks(headings: Headings): Section[] {
  const { lines, sections, labels, is, all } = headings;
  // A slice that is cut into tasks only groups them, unless it has files and a test of its own.
  const parts = (slice: Section): Section[] => {
    const children = slice.children.filter((child) => is(child, "task", "code", "slice"));
    return children.length > 0 && isSliceSection(slice, lines)
      ? children.filter(({ name }) => MARK.test(name))
      : children;
  };
  const isGroup = (section: Section): boolean =>
    is(section, "slice") && parts(section).filter((part) => !MARK.test(part.name)).length > 1;
  const isSketch = (section: Section): boolean =>
    ancestors(section).some(({ name, depth }) => depth > 1 && /pseudo.?code/i.test(name));
  const isWrapper = (section: Section): boolean =>
    labels.get(section)!.id === "" && section.children.some((child) => is(child, "task", "phase"));
  const found = outermost(all("slice", "task").filter((section) => !isSketch(section) && !isWrapper(section)));
  const grouped = found.some(isGroup);
  const units = found.flatMap((section) => {
    if (!is(section, "slice") || parts(section).length === 0) return [section];
    return grouped ? parts(section) : [section, ...parts(section).filter((part) => MARK.test(part.name))];
  });
  const prefixes = new Set(units.filter((unit) => is(unit, "code")).map((unit) => labels.get(unit)!.word));
  const strays = outermost([...units, ...all("code").filter((section) => prefixes.has(labels.get(section)!.word))]);
  const others = found.some((section) => is(section, "slice") || isSliceSection(section, lines))
    ? unnumberedSlices(headings, units)
    : [];
  const notSlices = sections.filter((section) => /not a slice/i.test(section.name) && found.length > 0);
  return inOrder([...units, ...strays, ...others, ...notSlices]);
}

/** For a plan whose headings give no numbers. */
export function slicesByFields(headings: Headings): Section[] {
  const found = outermost(unnumberedSlices(headings, []).filter((section) => section !== headings.title));
  return found.filter((section) => isSliceSection(section, headings.lines)).length > 1 ? found : [];
}
