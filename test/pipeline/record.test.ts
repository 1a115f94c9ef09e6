import fc from "fast-check";
import { expect, test } from "vitest";
import { SetupError } from "../../src/outcome.js";
import { dueIn } from "../../src/pipeline/next/next.js";
import { isStorable, parseRecord } from "../../src/pipeline/record/record.js";
import { replay } from "../../src/pipeline/replay/replay.js";
import { play } from "../simulation/schedule.js";
import { labelled } from "./support.js";

const stored = (record) => JSON.parse(JSON.stringify(record));

test("each sealed record survives JSON whole, and replays from the start to the state that it had", async () => {
  const holds = async (seed, place) => {
    const records = [];
    const prepare = (world) => {
      const afterSeal = world.afterSeal.bind(world);
      world.afterSeal = () => (records.push(world.repository.record), afterSeal());
    };
    await play(seed, { prepare });
    // An early one shows too that later moves left its state alone.
    for (const record of [records[place % records.length], records.at(-1)]) {
      const read = parseRecord(stored(record));
      expect(read).toEqual(record);
      expect(replay(read)).toEqual(replay(record));
      expect(dueIn(read)).toEqual(dueIn(record));
    }
  };
  await fc.assert(fc.asyncProperty(fc.nat(), fc.nat(), holds), { seed: 1, numRuns: 40 });
});

const world = labelled();
await world.settle();
const sound = stored(world.repository.record);

function errorOf(data) {
  try {
    parseRecord(data);
  } catch (error) {
    return error instanceof SetupError ? error.message : error;
  }
}

test("a damaged entry is named, with what to do", () => {
  const holds = (index, pick, junk) => {
    const entry = sound.entries[index];
    const key = Object.keys(entry)[pick % Object.keys(entry).length];
    const entries = sound.entries.with(index, pick % 5 === 0 ? junk : { ...entry, [key]: junk });
    expect(errorOf({ ...sound, entries })).toMatch(
      new RegExp(`damaged at entries\\.${index}\\b.*refs/slicegate/1 back`),
    );
  };
  const junk = fc.constantFrom(null, 0.5, [null], [[], 7]);
  fc.assert(fc.property(fc.nat(sound.entries.length - 1), fc.nat(), junk, holds), { seed: 1 });
});

test("anything that is no record gets a clear error", () => {
  const junk = fc.oneof(fc.jsonValue(), fc.record({ format: fc.jsonValue(), issue: fc.jsonValue() }));
  fc.assert(
    fc.property(junk, (data) => void expect(errorOf(data)).toMatch(/^The record (is damaged|has format)/)),
    { seed: 1 },
  );
});

test("a record that has lost an entry is damaged", () => {
  expect(errorOf({ ...sound, entries: sound.entries.toSpliced(1, 1) })).toContain("damaged at entries.1.lease");
});

test("a newer record asks for an upgrade", () => {
  expect(errorOf({ ...sound, format: 3 })).toMatch(/format 3.*Upgrade Slicegate/);
});

test("an entry that JSON would spoil is not fit to store", () => {
  const lapsed = (usd) => ({ type: "lapsed", at: "", lease: 1, calls: [{ duty: "code", role: "builder", usd }] });
  expect([1, NaN].map(lapsed).map(isStorable)).toEqual([true, false]);
});
