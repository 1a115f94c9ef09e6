import { setFlagsFromString } from "node:v8";
import { pass, refuse, type Result } from "../../outcome.js";
import { MAX_DOCUMENT_BYTES } from "../../plan/limits.js";
import { lintPlan } from "../../plan/lint.js";
import { readPlan } from "../../plan/read-plan.js";
import type { Finding, Plan, Spec } from "../../plan/types.js";
import { count } from "../../text/plain.js";
import { readTextFile } from "../../text/read-file.js";
import { findLinkedSpec } from "./linked-spec.js";

export interface Linted {
  result: Result;
  plan: Plan;
  spec?: Spec;
  findings: Finding[];
}

async function loadSpec(path: string): Promise<() => Spec> {
  const { readSpec } = await import("../../plan/read-spec.js");
  const text = await readTextFile(path, "spec", MAX_DOCUMENT_BYTES);
  return () => readSpec(text);
}

/**
 * The readers have over a hundred patterns, and V8 takes longer to optimise them, or to compile them twice, than
 * they take to run. The flags must not go back: with tier-up on again, V8 crashes on a pattern compiled without it.
 */
function usePlainPatterns(): void {
  // Node loads its stream modules at first use, and would compile them anew under other flags.
  void process.stdout;
  setFlagsFromString("--no-regexp-tier-up --no-regexp-optimization --no-regexp-peephole-optimization");
}

const missingSpec = (link: string): Finding => ({
  rule: "missing-spec",
  severity: "warning",
  line: 1,
  message: `The plan names the spec ${link}, and there is no such file.`,
  fix: "Mend the path, or give the spec with --spec.",
});

/** The work of both the `lint` command and the `lint-slices` action. */
export async function lintFiles(planPath: string, specPath?: string): Promise<Linted> {
  const text = await readTextFile(planPath, "plan", MAX_DOCUMENT_BYTES);
  const readItsSpec = specPath === undefined ? undefined : await loadSpec(specPath);
  usePlainPatterns();
  const plan = readPlan(text);
  const link = readItsSpec ? undefined : plan.specPath;
  const linked = link && findLinkedSpec(planPath, link);
  const spec = (linked ? await loadSpec(linked) : readItsSpec)?.();
  const findings = [...(link && !linked ? [missingSpec(link)] : []), ...lintPlan(plan, spec)];
  const errors = findings.filter(({ severity }) => severity === "error");
  const [first] = errors;
  const result = first
    ? refuse(`The plan has ${count(errors.length, "error")}. Line ${first.line}: ${first.message} ${first.fix}`)
    : pass;
  return { result, plan, spec, findings };
}
