import { randomUUID } from "node:crypto";
import type { RecordDraft } from "../driver/record-draft.js";
import { SetupError } from "../outcome.js";
import { dueIn } from "../pipeline/next/next.js";
import type { Approved } from "../pipeline/record/approved.js";
import type { EntryOf, Source } from "../pipeline/record/record.js";
import { same, sameDocuments } from "../pipeline/record/replan.js";
import { allowText } from "../pipeline/replay/grants.js";
import type { State } from "../pipeline/replay/state.js";
import { isAlive } from "../process/holder.js";

/** What the user said on the command line, or at a prompt. */
export interface Says {
  approve?: string;
  answer?: string;
  fix?: string;
  allow?: string[];
  retry?: boolean;
  replan?: boolean;
}

class AlreadyRunning extends SetupError {
  override readonly outcome = "wait";
}

const fromUser = (): Source => ({ id: randomUUID(), by: "the command line" });

export function say(draft: RecordDraft, command: EntryOf<"command">["command"], text = "", digest?: string): void {
  const refusal = draft.attempt({ type: "command", source: fromUser(), command, text, digest });
  if (refusal) throw new SetupError(refusal);
}

/** Running again with another plan or other settings is a replan, unless that would throw away proved work unasked. */
function toFreeze(
  state: State | undefined,
  approved: Approved,
  replan: boolean,
  warn: (line: string) => void,
): Approved | undefined {
  if (!state || replan) return approved;
  const isBaseProved = state.suites.has(state.base);
  if (!isBaseProved || !sameDocuments(state, approved)) return approved;
  const { rules, manifest } = state.approved;
  const costsWork = !same([rules.testing, manifest], [approved.rules.testing, approved.manifest]);
  if (costsWork && state.landings.length > 0) {
    warn(
      "The test settings or the pipeline have changed, and the frozen ones still apply. Add --replan to take the new ones.",
    );
    const kept = { ...approved, rules: { ...approved.rules, testing: rules.testing }, manifest };
    return same(rules, kept.rules) ? undefined : kept;
  }
  return costsWork || !same(rules, approved.rules) ? approved : undefined;
}

/** Takes over from a dead run, freezes what is new, and passes on what the user said. */
export async function begin(
  draft: RecordDraft,
  approved: Approved,
  says: Says,
  warn: (line: string) => void,
): Promise<void> {
  for (const [lease, { holder }] of draft.state?.leases ?? []) {
    if (await isAlive(holder))
      throw new AlreadyRunning(
        "Another `slicegate run` is building this plan. Let it finish, or stop it and run again.",
      );
    draft.apply({ type: "lapse", lease });
  }
  const fresh = toFreeze(draft.state, approved, says.replan === true, warn);
  const refusal = fresh && draft.attempt({ type: "freeze", source: fromUser(), approved: fresh });
  if (refusal) throw new SetupError(refusal);

  if (says.answer !== undefined) say(draft, "answer", says.answer);
  if (says.fix !== undefined) say(draft, "fix", says.fix);
  if (says.allow?.length) say(draft, "allow", allowText(says.allow));
  if (says.approve !== undefined) say(draft, "approve", "", says.approve);
  // After a fault of the set-up or the provider, to run again is to retry. A refusal stands until the user says otherwise.
  const due = dueIn(draft.record);
  if (says.retry || (due.do === "halt" && due.halt.outcome === "escalate")) say(draft, "retry");
}
