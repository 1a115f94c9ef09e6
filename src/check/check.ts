// `slicegate check`: the floors on any change, with no plan and no model.
import { isDeepStrictEqual } from "node:util";
import { execute, type Trial } from "../executor/executor.js";
import { projectAt } from "../executor/project.js";
import { readDiff } from "../executor/read-diff.js";
import { NO_RUNNER, readResults } from "../executor/results.js";
import type { Say, Workshop } from "../executor/workshop.js";
import { baseOf, holdsTests, runsOnBase, type Base } from "../floors/green/base.js";
import { requiredChecks } from "../floors/green/checks.js";
import { HEAD, runFaults } from "../floors/green/head-run.js";
import { findingsOf } from "../floors/index.js";
import { olderTests } from "../floors/older-tests/index.js";
import { readOldForm } from "../floors/older-tests/old-form.js";
import type { Change, Floor, ProjectSettings, Results, RunRequest } from "../floors/types.js";
import { carryLocalFiles } from "../git/local-files.js";
import type { Store } from "../git/store.js";
import { messageOf } from "../outcome.js";
import { covers } from "../paths/globs.js";
import { SETTINGS_PATH, type Settings } from "../pipeline/config/settings.js";
import { projectFrom } from "../pipeline/judge/demands.js";
import { hasRun, titleOf } from "../runners/identity.js";
import type { SuiteResult } from "../runners/types.js";
import { loadSettings } from "../stages/ingest/load-settings.js";
import { testingRulesOf, timeoutsOf } from "../stages/ingest/rules.js";
import { count, short, some } from "../text/plain.js";
import { baselineOf, demandsOfAny } from "./demands.js";
import { olderChecks } from "./floors/checks.js";
import { anyGreen } from "./floors/green.js";
import { anyStrength } from "./floors/strength.js";
import type { Range } from "./range.js";
import { codeIn, suitesReached } from "./reach.js";
import type { Checked, CheckFinding } from "./verdict.js";

/** These give each test file a process or a context of its own. */
const ISOLATING_RUNNERS = ["node:test", "vitest", "jest"];

const projectOf = (settings: Settings): ProjectSettings =>
  projectFrom({ ...testingRulesOf(settings), timeouts: timeoutsOf(settings) });

/** A change is judged by the base's settings. An edit of them waits, since it decides how later changes are judged. */
async function editOfSettings(store: Store, head: string, older: Settings): Promise<CheckFinding[]> {
  const place = { floor: "checks", path: SETTINGS_PATH };
  try {
    if (isDeepStrictEqual(projectOf(older), projectOf((await loadSettings(store.tree(head))).value))) return [];
  } catch (error) {
    return [{ ...place, code: "bad-settings", severity: "refuse", message: messageOf(error) }];
  }
  const message = `${SETTINGS_PATH} changes how later changes are tested. This one was judged without that.`;
  return [{ ...place, code: "check-settings", severity: "wait", message }];
}

async function resultsOf(workshop: Workshop, trial: Trial, say: Say): Promise<Results> {
  return readResults(workshop.store, trial, await execute(workshop, trial, say));
}

/** A check from the settings that the base fails is excused here, as a detected one is. */
async function runBase(workshop: Workshop, project: ProjectSettings, commit: string, say: Say): Promise<Base> {
  const { store } = workshop;
  const { checks } = await projectAt(store, project, commit);
  const due: Trial["due"] = (soFar) => runsOnBase(project, checks, soFar);
  const results = await resultsOf(workshop, { commit, project, random: new Set(), due, reuse: true }, say);
  const hasTests = await holdsTests(store.tree(commit));
  const { checks: tried } = baseOf({ ...project, checks: undefined }, results, hasTests)!;
  return { ...baseOf(project, results, hasTests)!, checks: tried };
}

/** A warning that lists what fails on the base, apart from the tests that the change has mended. */
function failuresOnBase({ suite, checks }: Base, head: SuiteResult): CheckFinding[] {
  const failed = new Set(head.tests.flatMap(({ id, status }) => (status === "failed" ? id : [])));
  const failing = [
    ...suite.tests
      .filter(({ id, status }) => status === "failed" && failed.has(id))
      .map((test) => `"${titleOf(test)}"`),
    ...suite.unloaded
      .filter(({ path }) => head.unloaded.some((each) => each.path === path))
      .map(({ path }) => `${path || "the suite"} (does not load)`),
    ...checks
      .filter(({ result }) => result !== "passes")
      .map(({ command, result }) => `\`${command}\`${result === "fails" ? "" : ` (${result})`}`),
  ];
  const message = `These fail on the base too, so they guard nothing: ${some(failing)}.`;
  return failing.length > 0 ? [{ floor: anyGreen.name, code: "fails-on-base", severity: "warning", message }] : [];
}

/** Unlike `applyFloors`, it goes on after a wait, so that an approval cannot let through what a later floor refuses. */
function applyAll(
  floors: readonly Floor[],
  change: Change,
  results: Results,
): { findings: CheckFinding[]; due: RunRequest[] } {
  const findings: CheckFinding[] = [];
  for (const floor of floors) {
    const due = floor.runs?.(change, results).filter(({ name }) => !results.has(name)) ?? [];
    if (due.length > 0) return { findings, due };
    findings.push(...findingsOf(floor, change, results));
    const isOver = findings.some(({ severity }) => severity === "refuse" || severity === "escalate");
    if (isOver || (!change.before.bare && runFaults(results.get(HEAD)!).length > 0)) break;
  }
  return { findings, due: [] };
}

/** With `runsAll`, every suite runs, whatever the change can reach. */
export async function checkChange(
  workshop: Workshop,
  range: Range,
  say: Say,
  { runsAll = false } = {},
): Promise<Checked> {
  const { store } = workshop;
  const { head } = range;
  const settings = (await loadSettings(store.tree(range.base))).value;
  const listed = await editOfSettings(store, head, settings);
  const changed = await codeIn(store, range);
  if (changed.length === 0 && !runsAll)
    return { findings: listed, ran: `No code differs from ${short(range.base)}, so nothing was run.` };
  const cannotTell = (code: string, messages: readonly string[]): Checked => ({
    findings: [
      ...messages.map((message): CheckFinding => ({ floor: anyGreen.name, code, severity: "escalate", message })),
      ...listed,
    ],
    ran: "The change was not run.",
  });

  await carryLocalFiles(store, settings["local-files"]);
  const whole = projectOf(settings);
  const found = await Promise.all([projectAt(store, whole, range.base), projectAt(store, whole, head)]);
  if (found.every(({ suites }) => suites.length === 0)) return cannotTell("no-runner", [NO_RUNNER]);
  const dirs = runsAll ? undefined : await suitesReached(store, range, changed, found);
  const given = found[1].suites
    .filter(({ dir }) => dirs?.includes(dir))
    .map(({ dir, command, report }) => ({ dir, command, report }));
  // Detection finds the suites below a folder again.
  const suites = given.filter(
    (suite, at) => suite.command ?? !given.slice(0, at).some(({ dir, command }) => !command && covers(dir, suite.dir)),
  );
  const narrowed = dirs ? { ...whole, suites } : whole;

  const base = await runBase(workshop, narrowed, range.base, (line) => say(`base: ${line}`));
  if (base.problems.length > 0)
    return cannotTell(
      "base-broken",
      base.problems.map((each) => `On the base: ${each}`),
    );
  const before = baselineOf(range.base, base, narrowed, settings.test["timeout-minutes"] !== undefined);
  const project = narrowed.checks
    ? { ...narrowed, checks: narrowed.checks.filter((each) => !before.excusedChecks?.includes(each)) }
    : narrowed;
  const demands = demandsOfAny(project, before);
  const change = { ...demands, ...(await readDiff(store, demands, head)) };
  const older = await projectAt(store, project, range.base);
  const isolates = older.suites.every(({ runner = "" }) => ISOLATING_RUNNERS.includes(runner));
  const form = await readOldForm(change, { base: store.tree(range.base), head: store.tree(head) }, isolates);
  const floors = [
    anyGreen,
    olderTests(form),
    olderChecks(form.settings, requiredChecks(demands, older.checks)),
    anyStrength,
  ];
  const due: Trial["due"] = (soFar) => applyAll(floors, change, soFar).due;
  const results = await resultsOf(workshop, { commit: head, project, random: new Set(base.random), due }, (line) =>
    say(`change: ${line}`),
  );

  const { suite, commands } = results.get(HEAD)!;
  const passed = suite.tests.filter(({ status }) => status === "passed").length;
  const run = suite.tests.filter(hasRun).length;
  const skipped = suite.tests.length > run ? `, with ${suite.tests.length - run} skipped` : "";
  const checks =
    commands.length > 0
      ? ` and ${commands.filter((each) => each.passed).length} of ${count(commands.length, "check")}`
      : "";
  const where = dirs ? ` in ${some(dirs)}${skipped}. The change reaches no other suite.` : `${skipped}.`;
  const ran = `${passed} of ${count(run, "test")}${checks} passed${where}`;
  const findings = [...applyAll(floors, change, results).findings, ...listed, ...failuresOnBase(base, suite)];
  return runFaults(results.get(HEAD)!).length > 0
    ? { findings, ran: "The tests left no result." }
    : { findings, ran, suite };
}
