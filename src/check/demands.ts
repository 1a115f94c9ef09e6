// What is demanded of a change that has no plan.
import type { Base } from "../floors/green/base.js";
import { deadlineAfter } from "../floors/green/head-run.js";
import type { Baseline, Demands, ProjectSettings } from "../floors/types.js";
import { suiteStateOf } from "../pipeline/replay/suites.js";

/** `isLimitGiven` is true where the settings say how long a suite may take. */
export function baselineOf(
  commit: string,
  base: Base,
  { timeoutMs }: ProjectSettings,
  isLimitGiven: boolean,
): Baseline {
  const { gained, failing, unloaded, twins } = suiteStateOf(base.suite.tests, base.suite.unloaded);
  return {
    commit,
    passed: new Set(gained),
    failing: new Set(failing),
    unloaded: new Set(unloaded),
    duplicates: twins,
    bare: base.bare ?? false,
    excusedChecks: base.checks.flatMap(({ command, result }) => (result === "passes" ? [] : command)),
    deadlineMs: isLimitGiven || !base.testsMs ? undefined : Math.min(timeoutMs, deadlineAfter(base.testsMs)),
  };
}

export const demandsOfAny = (project: ProjectSettings, before: Baseline): Demands => ({
  base: before.commit,
  start: before.commit,
  since: before.commit,
  duty: "code",
  author: "anyone",
  work: { tests: "none", code: true, planned: false },
  needsGreen: true,
  mustChange: false,
  project,
  before,
  grants: { paths: [], retires: [] },
  allowed: [],
  locked: [],
  blind: {},
  promises: { files: [], names: [], changes: [], earlierFiles: [] },
  scenarios: { own: [], others: [], earlierTests: [] },
  documents: [],
  conventions: [],
  agentCommands: [],
  conflicts: [],
  raised: new Set(),
});
