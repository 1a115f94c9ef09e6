import type { ScenarioRow } from "../floors/scenarios.js";
import type { Work } from "../pipeline/approved.js";
import { scenariosOnHead } from "../pipeline/assembled.js";
import { dueIn } from "../pipeline/next.js";
import type { IssueRecord } from "../pipeline/record.js";
import { stateOf } from "../pipeline/replay.js";
import type { Accepted } from "../pipeline/results.js";
import { spendOf, type Spend } from "../pipeline/spend.js";
import { unitsOf, type Lane, type State } from "../pipeline/state.js";
import type { Step } from "../pipeline/step.js";
import { needsAgent } from "../pipeline/work.js";
import { testOf, titleOf } from "../runners/identity.js";

export type Progress =
  "waiting" | "tests" | "code" | "merging" | "stopped" | "sub-issue" | "proved" | "no agent needed";

export interface WorkRow {
  work: Work;
  progress: Progress;
  /** Positions of the units that it waits for. */
  after: number[];
  rounds: Accepted[];
  /** How many tests of its own passed. */
  tests: number;
  issue?: string;
  spend: Spend;
}

/** What a record comes to for a person. The comment, the pull request and `status` all show this. */
export interface Picture {
  issue: string;
  state: State;
  due: Step;
  rows: WorkRow[];
  scenarios: ScenarioRow[];
  /** What no floor proved. */
  forPerson: string[];
  spend: Spend;
}

function progressOf(lane: Lane): Progress {
  if (lane.lease === undefined && (lane.stop ?? lane.question ?? lane.refusal)) return "stopped";
  if (lane.finished) return "merging";
  return lane.phase === 0 && (lane.work.tests !== "none" || lane.disputed) ? "tests" : "code";
}

function rowOf(state: State, work: Work): WorkRow {
  const [first = 0] = work.units;
  const holdsIt = (other: { work: Work }): boolean => other.work.units.includes(first);
  const lane = [...state.lanes.values()].find(holdsIt);
  const landing = state.landings.findLast(holdsIt);
  const issue = state.pieces.get(first);
  const idle = !needsAgent(work) ? "no agent needed" : issue ? "sub-issue" : "waiting";
  return {
    work,
    progress: lane ? progressOf(lane) : landing ? "proved" : idle,
    after: unitsOf(state, work).flatMap(({ dependsOn }) => dependsOn.filter((unit) => !work.units.includes(unit))),
    rounds: (lane ?? landing)?.rounds ?? [],
    tests: landing?.tests.length ?? 0,
    issue,
    spend: spendOf(state.calls.filter(({ unit }) => work.units.includes(unit ?? 0))),
  };
}

function forPersonIn(state: State, scenarios: readonly ScenarioRow[]): string[] {
  const { approved, landings, works } = state;
  const rounds = landings.flatMap((landing) => landing.rounds);
  const distinct = (items: string[]): string[] => [...new Set(items)];
  const titles = (ids: string[]): string[] => distinct(ids).map((id) => titleOf(testOf(id)));
  return [
    ...(landings.some(({ sameFamily }) => sameFamily)
      ? ["The builder's own model family did the review, so a person must merge."]
      : []),
    ...(state.scenarios?.length === 0 && !approved.campaign ? ["The plan has no scenario, so none is proved."] : []),
    ...scenarios.flatMap(({ scenario, result }) => (scenario.proof ? `Not proved (${result}): ${scenario.name}` : [])),
    ...works.flatMap((work) =>
      unitsOf(state, work).flatMap((unit) => unit.forPerson.map((step) => `Unit ${unit.position}: ${step}`)),
    ),
    ...distinct(rounds.flatMap(({ olderChanged }) => olderChanged)).map(
      (path) => `An older test or a runner setting changed: ${path}`,
    ),
    ...titles(rounds.flatMap(({ locked }) => locked?.retired ?? [])).map(
      (title) => `An older test was removed or renamed: ${title}`,
    ),
    ...titles(rounds.flatMap(({ green }) => green?.flaky ?? [])).map(
      (title) => `Flaky, and passed on a second run: ${title}`,
    ),
    ...titles(state.suites.get(state.proved)?.failing ?? []).map((title) => `Fails on the base too: ${title}`),
    ...approved.notices,
  ];
}

export function pictureOf(record: IssueRecord): Picture {
  const state = stateOf(record);
  const scenarios = scenariosOnHead(state);
  const planned = state.plan?.reading.units.map(({ title, position }): Work => ({
    title,
    units: [position],
    tests: "none",
    code: true,
  }));
  return {
    issue: record.issue,
    state,
    due: dueIn(record),
    rows: (state.scenarios ? state.works : (planned ?? [])).map((work) => rowOf(state, work)),
    scenarios,
    forPerson: forPersonIn(state, scenarios),
    spend: spendOf(state.calls),
  };
}
