import type { Line } from "../markdown/lines.js";
import { ancestors, bare, bodyOf, outermost, type Section } from "../markdown/outline.js";
import { MARK } from "../vocabulary.js";
import { startsWith, unique } from "../words.js";
import type { Span } from "./find-units.js";
import { labelOf, type Family, type Label } from "./labels.js";
import { isAboutAUnit, isAside, isClosing, isForLater, isWork } from "./sections.js";

const FIELD = /^(?:(delivers)|(touches)|(?:end.to.end|e2e) test)(?: ?\([^()]{0,80}\))? ?(?:[:：|]|$)/i;
const CHORE_HEADING = /^(?:[\w-]+ )?(?:housekeeping|groundwork|clean.?up)(?:$| ?[:(–—-])/i;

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

const isSliceSection = (section: Section, lines: readonly Line[]): boolean => hasSliceFields(ownLines(section, lines));

/** A section such as "Housekeeping", with something to do in it. */
const isChoreSection = (section: Section, lines: readonly Line[]): boolean =>
  CHORE_HEADING.test(section.name) && ownLines(section, lines).some(({ role }) => role === "item");

type Labels = Map<Section, Label | undefined>;

/** A plan's headings, with the label that each opens with. */
interface Headings {
  lines: readonly Line[];
  sections: readonly Section[];
  labels: Labels;
  /** The heading of the whole plan, which is no unit even where it reads "Phase 4". */
  title?: Section;
  is: (section: Section, ...families: Family[]) => boolean;
  all: (...families: Family[]) => Section[];
}

/** Drops headings that only mention a unit which has its own section: in an overview, or as "Task 2 notes". */
function withoutMentions(found: readonly Section[], labels: Labels): Section[] {
  const key = (section: Section): string => `${labels.get(section)?.word} ${labels.get(section)?.id}`;
  const isMention = (section: Section): boolean =>
    ancestors(section).some((outer) => outer.depth > 1 && isAside(outer)) || isAboutAUnit(labels.get(section)!.title);
  const real = new Set(found.filter((section) => !isMention(section)).map(key));
  return found.filter((section) => !isMention(section) || !real.has(key(section)));
}

/** Drops those that close the plan under a heading such as "Future work". */
function withoutLater(found: Section[]): Section[] {
  const last = found.findLastIndex((section) => !ancestors(section).some(isForLater));
  return last < 0 ? found : found.slice(0, last + 1);
}

function headingsOf(lines: readonly Line[], sections: readonly Section[]): Headings {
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
      withoutMentions(
        sections.filter((section) => is(section, ...families) && section !== title),
        labels,
      ),
    );
  return { lines, sections, labels, title, is, all };
}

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
    return isSliceSection(section, lines) || isChoreSection(section, lines);
  });
}

function slicesAndTasks(headings: Headings): Section[] {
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
function slicesByFields(headings: Headings): Section[] {
  const found = outermost(unnumberedSlices(headings, []).filter((section) => section !== headings.title));
  return found.filter((section) => isSliceSection(section, headings.lines)).length > 1 ? found : [];
}

type Form =
  "slicesAndTasks" | "phasesOrSteps" | "numberedChecklists" | "coded" | "withSliceFields" | "numbered" | "titleAlone";

const PART_OF_UNIT = startsWith("files?:?$|steps?|delivers|touches|end.to.end test");

/** Where each of the chosen sections ends. A heading of the same depth between two units stays with the first. */
export function spansOf(chosen: readonly Section[], sections: readonly Section[]): Span[] {
  const places = new Map(sections.map((section, place) => [section, place]));
  return chosen.map((section, index) => {
    const next = chosen[index + 1];
    const holdsNext = new Set(next ? ancestors(next) : []);
    const label = labelOf(section.name);
    const ends = (other: Section): boolean => {
      if (other === next || holdsNext.has(other) || other.depth < section.depth) return true;
      if (other.depth > section.depth)
        return !next && other.parent === section && isClosing(other) && !isClosing(section);
      if (PART_OF_UNIT.test(other.name)) return false;
      return !next || isAside(other) || labelOf(other.name)?.family === "phase";
    };
    let place = places.get(section)! + 1;
    while (sections[place] && !ends(sections[place]!)) place++;
    const end = sections[place] ? sections[place]!.heading.number - 1 : sections.at(-1)!.end;
    return { start: section.heading, end, label, title: label?.title || section.name };
  });
}

/** Drops a second run of the same numbers: deeper than the first, or outside the section that holds the work. */
function withoutRepeatedNumbers(series: readonly Section[], labels: Labels): Section[] {
  const top = series.reduce((least, { depth }) => Math.min(least, depth), Infinity);
  const isBare = labels.get(series[0]!)?.family === "number";
  const inWork = series.filter(({ parent }) => isBare && parent && parent.depth > 1 && isWork(parent));
  const main = new Set(inWork.length > 1 ? inWork : series.filter(({ depth }) => depth === top));
  const number = (section: Section): string => labels.get(section)!.id.split("-", 1)[0]!;
  const taken = new Set([...main].map(number));
  return series.filter((section) => main.size < 2 || main.has(section) || !taken.has(number(section)));
}

/** The forms of plan whose units are headings. */
export function headedUnits(lines: readonly Line[], sections: readonly Section[]): Record<Form, () => Span[]> {
  const headings = headingsOf(lines, sections);
  const { labels, is, all } = headings;
  const first = sections[0];
  const spans = (chosen: readonly Section[]): Span[] => spansOf(chosen, sections);
  const hasChecklist = (section: Section): boolean => bodyOf(section, lines).some((line) => line.checkbox);

  /** The outermost headings of the one word that covers most of the plan. */
  const series = (...families: Family[]): Section[] => {
    const byWord = new Map<string, Section[]>();
    for (const section of all(...families)) {
      const { word } = labels.get(section)!;
      if (!byWord.get(word)?.push(section)) byWord.set(word, [section]);
    }
    const size = (list: Section[]): number =>
      list.length < 2 ? 0 : list.reduce((sum, { heading, end }) => sum + end - heading.number + 1, 0);
    const [largest = []] = [...byWord.values()].map(outermost).sort((a, b) => size(b) - size(a));
    return withoutRepeatedNumbers(largest, labels);
  };

  /** In "1. Phase 1", "2. Phase 2", "3. Release", the outer numbers make the series. */
  const withNumberedSiblings = (phases: Section[]): Section[] => {
    const [{ parent, depth } = { depth: 0 }] = phases;
    if (!phases.every(({ name }) => /^\d+[.)] /.test(name))) return phases;
    const chosen = new Set(phases);
    const isSibling = (other: Section): boolean =>
      other.parent === parent && other.depth === depth && is(other, "number") && !isAside(other) && hasChecklist(other);
    return sections.filter((section) => chosen.has(section) || isSibling(section));
  };

  return {
    slicesAndTasks: () => spans(slicesAndTasks(headings)),
    phasesOrSteps: () => spans(withNumberedSiblings(series("phase", "step"))),
    numberedChecklists: () => {
      const numbered = series("number");
      return numbered.filter(hasChecklist).length * 2 > numbered.length ? spans(numbered) : [];
    },
    coded: () => spans(series("code")).filter((_, __, found) => found.length > 1),
    withSliceFields: () => spans(slicesByFields(headings)),
    numbered: () => spans(series("number").filter((section) => !isAside(section))),
    titleAlone: () => (first && is(first, "slice", "task", "phase", "step") ? spans([first]) : []),
  };
}
