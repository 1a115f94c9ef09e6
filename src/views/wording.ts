// Words that the comment, the pull request and the terminal share.
import type { ScenarioRow } from "../floors/scenarios/index.js";
import type { TiedScenario } from "../pipeline/record/approved.js";
import type { SuiteState } from "../pipeline/record/results.js";
import type { State } from "../pipeline/replay/state.js";
import { passedAt } from "../pipeline/replay/suites.js";
import { count, some } from "../text/plain.js";
import type { Overview, Progress, WorkRow } from "./overview.js";

export const STOPS = {
  refuse: { icon: "❌", words: "Refused" },
  escalate: { icon: "⚠️", words: "Cannot go on" },
  wait: { icon: "⏸️", words: "Waiting" },
};

const PROGRESS: Record<Progress, { icon: string; words: string }> = {
  waiting: { icon: "⚪", words: "not started" },
  tests: { icon: "🔵", words: "writing tests" },
  code: { icon: "🔵", words: "writing code" },
  merging: { icon: "🔵", words: "merging" },
  stopped: { icon: "⏸️", words: "stopped" },
  "sub-issue": { icon: "🔵", words: "in a sub-issue" },
  proved: { icon: "✅", words: "proved" },
  "no agent needed": { icon: "➖", words: "no agent needed" },
};

export function progressOf({ progress, halted, work }: WorkRow): { icon: string; words: string } {
  if (halted) return { ...STOPS[halted], words: STOPS[halted].words.toLowerCase() };
  return progress === "code" && work.units.length === 0 ? { ...PROGRESS.code, words: "under way" } : PROGRESS[progress];
}

export const titleOfRow = ({ work: { title, request } }: WorkRow): string => (request ? `${title}: ${request}` : title);

/** What proves a row's work, as far as it has got. */
export function proofOf({ rounds }: WorkRow): { red?: string; green?: string; reviewers: string[] } {
  const verdicts = rounds.flatMap((round) => round.verdicts);
  return {
    red: rounds.find(({ locked }) => locked?.red)?.commit,
    green: rounds.findLast(({ green }) => green)?.commit,
    reviewers: [...new Set(verdicts.flatMap(({ model, family }) => model ?? family ?? []))],
  };
}

export function unitTally({ rows }: Overview): string {
  const units = (among: readonly WorkRow[]): number => among.flatMap(({ work }) => work.units).length;
  const built = rows.filter(({ progress }) => progress !== "no agent needed");
  return `${units(built.filter(({ progress }) => progress === "proved"))} of ${count(units(built), "unit")} proved`;
}

/** Names the units that have no test of their own, if there are any. */
export function untested({ rows, state }: Overview): string | undefined {
  // A unit whose tests need not fail first may have only updated older tests.
  const hasNone = ({ work, progress, tests }: WorkRow): boolean =>
    work.tests === "none" || (work.tests === "plain" && progress === "proved" && tests === 0);
  const units = state.scenarios ? rows.filter(hasNone).flatMap(({ work }) => work.units) : [];
  if (units.length === 0) return undefined;
  return `${count(units.length, "unit")} without a test of ${units.length === 1 ? "its" : "their"} own: ${units.length === 1 ? "unit" : "units"} ${some(units.map(String), 20)}.`;
}

export const whyNotProved = (proof: NonNullable<TiedScenario["proof"]>, proposed?: boolean): string =>
  `${proof === "manual" ? "manual" : "outside this plan"}${proposed ? ", says the planner" : ""}`;

export function resultOf(
  { result, scenario }: ScenarioRow<TiedScenario>,
  { landings }: State,
): { icon: string; words: string } {
  if (result === "passed") return { icon: "✅", words: "passed" };
  if (result === "unchecked") return { icon: "⚠️", words: "not proved: no required check runs it" };
  if (result !== "missing") return { icon: "⚠️", words: `not proved: ${whyNotProved(result, scenario.proposed)}` };
  const hasLanded = landings.some(({ work }) => work.units.includes(scenario.unit ?? 0));
  return hasLanded ? { icon: "❌", words: "no test" } : { icon: "⚪", words: "not yet" };
}

export const REQUESTS_STAND = "The fixes that were asked for still stand, and are made after the last unit.";

/** How the whole suite did at the proved head, with all that did not pass. */
export function suiteTally(state: State): string | undefined {
  const suite = state.suites.get(state.proved);
  return suite && `The suite: ${describeSuite(passedAt(state, state.proved).size, suite)}.`;
}

export function describeSuite(passed: number, { failing, unloaded, skipped = 0 }: SuiteState): string {
  if (passed + failing.length + unloaded.length + skipped === 0) return "no tests yet";
  return [
    `${count(passed, "test")} passed`,
    failing.length > 0 && `${failing.length} failed`,
    skipped > 0 && `${skipped} skipped`,
    unloaded.length > 0 && `${count(unloaded.length, "file")} did not load`,
  ]
    .filter(Boolean)
    .join(", ");
}

const WHY_EXCUSED = { fails: "fails", "too slow": "takes over five minutes", "not installed": "lacks its program" };

/** The detected checks that are not required, each with the reason. */
export const excusedChecks = ({ checks = [] }: SuiteState): string[] =>
  checks.flatMap(({ command, result }) =>
    result === "passes" ? [] : `\`${command}\` ${WHY_EXCUSED[result]} on the base, so it is not required`,
  );

export const provedByFloors = (keeps: string): string =>
  keeps === "tests" ? "the whole suite" : `the required checks (${keeps})`;
