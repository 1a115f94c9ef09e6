// Green for `check`. A failed set-up, a time-out or a missing program may not be the change's fault, so those escalate.
import { didNotRun } from "../../floors/green/checks.js";
import { HEAD, TIMED_OUT } from "../../floors/green/head-run.js";
import { green } from "../../floors/green/index.js";
import type { Change, Finding, Floor, Results } from "../../floors/types.js";
import { some } from "../../text/plain.js";

function judge(change: Change, results: Results): Finding[] {
  const head = results.get(HEAD);
  if (!head) return [];
  const judged = { ...head, commands: head.commands.filter((each) => !didNotRun(each)) };
  const findings = green.judge(change, new Map(results).set(HEAD, judged));
  const settings = [...new Set(change.locks.filter(({ role }) => role === "settings").map(({ path }) => path))];

  const forCheck = (finding: Finding): Finding => {
    const { code, message } = finding;
    if (code === "output") return { ...finding, severity: "note" };
    if (code === "setup-fails" || code === TIMED_OUT) return { ...finding, severity: "escalate" };
    if (code !== "no-report" || settings.length === 0) return finding;
    const what = `With its edit of ${some(settings)}, no test can be judged. ${message}`;
    return { code: "runner-settings", severity: "wait", path: settings[0], message: what };
  };
  const cannotTell = (code: string, message: string): Finding => ({ code, severity: "escalate", message });
  // Green ignores these in a project with no working tests yet, so that a plan's groundwork can pass. `check` may not.
  const bareFaults = change.before.bare && head.suite.tests.length === 0 ? head.suite.faults : [];
  return [
    ...findings.map(forCheck),
    ...bareFaults.map((fault) => cannotTell("no-report", fault)),
    ...head.commands
      .filter(didNotRun)
      .map(({ command, output }) => cannotTell("command-not-run", `\`${command}\` ${output}`)),
  ];
}

export const anyGreen: Floor = { ...green, judge };
