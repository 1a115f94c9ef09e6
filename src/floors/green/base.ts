// The suite on a base. A broken set-up shows here, before any model is paid.
import type { SuiteResult } from "../../runners/types.js";
import { testsIn } from "../../source/tests.js";
import type { Tree } from "../../tree.js";
import { lockOf } from "../lock/changes.js";
import type { ProjectSettings, Results, RunRequest } from "../types.js";
import { DETECTED_CHECK_MS, isNotInstalled, triedCheck, type TriedCheck } from "./checks.js";
import { failedCommands, runFaults } from "./head-run.js";
import { noTests } from "./index.js";
import { maskRandomTitles, mayBeRandom, randomPlaces, titlesRun } from "./random-titles.js";

const [FIRST, SECOND] = ["base", "base-again"];

/** `detected` are the project's own checks. */
export function runsOnBase(
  { checks, timeoutMs }: ProjectSettings,
  detected: readonly string[],
  soFar: Results,
): RunRequest[] {
  const commandTimeoutMs = checks ? undefined : Math.min(timeoutMs, DETECTED_CHECK_MS);
  const first: RunRequest = {
    name: FIRST,
    title: "running the suite",
    tests: "all",
    commands: checks ?? detected,
    commandTimeoutMs,
  };
  const { tests = [], unloaded = [] } = soFar.get(FIRST)?.suite ?? {};
  // One failure must not excuse a test for the whole run.
  const isUnsure = unloaded.length > 0 || tests.some(({ status }) => status === "failed");
  if (isUnsure) return [first, { name: SECOND, title: "running the suite a second time", tests: "all" }];
  return [first, ...titlesRun(SECOND, tests.filter(mayBeRandom))];
}

/** The first run, but with each test passed that passed in either. */
function bestOf(first: SuiteResult, second: SuiteResult): SuiteResult {
  const passed = second.tests.filter(({ status }) => status === "passed");
  const [passedIds, seen] = [passed, first.tests].map((tests) => new Set(tests.map(({ id }) => id)));
  const loadedLate =
    second.unloaded.length < first.unloaded.length ? second.tests.filter(({ id }) => !seen!.has(id)) : [];
  return {
    ...first,
    tests: [
      ...first.tests.map((test) =>
        test.status === "failed" && passedIds!.has(test.id) ? { ...test, status: "passed" as const } : test,
      ),
      ...loadedLate,
    ],
    unloaded: first.unloaded.filter(({ path }) => second.unloaded.some((each) => each.path === path)),
  };
}

/** In a test file, or beside the code as Rust has them. */
export async function holdsTests(tree: Tree): Promise<boolean> {
  const paths = await tree.paths();
  if (paths.some((path) => lockOf(path) === "test")) return true;
  for (const path of paths.filter((each) => lockOf(each) === "mixed"))
    if ((await testsIn(path, (await tree.read(path)) ?? "")).length > 0) return true;
  return false;
}

export interface Base {
  /** Why nothing can be proved on it. Tests that merely fail are none of these. */
  problems: string[];
  suite: SuiteResult;
  /** The masked places of the tests whose titles differed between two runs. */
  random: string[];
  bare?: boolean;
  /** The detected checks. */
  checks: TriedCheck[];
  /** How long the tests took. Absent where there are none. */
  testsMs?: number;
}

/** Undefined without the run. `hasTests` is what `holdsTests` says of the commit. */
export function baseOf({ checks: given }: ProjectSettings, results: Results, hasTests: boolean): Base | undefined {
  const [run, again] = [results.get(FIRST), results.get(SECOND)];
  if (!run) return undefined;
  const { suite, causes, commands } = run;
  const checks = given ? [] : commands.map(triedCheck);
  const faults = runFaults(run).map(({ message }) => message);
  if (!hasTests && suite.tests.length === 0) {
    const bare = faults.length + suite.disagreements.length + suite.unloaded.length > 0;
    return { problems: [], suite: noTests(), random: [], bare, checks };
  }
  const broken = causes.flatMap(({ path, cause }) =>
    "other" in cause ? [`${path} does not load: ${cause.other}`] : [],
  );
  const problems = [
    ...faults,
    ...(suite.tests.length === 0 && suite.faults.length === 0 ? broken : []),
    ...suite.disagreements,
    // A check from the settings may fail for want of the plan's work. Only a missing program is a broken set-up.
    ...failedCommands(given ? commands.filter(isNotInstalled) : []).map(({ message }) => message),
  ];
  const random = again ? randomPlaces(suite, again.suite) : [];
  const masked = (each: SuiteResult): SuiteResult => maskRandomTitles(each, new Set(random));
  const best = again && runFaults(again).length === 0 ? bestOf(masked(suite), masked(again.suite)) : masked(suite);
  return { problems, suite: best, random, checks, testsMs: run.testsMs };
}
