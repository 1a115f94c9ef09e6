// An issue's first run does two rounds, to spare jobs: the suite on the base, then the planning.
import type { RecordDraft } from "../../driver/record-draft.js";
import { dueIn } from "../../pipeline/next/next.js";
import type { Close } from "./job-results.js";

/** Ends the round on the base, and leases the planning to the same run. Undefined if none is due, as on a broken base. */
export function leasePlanning(draft: RecordDraft, base: Close): number | undefined {
  if (draft.attempt(base)) return undefined;
  const due = dueIn(draft.record);
  if (due.do !== "lease" || !("assignment" in due.order)) return undefined;
  draft.apply({ type: "lease", holder: base.holder });
  return draft.record.entries.length - 1;
}
