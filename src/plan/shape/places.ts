import { withoutCase } from "../../text/plain.js";
import { stemOf } from "../fields/paths.js";
import type { Facts } from "../kind/facts.js";
import { isBarrel, isSurface, layerOf } from "./layers.js";
import { BACK_END, FRONT_END, OUTSIDE_CALLER, SURFACE, WIRING } from "./vocabulary.js";

/** How a unit stands among the plan's other units that build something. */
export interface Place {
  isEarly: boolean;
  isLast: boolean;
  /** Whether a later unit speaks of a name that this one is the first to use. */
  feedsLater: boolean;
  /** The same, for a name in its title or a file that it creates. */
  subjectFeedsLater: boolean;
  /** Whether a later unit changes one of its files. */
  isReworked: boolean;
  isWiredLater: boolean;
  /** Whether it reaches no screen, route or command, and a later unit does. */
  waitsForSurface: boolean;
  followsSurface: boolean;
  /** Whether it is named as the back end of something whose screen is a later unit, and which has no other users. */
  isBackHalf: boolean;
}

// Plain words would tie every unit to every other, so only compound names count.
const NAME = /\b[A-Za-z][a-z\d]+[A-Z_]\w*/g;
const namesIn = (text: string): string[] => (text.match(NAME) ?? []).map(withoutCase);

/** What a title is about besides its half of the product: "coupon" for "Coupon API". */
function subjectsBeside(half: RegExp, title: string): string[] {
  if (!half.test(title) || (BACK_END.test(title) && FRONT_END.test(title))) return [];
  const words =
    title
      .slice(0, 200)
      .replace(half, "")
      .toLowerCase()
      .match(/[a-z]{4,}/g) ?? [];
  return words
    .filter((word) => !/^(?:with|from|implement|create|build)$/.test(word))
    .map((word) => word.replace(/s$/, ""));
}

/** For each word, the first and the last of the lists that hold it. */
function rangesOf(lists: readonly (readonly string[])[]): Map<string, { first: number; last: number }> {
  const ranges = new Map<string, { first: number; last: number }>();
  for (const [index, words] of lists.entries())
    for (const word of words) ranges.set(word, { first: ranges.get(word)?.first ?? index, last: index });
  return ranges;
}

export function placesOf(units: readonly Facts[]): Place[] {
  const names = units.map(({ title, statements }) =>
    namesIn([title, ...statements.map(({ text }) => text)].join("\n")),
  );
  const [nameRanges, fileRanges] = [rangesOf(names), rangesOf(units.map(({ sources }) => sources))];
  const wires = units.map(({ title }) => WIRING.test(title));
  const surfaces = units.map(
    ({ title, sources }, index) => wires[index] || SURFACE.test(title) || sources.some(isSurface),
  );
  const [lastWiring, firstSurface, lastSurface] = [
    wires.lastIndexOf(true),
    surfaces.indexOf(true),
    surfaces.lastIndexOf(true),
  ];

  const frontRanges = rangesOf(units.map(({ title }) => subjectsBeside(FRONT_END, title)));

  return units.map(({ title, sources, created, statements }, index): Place => {
    const feeds = (name: string): boolean => {
      const range = nameRanges.get(name);
      return range !== undefined && range.first >= index && range.last > index;
    };
    return {
      isEarly: index < (units.length - 1) / 2,
      isLast: index > 0 && index === units.length - 1,
      feedsLater: names[index]!.some(feeds),
      subjectFeedsLater: [
        ...namesIn(title),
        ...created
          .filter((path) => !isBarrel(path))
          .map(stemOf)
          .map(withoutCase),
      ].some(feeds),
      isReworked: sources.some((path) => fileRanges.get(path)!.last > index),
      isWiredLater: lastWiring > index,
      waitsForSurface: !surfaces[index] && lastSurface > index,
      followsSurface: firstSurface >= 0 && firstSurface < index,
      isBackHalf:
        subjectsBeside(BACK_END, title).some((subject) => (frontRanges.get(subject)?.last ?? 0) > index) &&
        !sources.some((path) => layerOf(path) === "view") &&
        !statements.some(({ text }) => OUTSIDE_CALLER.test(text)),
    };
  });
}
