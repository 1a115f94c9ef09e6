// Entries are never rewritten, so a record of any format may begin with entries of an older one.
import { z } from "zod";
import { SetupError } from "../../outcome.js";
import { grantsInUnit } from "../../plan/grants.js";
import { readPlan } from "../../plan/read-plan.js";
import type { Unit } from "../../plan/types.js";

const holdsPlan = z.looseObject({
  plan: z.looseObject({
    text: z.string(),
    reading: z.looseObject({ units: z.array(z.looseObject({ text: z.string(), grants: z.unknown().optional() })) }),
  }),
});

/** Today's reading of each unit, by its text. A plan that today's reader refuses has none. */
function unitsToday(text: string): Map<string, Unit> {
  try {
    return new Map(readPlan(text).units.map((unit) => [unit.text, unit]));
  } catch (error) {
    if (error instanceof SetupError) return new Map();
    throw error;
  }
}

/** Format 1 stored neither a unit's grants, nor two facts that pick its route. They are read from the frozen text. */
function withGrants(holder: unknown): unknown {
  const { data } = holdsPlan.safeParse(holder);
  if (!data || data.plan.reading.units.every(({ grants }) => grants)) return holder;
  const today = unitsToday(data.plan.text);
  const units = data.plan.reading.units.map((unit) => {
    const { suggestedGrants, keepsBehaviour, onlyRunsTests } = today.get(unit.text) ?? {};
    return { ...unit, grants: grantsInUnit(unit.text), suggestedGrants, keepsBehaviour, onlyRunsTests };
  });
  return { ...data, plan: { ...data.plan, reading: { ...data.plan.reading, units } } };
}

function migratedEntry(entry: unknown): unknown {
  const { approved, result } = (entry ?? {}) as { approved?: unknown; result?: { kind?: unknown } };
  if (approved) return { ...(entry as object), approved: withGrants(approved) };
  return result?.kind === "plan" ? { ...(entry as object), result: withGrants(result) } : entry;
}

/** A stored record in today's shape, still to be checked. What is damaged is left as it is. */
export function migrated(record: unknown): unknown {
  const { entries } = (record ?? {}) as { entries?: unknown };
  return Array.isArray(entries) ? { ...(record as object), entries: entries.map(migratedEntry) } : record;
}
