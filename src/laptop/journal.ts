import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { bundleOf, unbundle } from "../git/bundle.js";
import { attemptsOf } from "../pipeline/replay/state.js";
import type { Journal, Round } from "../stages/round.js";
import { digestOf } from "../text/digest.js";

/** Names the journal's folder. A round that is leased again after a crash gets the same name. */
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

const withCommit = z.object({ commit: z.string() });

/**
 * Reads once, before the round's agents start, so that none of them can plant an answer for a later call. No ref
 * holds an attempt's commit yet, so it is kept as a bundle, which `git gc` cannot prune.
 */
export function journalOf(home: string, round: Round): { journal: Journal; discard: () => void } {
  const { store } = round;
  const folder = join(home, "journal", keyOf(round));
  mkdirSync(folder, { recursive: true });
  const hasCrashed = round.record.entries.some(({ type }) => type === "lapsed");
  const answers = readdirSync(folder).filter((name) => !name.endsWith(".bundle"));
  const earlier = new Map(answers.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  const commitIn = (value: unknown): string | undefined => withCommit.safeParse(value).data?.commit;

  const journal: Journal = async (name, schema, make) => {
    const [path, bundle] = [join(folder, name), join(folder, `${name}.bundle`)];
    const text = hasCrashed ? earlier.get(name) : undefined;
    if (text) {
      const kept = schema.parse(JSON.parse(text));
      if (existsSync(bundle)) await unbundle(store, bundle);
      const commit = commitIn(kept);
      if (!commit || (await store.commit(commit))) return kept;
    }
    const value = await make();
    const commit = commitIn(value);
    if (commit && !round.commits.includes(commit)) writeFileSync(bundle, await bundleOf(store, commit));
    writeFileSync(`${path}.part`, JSON.stringify(value));
    renameSync(`${path}.part`, path);
    return value;
  };
  return { journal, discard: () => rmSync(folder, { recursive: true, force: true }) };
}
