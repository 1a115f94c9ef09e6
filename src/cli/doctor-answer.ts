import { diagnosisOf, failed, type Check } from "../doctor/check.js";
import { examine, type DoctorOptions } from "../doctor/doctor.js";
import { LocalRepository } from "../git/local-repository.js";
import { findOnGitHub } from "../init/hosted.js";
import { escalate, pass, wait, type Result } from "../outcome.js";
import { count } from "../text/plain.js";
import type { Answer } from "./report.js";
import { interruption } from "./terminal-io.js";

const MARKS = { ok: "✓", failed: "✗", unknown: "?" };

function describe({ name, state, detail, fix }: Check, width: number): string {
  const text = `${state === "unknown" ? "Unknown. " : ""}${detail}${fix ? `\nFix: ${fix}` : ""}`;
  return `${MARKS[state]} ${name.padEnd(width)} ${text.replaceAll("\n", "\n".padEnd(width + 4))}`;
}

function resultOf(checks: readonly Check[]): Result {
  const namesOf = (wanted: Check["state"]): string[] =>
    checks.flatMap(({ name, state }) => (state === wanted ? name : []));
  const [faulty, unknown] = [namesOf("failed"), namesOf("unknown")];
  if (faulty.length > 0)
    return escalate(`${count(faulty.length, "check")} failed: ${faulty.join(", ")}. Apply each fix, and run it again.`);
  if (unknown.length === 0) return pass;
  return wait(`Nothing failed, but these could not be checked: ${unknown.join(", ")}. Enforcement may be off.`);
}

export type DoctorFlags = Pick<DoctorOptions, "repo" | "target"> & { trial?: boolean };

async function trialChecks(repo: string | undefined, interrupted: Promise<never>): Promise<Check[]> {
  const hosted = await findOnGitHub((await LocalRepository.open(process.cwd())).git, repo);
  if (!("api" in hosted)) return [{ name: "trial", ...failed(hosted.why, hosted.fix) }];
  const say = (line: string): void => void process.stderr.write(`${line}\n`);
  const stop = new AbortController();
  interrupted.catch(() => {
    say("Interrupted. Cleaning up…");
    stop.abort();
  });
  say("Running the trial on GitHub. Its jobs take some minutes…");
  const { runTrial } = await import("../doctor/trial/trial.js");
  return runTrial(hosted, { say, signal: stop.signal }).catch((error: unknown) => [
    { name: "trial", ...diagnosisOf(error) },
  ]);
}

export async function doctorAnswer({ trial, ...flags }: DoctorFlags): Promise<Answer> {
  const interrupted = interruption("Interrupted. Nothing was changed.");
  const checks = await examine({
    ...flags,
    cwd: process.cwd(),
    beforeSuite: () => process.stderr.write("Running the suite in a private clone…\n"),
    interrupted,
  });
  if (trial) checks.push(...(await trialChecks(flags.repo, interrupted)));
  const result = resultOf(checks);
  const width = Math.max(9, ...checks.map(({ name }) => name.length));
  const start = checks.some(({ name }) => name === "labels") ? " Add the label ai-planned to an issue to start." : "";
  const closing = result.outcome === "pass" ? `\nEnforcement is on.${start}` : "";
  return {
    ...result,
    fields: { checks },
    text: [...checks.map((check) => describe(check, width)), closing].join("\n"),
  };
}
