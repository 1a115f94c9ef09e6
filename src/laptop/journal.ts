import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../pipeline/next/gate.js";
import { attemptsOf } from "../pipeline/replay/state.js";
import type { Journal, Round } from "../stages/round.js";

/** A round that is leased again after a crash has the same past, so it finds the same folder. */
function keyOf({ record: { entries }, state, order }: Round): string {
  const isOfLane = (lease: number): boolean => {
    const entry = entries[lease];
    return entry?.type === "leased" && entry.order.lane === order.lane;
  };
  const closed = entries.findLastIndex((entry) => entry.type === "closed" && isOfLane(entry.lease));
  const frozen = entries.findLast(({ type }) => type === "frozen")?.at;
  const from = order.kind === "change" ? order.from : order.commit;
  return digestOf([frozen, closed, order.lane, from, attemptsOf(state, order.lane)?.answers]).slice(0, 16);
}

/** Reads once, before the round's agents start, so that none of them can plant an answer for a later call. */
export function journalOf(home: string, round: Round): { journal: Journal; discard: () => void } {
  const folder = join(home, "journal", keyOf(round));
  mkdirSync(folder, { recursive: true });
  const hasCrashed = round.record.entries.some(({ type }) => type === "lapsed");
  const earlier = new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

  const journal: Journal = async (name, schema, make) => {
    const text = hasCrashed ? earlier.get(name) : undefined;
    if (text) return schema.parse(JSON.parse(text));
    const value = await make();
    writeFileSync(join(folder, `${name}.part`), JSON.stringify(value));
    renameSync(join(folder, `${name}.part`), join(folder, name));
    return value;
  };
  return { journal, discard: () => rmSync(folder, { recursive: true, force: true }) };
}
