// The suite on a base. A broken set-up shows here, before any model is paid.
import type { SuiteResult } from "../../runners/types.js";
import type { CommandResult, ProjectSettings, Results, RunRequest } from "../types.js";
import { failedCommands, runFaults } from "./head-run.js";
import { noTests } from "./index.js";
import { maskRandomTitles, mayBeRandom, randomPlaces } from "./random-titles.js";

const [FIRST, SECOND] = ["base", "base-again"];
const NOT_FOUND = 127;

export function runsOnBase({ checks }: ProjectSettings, soFar: Results): RunRequest[] {
  const first: RunRequest = { name: FIRST, title: "running the suite", tests: "all", commands: checks };
  const second: RunRequest = {
    name: SECOND,
    title: "running the suite again, for titles that may be random",
    tests: "all",
  };
  return soFar.get(FIRST)?.suite.tests.some(mayBeRandom) ? [first, second] : [first];
}

/** On the base, a check may fail for want of the plan's work. Only a program that is not installed is a broken set-up. */
const isNotInstalled = ({ command, exitCode }: CommandResult): boolean =>
  exitCode === NOT_FOUND && !/^\S*\//.test(command);

export interface Base {
  /** Why nothing can be proved on it. Tests that merely fail are none of these. */
  problems: string[];
  suite: SuiteResult;
  /** The masked places of the tests whose titles differed between two runs. */
  random: string[];
  bare?: boolean;
}

/** Undefined without the run. `hasTests` is whether the commit holds a test file. */
export function baseOf(results: Results, hasTests: boolean): Base | undefined {
  const [run, again] = [results.get(FIRST), results.get(SECOND)];
  if (!run) return undefined;
  const { suite, causes, commands } = run;
  const faults = runFaults(run).map(({ message }) => message);
  if (!hasTests && suite.tests.length === 0) {
    const bare = faults.length + suite.disagreements.length + suite.unloaded.length > 0;
    return { problems: [], suite: noTests(), random: [], bare };
  }
  const broken = causes.flatMap(({ path, cause }) =>
    "other" in cause ? [`${path} does not load: ${cause.other}`] : [],
  );
  const problems = [
    ...faults,
    ...(suite.tests.length === 0 && suite.faults.length === 0 ? broken : []),
    ...suite.disagreements,
    ...failedCommands(commands.filter(isNotInstalled)).map(({ message }) => message),
  ];
  const random = again ? randomPlaces(suite, again.suite) : [];
  return { problems, suite: maskRandomTitles(suite, new Set(random)), random };
}
