import { some } from "../../text/plain.js";
import { isExact } from "../fields/paths.js";
import type { Finding, Plan, Unit } from "../types.js";
import { named } from "./miscut.js";

/** For each unit, a bit for every position that it waits for, directly or not. */
function prerequisites(units: readonly Unit[]): bigint[] {
  const sets = units.map(({ dependsOn }) => dependsOn.reduce((set, position) => set | (1n << BigInt(position)), 0n));
  for (const through of units) {
    const bit = 1n << BigInt(through.position);
    for (const [index, set] of sets.entries()) if (set & bit) sets[index] = set | sets[through.position - 1]!;
  }
  return sets;
}

/** Dependencies that cannot be met, and files that independent units would both change. */
export function orderFindings({ units }: Plan): Finding[] {
  const sets = prerequisites(units);
  const waitsFor = (unit: Unit, other: Unit): boolean =>
    ((sets[unit.position - 1]! >> BigInt(other.position)) & 1n) === 1n;
  const findings: Finding[] = [];
  const lastClaim = new Map<string, Unit>();

  for (const unit of units) {
    const { line, position, files } = unit;
    const later = units[(unit.dependsOn.find((other) => other >= position) ?? 0) - 1];
    if (later && waitsFor(later, unit)) {
      const message = `The dependencies form a circle: ${named(unit)} depends on ${later === unit ? "itself" : `${named(later)}, which in turn waits for it`}.`;
      findings.push({
        rule: "circular-dependency",
        severity: "error",
        line,
        message,
        fix: "Depend only on earlier units. A unit with no `Depends on:` line depends on the one before it.",
      });
    } else if (later) {
      const message = `Units run in order, but ${named(unit)} depends on the later ${named(later)}.`;
      findings.push({
        rule: "later-dependency",
        severity: "error",
        line,
        message,
        fix: `Move unit ${later.position} before unit ${position}.`,
      });
    }

    const shared = new Map<Unit, string[]>();
    for (const path of [...files.create, ...files.change, ...files.remove].filter(isExact)) {
      const other = lastClaim.get(path);
      lastClaim.set(path, unit);
      if (!other || other === unit || waitsFor(unit, other)) continue;
      const paths = shared.get(other) ?? [];
      paths.push(path);
      shared.set(other, paths);
    }
    for (const [other, paths] of shared) {
      const message = `Unit ${position} is declared independent of ${named(other)}, but both change ${some(paths, 3)}.`;
      findings.push({
        rule: "shared-files",
        severity: "warning",
        line,
        message,
        fix: `Make it depend on unit ${other.position}, or give the files to one of them.`,
      });
    }
  }
  return findings;
}
