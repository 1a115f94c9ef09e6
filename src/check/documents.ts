// The plans that a pull request changes, and the spec that its description names.
import type { Store } from "../git/store.js";
import { messageOf, SetupError } from "../outcome.js";
import { isTestPath } from "../paths/test-paths.js";
import type { Source } from "../plan/from-issue.js";
import { lintPlan } from "../plan/lint.js";
import { readPlan } from "../plan/read-plan.js";
import { readSpec } from "../plan/read-spec.js";
import type { Finding } from "../plan/types.js";
import type { SuiteResult } from "../runners/types.js";
import { judgeCoverage } from "../stages/prove/coverage.js";
import type { Tree } from "../tree.js";
import type { Range } from "./range.js";
import type { CheckFinding } from "./verdict.js";

const PLAN = /(^|\/)(plans\/[^/]+|([^/]*[-.])?plan)\.md$/i;

/** A document that only has a plan's name, and no unit, is not taken for one. */
function lint(text: string | undefined, isNamed: boolean): Finding[] {
  if (text === undefined) return [];
  try {
    const plan = readPlan(text);
    return isNamed || plan.units.length > 0 ? lintPlan(plan) : [];
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return isNamed ? [{ rule: "unreadable", severity: "error", line: 1, message: messageOf(error), fix: "" }] : [];
  }
}

/** A rule that the base's form of the plan breaks too is only listed. */
export async function lintChangedPlans(store: Store, { base, head }: Range, named?: Source): Promise<CheckFinding[]> {
  const findings: CheckFinding[] = [];
  for (const { path } of await store.changes(base, head)) {
    const isNamed = named !== undefined && "path" in named && named.path === path;
    if (!isNamed && (!PLAN.test(path) || isTestPath(path))) continue;
    const known = new Set(lint(await store.tree(base).read(path), isNamed).map(({ rule }) => rule));
    for (const { rule, severity, line, message, fix } of lint(await store.tree(head).read(path), isNamed))
      findings.push({
        floor: "lint",
        code: rule,
        severity: severity === "error" && !known.has(rule) ? "refuse" : "warning",
        path,
        line,
        message: `${path}:${line} ${message} ${fix}`,
      });
  }
  return findings;
}

export async function coverSpec(spec: Source, head: Tree, { tests, unloaded }: SuiteResult): Promise<CheckFinding> {
  const path = "path" in spec ? spec.path : undefined;
  const text = "text" in spec ? spec.text : await head.read(spec.path);
  const place = { floor: "scenarios", code: "scenario-coverage", path };
  if (text === undefined)
    return {
      ...place,
      severity: "refuse",
      message: `The description names the spec ${path}, and there is no such file.`,
    };
  const { outcome, reason, rows } = judgeCoverage(
    path ?? "in the description",
    readSpec(text).scenarios,
    tests,
    unloaded,
  );
  if (outcome !== "pass") return { ...place, severity: outcome, message: reason };
  const proved = rows.filter(({ result }) => result === "passed").length;
  return {
    ...place,
    severity: "note",
    message: `A passing test carries ${proved} of the spec's ${rows.length} scenarios.`,
  };
}
