import { unbold } from "./inline.js";
import { CHECKBOX, type Line } from "./lines.js";

export interface Section {
  heading: Line;
  depth: number;
  /** The heading's words, for matching: without bold marks or leading symbols. */
  name: string;
  /** Last line, subsections included. */
  end: number;
  parent?: Section;
  children: Section[];
}

const SYMBOL = /[^\w`.~/$(（[【À-\u1fff\u3040-\ud7ff\uff10-\uff5a]|_(?=[A-Z])/;
const LEADING_SYMBOLS = new RegExp(`^(?:${CHECKBOX}(?![([])|${SYMBOL.source})+`, "u");

/** Text from its first letter, digit or code span on, without bold marks. */
export const bare = (text: string): string => unbold(text).replaceAll("~~", "").replace(LEADING_SYMBOLS, "");

export function outline(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  let open: Section | undefined;
  for (const heading of lines) {
    if (heading.depth === undefined) continue;
    for (; open && open.depth >= heading.depth; open = open.parent) open.end = heading.number - 1;
    const name = bare(heading.text.slice(0, 400));
    const section: Section = { heading, depth: heading.depth, name, end: lines.length, parent: open, children: [] };
    open?.children.push(section);
    sections.push((open = section));
  }
  return sections;
}

export const ancestors = ({ parent }: Section): Section[] => (parent ? [parent, ...ancestors(parent)] : []);

/** Those of the sections that lie in none of the others. */
export function outermost<T extends Section>(sections: readonly T[]): T[] {
  const all = new Set<Section>(sections);
  return sections.filter((section) => !ancestors(section).some((outer) => all.has(outer)));
}

export const bodyOf = (section: Section, lines: readonly Line[]): Line[] =>
  lines.slice(section.heading.number, section.end);

/** A heading's name without its number, as in "3.1 Steps". */
export const unnumbered = (name: string): string =>
  name.replace(/^(?:\d[\d.]{0,8}[)、]?|[一二三四五六七八九十]{1,3}、) */, "");
