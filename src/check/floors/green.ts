// Green, for a change that nobody can be asked to mend at once: what says nothing of the change is not held against it.
import { HEAD, TIMED_OUT } from "../../floors/green/head-run.js";
import { green } from "../../floors/green/index.js";
import type { Change, Finding, Floor, Results } from "../../floors/types.js";
import { some } from "../../text/plain.js";

/** Ended at the time limit, not executable, or not installed. */
const NOT_RUN = [null, 126, 127];

function judge(change: Change, results: Results): Finding[] {
  const head = results.get(HEAD);
  const unrun = head?.commands.filter(({ exitCode }) => NOT_RUN.includes(exitCode)) ?? [];
  const judged = head && { ...head, commands: head.commands.filter((each) => !unrun.includes(each)) };
  const findings = judged ? green.judge(change, new Map(results).set(HEAD, judged)) : [];
  const settings = [...new Set(change.locks.filter(({ role }) => role === "settings").map(({ path }) => path))];

  const weighed = (finding: Finding): Finding => {
    const { code, message } = finding;
    if (code === "output") return { ...finding, severity: "note" };
    if (code === "setup-fails" || code === TIMED_OUT) return { ...finding, severity: "escalate" };
    if (code !== "no-report" || settings.length === 0) return finding;
    const what = `With its edit of ${some(settings)}, no test can be judged. ${message}`;
    return { code: "runner-settings", severity: "wait", path: settings[0], message: what };
  };
  const cannotTell = (code: string, message: string): Finding => ({ code, severity: "escalate", message });
  // Green passes over a project that has no working tests yet, as after groundwork in a plan.
  const firstFaults = change.before.bare && head?.suite.tests.length === 0 ? head.suite.faults : [];
  return [
    ...findings.map(weighed),
    ...firstFaults.map((fault) => cannotTell("no-report", fault)),
    ...unrun.map(({ command, output }) => cannotTell("command-not-run", `\`${command}\` ${output}`)),
  ];
}

export const anyGreen: Floor = { ...green, judge };
