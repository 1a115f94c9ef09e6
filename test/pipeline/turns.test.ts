import fc from "fast-check";
import { expect, test } from "vitest";
import { turnBefore } from "../../src/pipeline/next/turns.js";
import { transition } from "../../src/pipeline/transition.js";
import { merge } from "../simulation/person.js";
import { fig, jam, labelled, tea } from "./support.js";

const DAY = 86_400_000;
const source = { id: "late", by: "ann" };
const onDay = (day) => new Date(day * DAY).toISOString();

async function entriesFor(units) {
  const world = labelled({ units });
  await world.settle();
  merge(world);
  await world.settle();
  return world.repository.record.entries;
}
const plans = await Promise.all([[tea], [jam], [tea, jam], [jam, fig], [fig, tea]].map(entriesFor));
const pastOpening = { planned: 0, begun: 2, paused: 2, delivered: Infinity };

function issue(number, plan, stage, day = 0) {
  const length = plans[plan].findIndex(({ type }) => type === "opened") + pastOpening[stage];
  const entries = plans[plan].slice(0, length).map((entry) => ({ ...entry, at: onDay(day) }));
  const record = { format: 1, issue: String(number), entries };
  return stage === "paused"
    ? transition(record, { type: "command", source, command: "pause", text: "Paused." }, onDay(day))
    : record;
}

test("waits form no circle", () => {
  const any = fc.tuple(fc.nat(4), fc.constantFrom("planned", "planned", "planned", "begun", "paused"), fc.nat(2));
  const holds = (given) => {
    const all = given.map(([plan, stage, day], index) => issue(index + 8, plan, stage, day));
    const waiting = all.filter((_, index) => given[index][1] === "planned");
    const waitsFor = new Map(waiting.map((own) => [own.issue, turnBefore(own, all, 3 * DAY)?.issue]));
    for (let at of waitsFor.keys())
      for (let hops = 0; (at = waitsFor.get(at)); hops++) expect(hops).toBeLessThan(all.length);
    // Two that would begin now share no file.
    const free = waiting.filter((own) => !waitsFor.get(own.issue));
    const titles = free.flatMap(({ entries }) => entries[0].approved.plan.reading.units.map(({ title }) => title));
    expect(new Set(titles).size).toBe(titles.length);
  };
  fc.assert(fc.property(fc.array(any, { minLength: 2, maxLength: 6 }), holds), { seed: 1, numRuns: 150 });
});

test("the oldest goes first, and the other is told which files it waits for", () => {
  const all = [issue(10, 2, "planned"), issue(9, 0, "planned")];
  expect(all.map((own) => turnBefore(own, all, 0))).toEqual([
    { issue: "9", files: "src/tea.js, test/tea.test.js" },
    undefined,
  ]);
});

test.each([
  ["begun", 7, "1"],
  ["begun", 8, undefined],
  ["paused", 1, undefined],
  ["delivered", 1, undefined],
])("an issue that is %s and untouched for %i days holds up: %s", (stage, day, holder) => {
  const stop = { outcome: "escalate", reason: "A stranger's command." };
  const other = transition(issue(1, 0, stage), { type: "decline", source: { ...source, id: "x" }, stop }, onDay(day));
  expect(turnBefore(issue(2, 0, "planned", day), [other], day * DAY)?.issue).toBe(holder);
});
