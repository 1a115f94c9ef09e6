// Entries are never rewritten, so a record of any format may begin with entries of an older one.
import { z } from "zod";
import { grantsInUnit } from "../../plan/grants.js";

const holdsPlan = z.looseObject({
  plan: z.looseObject({
    reading: z.looseObject({ units: z.array(z.looseObject({ text: z.string(), grants: z.unknown().optional() })) }),
  }),
});

/** Format 1 stored no grants. They are read from the fields of the plan that it froze. */
function withGrants(holder: unknown): unknown {
  const { data } = holdsPlan.safeParse(holder);
  if (!data || data.plan.reading.units.every(({ grants }) => grants)) return holder;
  const units = data.plan.reading.units.map((unit) => ({
    ...unit,
    grants: grantsInUnit(unit.text),
    suggestedGrants: [],
  }));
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
