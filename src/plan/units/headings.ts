import type { Line } from "../markdown/lines.js";
import { ancestors, type Section } from "../markdown/outline.js";
import { labelOf, type Family, type Label } from "./labels.js";
import { isAboutAUnit, isAside, isForLater } from "./sections.js";
import { isSliceSection } from "./slice-fields.js";

export type Labels = Map<Section, Label | undefined>;

/** A plan's headings, with the label that each opens with. */
export interface Headings {
  lines: readonly Line[];
  sections: readonly Section[];
  labels: Labels;
  /** The heading of the whole plan, which is no unit even where it reads "Phase 4". */
  title?: Section;
  is: (section: Section, ...families: Family[]) => boolean;
  all: (...families: Family[]) => Section[];
}

/** Drops headings that only mention a unit which has its own section: in an overview, or as "Task 2 notes". */
function withoutEchoes(found: readonly Section[], labels: Labels): Section[] {
  const key = (section: Section): string => `${labels.get(section)?.word} ${labels.get(section)?.id}`;
  const isEcho = (section: Section): boolean =>
    ancestors(section).some((outer) => outer.depth > 1 && isAside(outer)) || isAboutAUnit(labels.get(section)!.title);
  const real = new Set(found.filter((section) => !isEcho(section)).map(key));
  return found.filter((section) => !isEcho(section) || !real.has(key(section)));
}

/** Drops those that close the plan under a heading such as "Future work". */
function withoutLater(found: Section[]): Section[] {
  const last = found.findLastIndex((section) => !ancestors(section).some(isForLater));
  return last < 0 ? found : found.slice(0, last + 1);
}

export function headingsOf(lines: readonly Line[], sections: readonly Section[]): Headings {
  const labels: Labels = new Map(sections.map((section) => [section, labelOf(section.name)]));
  const first = sections[0];
  const isTitle =
    first?.end === lines.length &&
    (first.children.length > 0 || !labels.get(first)?.word) &&
    (first.depth === 1 || (first.children.some((child) => labels.get(child)?.word) && !isSliceSection(first, lines)));
  const title = isTitle ? first : undefined;
  const is = (section: Section, ...families: Family[]): boolean =>
    families.some((family) => labels.get(section)?.family === family);
  const all = (...families: Family[]): Section[] =>
    withoutLater(
      withoutEchoes(
        sections.filter((section) => is(section, ...families) && section !== title),
        labels,
      ),
    );
  return { lines, sections, labels, title, is, all };
}
