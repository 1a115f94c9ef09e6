// The run of the whole suite on the head, which several floors read.
import { isLockfile } from "../../paths/lockfiles.js";
import { lockOf } from "../lock/changes.js";
import { refusal, type Change, type CommandResult, type Finding, type Run, type RunRequest } from "../types.js";

export const HEAD = "head";

export const headRun = ({ needsGreen, project }: Change): RunRequest => ({
  name: HEAD,
  title: "running the suite",
  tests: "all",
  commands: needsGreen ? project.checks : [],
});

/** Any path but that of a document, a data file or a list of dependencies. */
export const isCode = (path: string): boolean =>
  !/(\.(md|txt|json|toml|xml|ya?ml)|ignore)$/.test(path) && !isLockfile(path) && !/(go\.mod|Gemfile)$/.test(path);

const GENERATED = /(^|\/)(dist|build|out|gen|generated|db|public|vendor)\/|[._-](gen|generated|pb|min|d)\.\w+$/;

export const failedCommands = (results: readonly CommandResult[], code = "command-fails"): Finding[] =>
  results.filter(({ passed }) => !passed).map(({ command, output }) => refusal(code, `\`${command}\` ${output}`));

/** Why a run says nothing of its tree, if so. */
export function runFaults({ setup, suite }: Pick<Run, "setup" | "suite">): Finding[] {
  const broken = failedCommands(setup, "setup-fails");
  if (broken.length > 0) return broken.map((each) => ({ ...each, message: `The set-up failed: ${each.message}` }));
  return suite.faults.map((fault) => refusal("no-report", fault));
}

/** Also tests, and the code that is being proved, if they are rewritten as they run. What passed is then not what is committed. */
export function faultsOfRunOn({ filesSince }: Change, run: Run): Finding[] {
  const isOwnCode = (path: string): boolean =>
    isCode(path) && !GENERATED.test(path) && filesSince.some((file) => file.path === path);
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
