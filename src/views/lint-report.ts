import type { Finding, Plan, Spec, Unit, UnitKind } from "../plan/types.js";
import { count, some } from "../text/plain.js";

export interface Table {
  title: string;
  head: string[];
  rows: string[][];
}

const WHAT_IT_GETS: Record<UnitKind, string> = {
  tested: "a failing test, then code",
  untested: "code and review; a test only if it owns a scenario",
  "tests-only": "tests that pass at once",
  "left-red": "failing tests, built with the code that follows",
  verify: "no agent",
};

const demandsOf = ({ position, files, produces }: Unit): string[][] =>
  files.create.length + produces.length > 0
    ? [[String(position), files.create.join(", ") || "-", produces.join(", ") || "-"]]
    : [];

/** In full, and once for each path, since this is what a person grants by approving. */
function grantsOf({ position, grants: { paths, retires } }: Unit): string[][] {
  const kinds = { change: paths.filter((path) => !retires.includes(path)), remove: retires };
  return Object.entries(kinds)
    .filter(([, entries]) => entries.length > 0)
    .map(([may, entries]) => [
      String(position),
      may,
      entries.map((each) => (/[ ,]/.test(each) ? `"${each}"` : each)).join(", "),
    ]);
}

/** What a person approves a plan from. `listFiles` fits a unit's paths to the room that there is. */
export function lintTables({ units }: Plan, spec: Spec | undefined, listFiles: (paths: string[]) => string): Table[] {
  const tables: Table[] = [
    {
      title: "Units",
      head: ["#", "Line", "Unit", "Kind", "Shape", "After", "Files"],
      rows: units.map(({ position, line, title, kind, shape, dependsOn, files }) => [
        String(position),
        String(line),
        title,
        kind,
        shape,
        some(dependsOn.map(String), 4) || "-",
        listFiles([...files.create, ...files.change, ...files.remove]) || "-",
      ]),
    },
    {
      title: "Kinds",
      head: ["Kind", "Gets"],
      rows: Object.entries(WHAT_IT_GETS).filter(([kind]) => units.some((unit) => unit.kind === kind)),
    },
    { title: "What must exist", head: ["#", "Must create", "Must produce"], rows: units.flatMap(demandsOf) },
    { title: "Grants", head: ["#", "May", "Granted"], rows: units.flatMap(grantsOf) },
    {
      title: "Scenarios",
      head: ["Scenario", "Proof", "Name"],
      rows: (spec?.scenarios ?? []).map(({ id, name, proof, command, keeps }) => [
        id,
        proof ??
          (command
            ? "command"
            : keeps === "tests"
              ? "the suite; needs no test"
              : keeps
                ? "a check; needs no test"
                : "test"),
        command ? `${name} (${command})` : name,
      ]),
    },
    {
      title: "Left to a person",
      head: ["#", "Left to a person"],
      rows: units.flatMap(({ position, forPerson }) => forPerson.map((step) => [String(position), step])),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

export function tally({ plan, spec, findings }: { plan: Plan; spec?: Spec; findings: Finding[] }): string {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const scenarios = spec ? [count(spec.scenarios.length, "scenario")] : [];
  return [
    count(plan.units.length, "unit"),
    ...scenarios,
    count(errors, "error"),
    count(findings.length - errors, "warning"),
  ].join(", ");
}
