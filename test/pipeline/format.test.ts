import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { GitRepository } from "../../src/driver/git-repository.js";
import { LocalRepository } from "../../src/git/local-repository.js";
import { Store } from "../../src/git/store.js";
import { assembledFailures, scenariosOnHead } from "../../src/pipeline/judge/assembled.js";
import { dueIn } from "../../src/pipeline/next/next.js";
import { worksLeft } from "../../src/pipeline/next/schedule.js";
import { worksOf } from "../../src/pipeline/next/work.js";
import { parseRecord } from "../../src/pipeline/record/record.js";
import { replay, stateOf } from "../../src/pipeline/replay/replay.js";
import { git, makeRepo } from "../support/repo.js";

// Records that `transition` wrote in format 1, about made-up commits. Every later version must open them as they are.
const stored = (name) => JSON.parse(readFileSync(new URL(`fixtures/format-1/${name}.json`, import.meta.url), "utf8"));
const names = ["task", "campaign", "referred"];
const commit = (number) => String(number).padStart(7, "0").padEnd(40, "a");

test("they hold every kind of entry and of result", () => {
  const entries = names.flatMap((name) => stored(name).entries);
  expect([...new Set(entries.map(({ type }) => type))].sort().join(" ")).toBe(
    "closed command declined delivered frozen lapsed leased merged opened piece-delivered ready rebased referred split",
  );
  expect([...new Set(entries.flatMap(({ result }) => result?.kind ?? []))].sort().join(" ")).toBe(
    "accepted assembled baseline blocked disputed plan refused scenarios spec stopped",
  );
});

/** All but the stages' lists of floors, which nothing ever read. */
const entriesOf = (name) =>
  JSON.parse(JSON.stringify(stored(name).entries), (key, value) => (key === "floors" ? undefined : value));

test.each(names)("%s opens whole", (name) => {
  expect(parseRecord(stored(name)).entries).toMatchObject(entriesOf(name));
});

test("its units get the grants that their fields give", () => {
  const [{ grants }] = stateOf(parseRecord(stored("task"))).plan.reading.units;
  expect(grants).toEqual({ paths: ["src/tea.js", "test/tea.test.js"], retires: [] });
});

test("cut off before any lease, the task goes on with the round that it had", () => {
  const { entries, ...header } = stored("task");
  const leases = entries.flatMap(({ order }, index) => (order ? [{ order, index }] : []));
  expect(leases.length).toBeGreaterThan(10);
  for (const { order, index } of leases)
    expect(dueIn(parseRecord({ ...header, entries: entries.slice(0, index) })).order).toMatchObject(order);
});

test("a seal in the layout of format 1 is read", async () => {
  const { entries, ...header } = stored("campaign");
  const files = entries.map((entry, index) => [
    `entries/${String(index).padStart(6, "0")}.json`,
    JSON.stringify(entry),
  ]);
  const repo = makeRepo({
    "record.json": JSON.stringify({ ...header, entries: entries.length }),
    ...Object.fromEntries(files),
  });
  git(repo, "update-ref", "refs/slicegate/1", "HEAD");
  const local = await LocalRepository.open(repo);
  const store = await Store.create(local.shared);
  onTestFinished(() => store.close());
  expect((await new GitRepository(store, local, "1").load()).record.entries).toMatchObject(entriesOf("campaign"));
});

test("the task was drafted, built side by side, pushed to, fixed and delivered", () => {
  const record = parseRecord(stored("task"));
  const state = stateOf(record);
  expect(dueIn(record)).toEqual({ do: "done" });
  expect(state).toMatchObject({ base: commit(1), head: commit(13), delivered: { commit: commit(13) } });
  expect(state.landings.map(({ cause, work }) => `${cause} ${work.units}`.trim())).toEqual([
    "unit 2",
    "unit 1",
    "push",
    "fix",
  ]);
  expect(scenariosOnHead(state).map(({ scenario, result }) => `${scenario.name}: ${result}`)).toEqual([
    "sell tea: passed",
    "sell jam: passed",
  ]);
  expect(assembledFailures(state)).toEqual([]);
  expect([...state.queued]).toEqual([[commit(14), "proved"]]);
  expect([state.calls.length, state.lanes.size, state.leases.size]).toEqual([23, 0, 0]);
});

test("before each command, the task stood where the person found it", () => {
  const record = parseRecord(stored("task"));
  const found = record.entries.flatMap(({ command }, index) => {
    const due = command && dueIn({ ...record, entries: record.entries.slice(0, index) });
    return due ? `${due.halt?.remedy ?? due.do}, then ${command}` : [];
  });
  expect(found).toEqual([
    "approve, then approve",
    "answer, then answer",
    "retry, then retry",
    "deliver, then fix",
    "deliver, then pause",
  ]);
});

test("units stay grouped as the record has them, whatever the rule is now", () => {
  const data = stored("task");
  const tied = data.entries.findIndex(({ result }) => result?.kind === "scenarios");
  const [first, second] = data.entries.find(({ result }) => result?.kind === "plan").result.plan.reading.units;
  Object.assign(first, { kind: "left-red" });
  Object.assign(second, { kind: "untested" });
  const state = stateOf(parseRecord({ ...data, entries: data.entries.slice(0, tied + 1) }));
  expect(worksOf(state.plan.reading.units, state.scenarios, [], []).map(({ units }) => units)).toEqual([[1, 2]]);
  expect(worksLeft(state).map(({ units }) => units)).toEqual([[1], [2]]);
});

test("the campaign waits for its second piece", () => {
  const record = parseRecord(stored("campaign"));
  expect(dueIn(record)).toEqual({ do: "idle" });
  expect(worksLeft(stateOf(record)).map(({ units }) => stateOf(record).pieces.get(units[0]))).toEqual(["3"]);
});

test("the referral has no state of its own", () => {
  expect(replay(parseRecord(stored("referred")))).toBeUndefined();
});

test("a planner's round that is in flight is awaited, although a plan of one unit needs none now", () => {
  const data = stored("task");
  data.entries.find(({ result }) => result?.kind === "plan").result.plan.reading.units.length = 1;
  const lease = data.entries.findIndex(({ order }) => order?.kind === "scenarios");
  const dueAfter = (count) => dueIn(parseRecord({ ...data, entries: data.entries.slice(0, count) })).do;
  expect([dueAfter(lease), dueAfter(lease + 1)]).toEqual(["tie", "idle"]);
});
