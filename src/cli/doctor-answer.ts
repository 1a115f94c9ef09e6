import type { Check } from "../doctor/check.js";
import { examine, type DoctorOptions } from "../doctor/doctor.js";
import { escalate, pass, wait, type Result } from "../outcome.js";
import { count } from "../text/plain.js";
import type { Answer } from "./report.js";
import { interruption } from "./terminal-io.js";

const MARKS = { ok: "✓", failed: "✗", unknown: "?" };
const INDENT = `\n${" ".repeat(12)}`;

const describe = ({ name, state, detail, fix }: Check): string =>
  `${MARKS[state]} ${name.padEnd(9)} ${`${state === "unknown" ? "Unknown. " : ""}${detail}${fix ? `\nFix: ${fix}` : ""}`.replaceAll("\n", INDENT)}`;

function resultOf(checks: readonly Check[]): Result {
  const those = (wanted: Check["state"]): string[] =>
    checks.flatMap(({ name, state }) => (state === wanted ? name : []));
  const [failed, unknown] = [those("failed"), those("unknown")];
  if (failed.length > 0)
    return escalate(`${count(failed.length, "check")} failed: ${failed.join(", ")}. Apply each fix, and run it again.`);
  if (unknown.length === 0) return pass;
  return wait(`Nothing failed, but these could not be checked: ${unknown.join(", ")}. Enforcement may be off.`);
}

export async function doctorAnswer(flags: Pick<DoctorOptions, "repo" | "target">): Promise<Answer> {
  const checks = await examine({
    ...flags,
    cwd: process.cwd(),
    beforeSuite: () => process.stderr.write("Running the suite in a private clone…\n"),
    interrupted: interruption("Interrupted. Nothing was changed."),
  });
  const result = resultOf(checks);
  const closing =
    result.outcome === "pass" ? "\nEnforcement is on. Add the label ai-planned to an issue to start." : "";
  return { ...result, fields: { checks }, text: [...checks.map(describe), closing].join("\n") };
}
