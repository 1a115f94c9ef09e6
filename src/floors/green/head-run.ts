// The run of the whole suite on the head, which several floors read.
import { isCode, isGenerated } from "../../paths/code-paths.js";
import { lockOf } from "../lock/changes.js";
import {
  refusal,
  type Change,
  type CommandResult,
  type Demands,
  type Finding,
  type Run,
  type RunRequest,
  type TreeEdits,
} from "../types.js";

export const HEAD = "head";
export const TIMED_OUT = "timed-out";

/** The whole suite, within the deadline that the base's time gives. */
export const suiteRun = ({ before }: Demands, name: string, title: string, tree?: TreeEdits): RunRequest => ({
  name,
  title,
  tree,
  tests: "all",
  timeoutMs: before.deadlineMs,
});

export const headRun = (change: Change): RunRequest => ({
  ...suiteRun(change, HEAD, "running the suite"),
  commands: change.needsGreen ? change.checks : [],
});

const [SLOWER, GRACE_MS] = [5, 60_000];

/** A suite that takes this much longer than it has before is taken to hang. */
export const deadlineAfter = (testsMs: number): number => SLOWER * testsMs + GRACE_MS;

const HANGS =
  " Look for an endless loop or wait. If the tests are merely slow, a maintainer can set test.timeout-minutes.";

export const failedCommands = (results: readonly CommandResult[], code = "command-fails"): Finding[] =>
  results
    .filter(({ passed }) => !passed)
    .map(({ command, output }) => {
      // A script of many lines would push its error out of a short message.
      const isLong = code === "setup-fails" && command.includes("\n");
      return refusal(code, `${isLong ? "`setup.command`" : `\`${command}\``} ${output}`);
    });

/** Why a run says nothing of its tree, if so. */
export function runFaults({ setup, suite, timedOut }: Pick<Run, "setup" | "suite" | "timedOut">): Finding[] {
  const broken = failedCommands(setup, "setup-fails");
  if (broken.length > 0) return broken.map((each) => ({ ...each, message: `The set-up failed: ${each.message}` }));
  return suite.faults.map((fault) => (timedOut ? refusal(TIMED_OUT, fault + HANGS) : refusal("no-report", fault)));
}

/** `runFaults`, and each test or changed source file that the run rewrote: what passed is then not what is committed. */
export function faultsOfRunOn({ filesSince }: Change, run: Run): Finding[] {
  const isOwnCode = (path: string): boolean =>
    isCode(path) && !isGenerated(path) && filesSince.some((file) => file.path === path);
  const altered = run.altered
    .filter((path) => lockOf(path) === "test" || isOwnCode(path))
    .map((path) =>
      refusal(
        "altered-by-run",
        `Running the set-up or the tests changed ${path}, so they did not run on what is committed.`,
        path,
      ),
    );
  return [...altered, ...runFaults(run)];
}
