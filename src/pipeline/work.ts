import type { Unit } from "../plan/types.js";
import type { TiedScenario, Work } from "./approved.js";

const SMALL_UNIT_CHARS = 600;
const MAX_SHARED_UNITS = 3;
const KEEPS_BEHAVIOUR = /\b(refactor|renam|extract|clean ?up|tidy|simplif|dedup)/i;

export const pathsOf = ({ files }: Unit): string[] => [
  ...files.create,
  ...files.change,
  ...files.remove,
  ...files.test,
];

/** Whether a path, folder or glob that a plan names covers `path`. */
export function covers(named: string, path: string): boolean {
  const glob = named.search(/[*{]/);
  if (glob >= 0) return glob > 0 && path.startsWith(named.slice(0, glob));
  return path === named || path.startsWith(named.endsWith("/") ? named : `${named}/`);
}

/** The paths on which two sets of claims meet. */
export const overlap = (ours: readonly string[], theirs: readonly string[]): string[] =>
  ours.filter((path) => theirs.some((other) => covers(path, other) || covers(other, path) || path === other));

function roundsOf(unit: Unit, ownsScenario: boolean, touchesLocked: boolean): Pick<Work, "tests" | "code"> {
  switch (unit.kind) {
    case "tested":
    case "left-red":
      return { tests: "red", code: true };
    case "tests-only":
      return { tests: "plain", code: false };
    case "verify":
      return { tests: ownsScenario ? "plain" : "none", code: false };
    case "untested": {
      const addsBehaviour = ownsScenario && unit.shape !== "chore" && !KEEPS_BEHAVIOUR.test(unit.title);
      return { tests: addsBehaviour ? "red" : ownsScenario || touchesLocked ? "plain" : "none", code: true };
    }
  }
}

/** Groups units into what is built together. The plan decides each one's rounds, never the builder. */
export function worksOf(units: readonly Unit[], scenarios: readonly TiedScenario[], locked: readonly string[]): Work[] {
  const owners = new Set(scenarios.map(({ unit }) => unit));
  const lockedPaths = new Set(locked);
  const works: Work[] = [];
  let leftRed = false;
  let mayShare = false;

  for (const unit of units) {
    const touchesLocked = pathsOf(unit).some((path) => lockedPaths.has(path));
    const rounds = roundsOf(unit, owners.has(unit.position), touchesLocked);
    const isSmall = rounds.tests === "none" && rounds.code && unit.text.length <= SMALL_UNIT_CHARS;
    const last = works.at(-1);
    const follows = unit.dependsOn.includes(unit.position - 1);
    const shares: boolean = isSmall && mayShare && follows && (last?.units.length ?? 0) < MAX_SHARED_UNITS;

    if (last && (leftRed || shares)) {
      last.units.push(unit.position);
      last.title += `; ${unit.title}`;
      if (!leftRed) last.shared = true;
    } else {
      works.push({ title: unit.title, units: [unit.position], ...rounds });
    }
    mayShare = isSmall && !leftRed;
    leftRed = unit.kind === "left-red" || (leftRed && !rounds.code);
  }
  return works;
}

/** Work that belongs to no unit. */
export const branchWork = (title: string, request?: string): Work => ({
  title,
  units: [],
  tests: "none",
  code: true,
  request,
});

export const needsAgent = ({ tests, code }: Work): boolean => code || tests !== "none";
