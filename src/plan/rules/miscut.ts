import { clip } from "../../text/plain.js";
import { stemOf } from "../fields/paths.js";
import type { Finding, Plan, Unit } from "../types.js";
import { TEST } from "../vocabulary.js";

export const named = ({ position, title }: Unit): string => `unit ${position} ("${clip(title, 60)}")`;

/** Words that tie two units together: those of their titles, names and file names. */
function termsOf(unit: Unit): Set<string> {
  const stems = [...unit.files.create, ...unit.files.change].map(stemOf);
  const words =
    [unit.title, ...stems, ...unit.produces]
      .join(" ")
      .slice(0, 2000)
      .toLowerCase()
      .match(/[a-z]{4,}/g) ?? [];
  return new Set(
    words.map((word) => word.replace(/s$/, "")).filter((word) => !["test", "with", "index", "spec"].includes(word)),
  );
}

/** The unit to fold a miscut one into: the one with most in common, and the nearest among equals. */
function unitToFoldInto(unit: Unit, units: readonly Unit[], terms: readonly Set<string>[]): Unit | undefined {
  const near = units.slice(Math.max(0, unit.position - 30), unit.position + 30);
  const side =
    unit.shape === "layer"
      ? near.filter((other) => other.position > unit.position)
      : near.filter((other) => other.position < unit.position).reverse();
  const builds = (other: Unit): boolean =>
    other !== unit && other.shape !== "chore" && other.shape !== "deferred-tests";
  const shared = (other: Unit): number =>
    [...terms[unit.position - 1]!].filter((term) => terms[other.position - 1]!.has(term)).length;
  const score = (other: Unit): number => shared(other) + (other.shape === "layer" || TEST.test(other.title) ? 0 : 1000);
  const candidates = (side.some(builds) ? side : near).filter(builds).map((other) => ({ other, score: score(other) }));
  // Slices are all of one feature, but a list of tasks may hold some that have nothing to do with the layer.
  const related = candidates.filter(({ other }) => unit.shape !== "layer" || unit.mustBeSlice || shared(other) > 0);
  return related.sort((a, b) => b.score - a.score)[0]?.other;
}

/** Layers and put-off tests. They are errors only where the plan itself calls the unit a slice. */
export function miscutUnits({ units }: Plan): Finding[] {
  const terms = units.map(termsOf);
  const isSlicePlan = units.some((unit) => unit.mustBeSlice);
  return units.flatMap((unit): Finding[] => {
    if (unit.shape !== "layer" && unit.shape !== "deferred-tests") return [];
    if (isSlicePlan && !unit.mustBeSlice && unit.shape === "layer") return [];
    const home = unitToFoldInto(unit, units, terms);
    const place = { severity: unit.mustBeSlice ? "error" : "warning", line: unit.line } as const;
    if (unit.shape === "deferred-tests") {
      const message = `The tests in ${named(unit)} are for what earlier units build.`;
      const unless = unit.mustBeSlice ? ' If they are for older code, add "(housekeeping)" to its heading.' : "";
      const fix = `Move each test into the unit whose behaviour it proves${home ? `, starting with ${named(home)}` : ""}.${unless}`;
      return [{ rule: "deferred-tests", ...place, message, fix }];
    }
    const fold = home
      ? `Fold it into ${named(home)}`
      : "Fold it into the unit that first uses it, or recut it as one capability with an end-to-end test";
    const message = `Nothing can be shipped from ${named(unit)} alone: it builds one layer.`;
    return [
      {
        rule: "layer",
        ...place,
        message,
        fix: `${fold}${unit.mustBeSlice ? ', or add "(groundwork)" to its heading' : ""}.`,
      },
    ];
  });
}
