import { describeFinding } from "../floors/review.js";
import type { ScenarioRow } from "../floors/scenarios/index.js";
import type { Stopped } from "../outcome.js";
import { scenariosOnHead } from "../pipeline/judge/assembled.js";
import { dueIn } from "../pipeline/next/next.js";
import type { Step } from "../pipeline/next/step.js";
import { needsAgent } from "../pipeline/next/work.js";
import type { TiedScenario, Work } from "../pipeline/record/approved.js";
import type { IssueRecord } from "../pipeline/record/record.js";
import type { Accepted, Failure } from "../pipeline/record/results.js";
import { stateOf } from "../pipeline/replay/replay.js";
import { spendOf, type Spend } from "../pipeline/replay/spend.js";
import { unitsOf, type Landing, type Lane, type State } from "../pipeline/replay/state.js";
import { unique } from "../plan/words.js";
import { placeOf, testOf, titleOf } from "../runners/identity.js";
import { remarksIn, survivorsIn, testStrengthIn, type Survivor } from "./strength.js";
import { excusedChecks } from "./wording.js";

export type Progress =
  "waiting" | "tests" | "code" | "merging" | "stopped" | "sub-issue" | "proved" | "no agent needed";

export interface WorkRow {
  work: Work;
  progress: Progress;
  /** Positions of the units that it waits for. */
  after: number[];
  /** The outcome of the halt, if the record halted at this work. */
  halted?: Stopped["outcome"];
  rounds: readonly Accepted[];
  /** How many tests of its own passed. */
  tests: number;
  issue?: string;
  spend: Spend;
}

/** A record, summed up for a person. The comment, the pull request and `status` all show this. */
export interface Overview {
  issue: string;
  state: State;
  due: Step;
  /** The plan's work. */
  rows: WorkRow[];
  /** Fixes, merges and people's pushes, in the order that they reached the branch. */
  later: WorkRow[];
  scenarios: ScenarioRow<TiedScenario>[];
  /** What no floor proved. */
  forPerson: string[];
  /** What reviewers and floors remarked, and nobody need act on. */
  notes: string[];
  /** By a scenario's id, what shows that its test can fail. */
  testStrength: ReadonlyMap<string, string>;
  survivors: Survivor[];
  spend: Spend;
}

function progressOfLane(lane: Lane, due: Step): Progress {
  // A refused lane counts as stopped only once no fix round is left.
  if (lane.lease === undefined && (lane.stop ?? lane.question ?? (due.do === "halt" && lane.refusal))) return "stopped";
  if (lane.lease === undefined && due.do === "halt") return lane.rounds.length > 0 ? "stopped" : "waiting";
  if (lane.finished) return "merging";
  return lane.phase === 0 && (lane.work.tests !== "none" || lane.disputed) ? "tests" : "code";
}

function rowOf(state: State, due: Step, work: Work, lane?: Lane, landing?: Landing): WorkRow {
  const issue = state.pieces.get(work.units[0] ?? 0);
  const idle = !needsAgent(work) ? "no agent needed" : issue ? "sub-issue" : "waiting";
  return {
    work,
    progress: lane ? progressOfLane(lane, due) : landing ? "proved" : idle,
    after: unitsOf(state, work).flatMap(({ dependsOn }) => dependsOn.filter((unit) => !work.units.includes(unit))),
    halted: lane && due.do === "halt" && due.halt.lane === lane.lane ? due.halt.outcome : undefined,
    rounds: (lane ?? landing)?.rounds ?? [],
    tests: landing?.tests.length ?? 0,
    issue,
    spend: spendOf(state.calls.filter(({ unit }) => work.units.includes(unit ?? 0))),
  };
}

function plannedRows(state: State, due: Step): WorkRow[] {
  const byUnit = <Item extends { work: Work }>(all: Iterable<Item>): Map<number, Item> =>
    new Map([...all].flatMap((item) => item.work.units.map((unit) => [unit, item] as const)));
  const [lanes, landings] = [byUnit(state.lanes.values()), byUnit(state.landings)];
  const unscheduled = (state.plan?.reading.units ?? []).map(({ title, position }): Work => ({
    title,
    units: [position],
    tests: "none",
    code: true,
  }));
  return (state.scenarios ? state.works : unscheduled).map((work) => {
    const [first = 0] = work.units;
    return rowOf(state, due, work, lanes.get(first), landings.get(first));
  });
}

function laterRows(state: State, due: Step): WorkRow[] {
  const isLater = ({ cause }: Lane | Landing): boolean => cause !== "unit" && cause !== "queue";
  return [
    ...state.landings.filter(isLater).map((landing) => rowOf(state, due, landing.work, undefined, landing)),
    ...[...state.lanes.values()].filter(isLater).map((lane) => rowOf(state, due, lane.work, lane)),
  ];
}

/** A request outranks the spec, so a test that it rewrote may now prove the opposite of its scenario's words. */
function rewrittenByFix({ landings }: State, scenarios: readonly ScenarioRow<TiedScenario>[]): string[] {
  const fixes = landings.filter(({ cause }) => cause === "fix");
  const places = new Set(fixes.flatMap(({ tests }) => tests.map((id) => placeOf(testOf(id)))));
  return scenarios
    .filter(({ tests }) => tests.some((test) => places.has(placeOf(test))))
    .map(
      ({ scenario }) =>
        `A requested change rewrote this scenario's test, so the spec may be out of date: ${scenario.name}`,
    );
}

function forPersonIn(state: State, scenarios: readonly ScenarioRow<TiedScenario>[]): string[] {
  const { approved, landings, works } = state;
  const rounds = landings.flatMap((landing) => landing.rounds);
  const base = state.suites.get(state.base);
  const titles = (ids: string[]): string[] => unique(ids).map((id) => titleOf(testOf(id)));
  const retired = titles(rounds.flatMap(({ locked }) => locked?.retired ?? []));
  const isTitled = (title: string, name: string): boolean => title === name || title.endsWith(` > ${name}`);
  return [
    ...(landings.some(({ sameFamily }) => sameFamily)
      ? ["The builder's own model family did the review, so a person must merge."]
      : []),
    ...(state.scenarios?.length === 0 && !approved.campaign ? ["The plan has no scenario, so none is proved."] : []),
    ...scenarios.flatMap(({ scenario, result }) =>
      scenario.proof
        ? `Not proved (${result}): ${scenario.name}`
        : result === "unchecked"
          ? `Not proved, since no required check runs it: ${scenario.name}`
          : [],
    ),
    ...rewrittenByFix(state, scenarios),
    ...landings.flatMap(({ rewrites, work }) =>
      rewrites ? `${work.title} rewrote the branch, so check that it still holds the work of the units before it.` : [],
    ),
    ...works.flatMap((work) =>
      unitsOf(state, work).flatMap((unit) => unit.forPerson.map((step) => `Unit ${unit.position}: ${step}`)),
    ),
    ...(state.plan?.reading.readerFindings ?? []).flatMap(({ rule, line, message }) =>
      rule === "outside-units" ? `Line ${line} of the plan: ${message}` : [],
    ),
    ...unique(rounds.flatMap(({ olderChanged }) => olderChanged)).map(
      (path) => `An older test or a runner setting changed: ${path}`,
    ),
    ...retired.map((title) => {
      const isAllowed = state.allowed.some((name) => isTitled(title, name));
      return `An older test was removed or renamed${isAllowed ? ", as a maintainer allowed" : ""}: ${title}`;
    }),
    ...titles(rounds.flatMap(({ green }) => green?.flaky ?? [])).map(
      (title) => `Flaky, and passed on a second run: ${title}`,
    ),
    ...titles(state.suites.get(state.proved)?.failing ?? []).map((title) => `Fails on the base too: ${title}`),
    ...(state.suites.get(state.proved)?.unloaded ?? []).map((path) => `Does not load on the base either: ${path}`),
    ...(base ? excusedChecks(base) : []),
    ...unique(remarksIn(state).flatMap(({ severity, message }) => (severity === "warning" ? message : []))),
    ...landings.flatMap(({ cause, work, tests }) =>
      cause === "fix" && tests.length === 0 ? `No test was written for the request: ${work.request}` : [],
    ),
    ...state.allowed
      .filter((name) => !retired.some((title) => isTitled(title, name)))
      .map((name) => `A maintainer allowed: ${name}`),
    ...approved.notices,
  ];
}

/** Those on a scenario or a line of code are shown there instead. */
const plainNotes = (remarks: readonly Failure[] = []): string[] =>
  remarks.flatMap(({ severity, scenario, diff, message }) =>
    severity === "note" && !scenario && !diff ? message : [],
  );

function notesIn({ landings, assembledRemarks }: State): string[] {
  const notes = landings.flatMap(({ work, rounds }) =>
    rounds
      .flatMap(({ verdicts, remarks, locked }) => [
        ...verdicts.flatMap(({ findings }) =>
          findings.map((finding) => `the reviewer notes: ${describeFinding(finding)}`),
        ),
        ...plainNotes(remarks),
        ...(locked?.builtAlready
          ? ["An earlier unit had built it already, so its tests were red only on the base."]
          : []),
      ])
      .map((note) => `${work.units.length > 0 ? `Unit ${work.units.join(", ")}` : work.title}: ${note}`),
  );
  return [...new Set([...notes, ...plainNotes(assembledRemarks)])];
}

export function overviewOf(record: IssueRecord): Overview {
  const state = stateOf(record);
  const scenarios = scenariosOnHead(state);
  const due = dueIn(record);
  return {
    issue: record.issue,
    state,
    due,
    rows: plannedRows(state, due),
    later: laterRows(state, due),
    scenarios,
    forPerson: forPersonIn(state, scenarios),
    notes: notesIn(state),
    testStrength: testStrengthIn(state),
    survivors: survivorsIn(state),
    spend: spendOf(state.calls),
  };
}
