import { covers } from "../../paths/globs.js";
import type { Unit } from "../../plan/types.js";
import type { TiedScenario, Work } from "../record/approved.js";

const SMALL_UNIT_CHARS = 600;
const MAX_SHARED_UNITS = 3;

export const pathsOf = ({ files }: Unit): string[] => [
  ...files.create,
  ...files.change,
  ...files.remove,
  ...files.test,
];

const isGlob = (claim: string): boolean => /[*?{]/.test(claim);
const isFile = (claim: string): boolean => !isGlob(claim) && /[^/]\.\w+$/.test(claim);
const beforeGlob = (claim: string): string => claim.split(/[*?{]/, 1)[0]!;

/** A glob may share files with a folder or another glob though neither covers the other, so their starts decide. */
function mayShareFiles(one: string, other: string): boolean {
  if (covers(one, other) || covers(other, one)) return true;
  if (isFile(one) || isFile(other) || !(isGlob(one) || isGlob(other))) return false;
  return beforeGlob(one).startsWith(beforeGlob(other)) || beforeGlob(other).startsWith(beforeGlob(one));
}

/** Those of our paths and globs that may share a file with theirs. */
export const overlap = (ours: readonly string[], theirs: readonly string[]): string[] =>
  ours.filter((path) => theirs.some((other) => mayShareFiles(path, other)));

const addsBehaviour = ({ shape, keepsBehaviour }: Unit): boolean =>
  shape !== "chore" && shape !== "deferred-tests" && !keepsBehaviour;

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
      const needsRed = ownsScenario && addsBehaviour(unit);
      return { tests: needsRed ? "red" : ownsScenario || touchesLocked ? "plain" : "none", code: true };
    }
  }
}

/** Tests that a plan leaves failing, and whether any unit has written code since. */
interface LeftRed {
  files: string[];
  hasCode: boolean;
}

/** The tests may need all the code up to the next unit that has tests of its own, or adds no behaviour. */
function joins(unit: Unit, { files, hasCode }: LeftRed): boolean {
  if (!hasCode) return true;
  const runsThose = unit.onlyRunsTests === true && unit.files.test.every((path) => files.includes(path));
  return addsBehaviour(unit) && (unit.kind === "untested" || (unit.kind === "tested" && runsThose));
}

/**
 * Groups units into what is built together. The plan decides each one's rounds, never the builder.
 * `landed` are the units that a replan kept. Nothing new joins those, since their tests cannot be red again.
 */
export function worksOf(
  units: readonly Unit[],
  scenarios: readonly TiedScenario[],
  locked: readonly string[],
  landed: readonly number[],
): Work[] {
  const owners = new Set(scenarios.map(({ unit }) => unit));
  const [lockedPaths, kept] = [new Set(locked), new Set(landed)];
  const works: Work[] = [];
  let leftRed: LeftRed | undefined;
  let mayShare = false;

  for (const unit of units) {
    const touchesLocked = pathsOf(unit).some((path) => lockedPaths.has(path));
    const rounds = roundsOf(unit, owners.has(unit.position), touchesLocked);
    const isSmall = rounds.tests === "none" && rounds.code && unit.text.length <= SMALL_UNIT_CHARS;
    const followsKeptWork = !kept.has(unit.position) && works.at(-1)?.units.every((each) => kept.has(each));
    const last = followsKeptWork ? undefined : works.at(-1);
    if (leftRed && !(last && joins(unit, leftRed))) leftRed = undefined;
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
    if (unit.kind === "left-red") (leftRed ??= { files: [], hasCode: false }).files.push(...pathsOf(unit));
    else if (leftRed && rounds.code) leftRed.hasCode = true;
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
