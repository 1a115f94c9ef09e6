import { randomUUID } from "node:crypto";
import { commandMove } from "../driver/command-move.js";
import type { RecordDraft } from "../driver/record-draft.js";
import type { Git } from "../git/git.js";
import { describeDroppedTests, describeRewind } from "../git/rewind.js";
import { MustWait, SetupError } from "../outcome.js";
import { pendingApproval } from "../pipeline/next/gate.js";
import { dueIn } from "../pipeline/next/next.js";
import type { Approved } from "../pipeline/record/approved.js";
import type { EntryOf, IssueRecord, Source } from "../pipeline/record/record.js";
import { keepsProofs, keptBy, same, sameDocuments } from "../pipeline/record/replan.js";
import { allowText } from "../pipeline/replay/grants.js";
import { stateOf } from "../pipeline/replay/replay.js";
import type { State } from "../pipeline/replay/state.js";
import type { Move } from "../pipeline/transition.js";
import { isAlive } from "../process/holder.js";

/** What the user said on the command line, or at a prompt. */
export interface UserInput {
  approve?: string;
  answer?: string;
  fix?: string;
  allow?: string[];
  retry?: boolean;
  replan?: boolean;
}

interface Start {
  git: Git;
  input: UserInput;
  warn: (line: string) => void;
}

const fromUser = (): Source => ({ id: randomUUID(), by: "the maintainer" });

function applyOrThrow(draft: RecordDraft, move: Move): void {
  const refusal = draft.attempt(move);
  if (refusal) throw new SetupError(refusal);
}

/** Whether the work stands where an earlier run, which was given these very words, was cut short. */
function isUnderWay(record: IssueRecord, { command, text }: { command: string; text: string }): boolean {
  const due = dueIn(record);
  const asksForWords = due.do === "halt" && ["answer", "fix", "allow", "approve"].includes(due.halt.remedy);
  if (asksForWords || (command !== "fix" && command !== "answer")) return false;
  const since = record.entries.slice(record.entries.findLastIndex(({ type }) => type === "ready") + 1);
  return since.some((entry) => entry.type === "command" && entry.command === command && entry.text === text);
}

export async function giveCommand(
  draft: RecordDraft,
  command: EntryOf<"command">["command"],
  text = "",
  digest?: string,
): Promise<void> {
  const move = await commandMove({ source: fromUser(), command, text, digest });
  if (!isUnderWay(draft.record, move)) applyOrThrow(draft, move);
}

/** Running again with another plan or other settings is a replan. New test settings alone do not undo proved work. */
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
  const costsWork = !keepsProofs(rules, approved.rules) || !same(manifest, approved.manifest);
  if (costsWork && state.landings.length > 0) {
    warn(
      "The test settings or the pipeline have changed, and the frozen ones still apply. Add --replan to take the new ones.",
    );
    const { testing, noChecks } = rules;
    const kept = { ...approved, rules: { ...approved.rules, testing, noChecks }, manifest };
    return same(rules, kept.rules) ? undefined : kept;
  }
  return costsWork || !same(rules, approved.rules) ? approved : undefined;
}

/** Commits leave the branch only with `--replan`, and the user is told which before they go. */
async function freeze(draft: RecordDraft, approved: Approved, { git, input, warn }: Start): Promise<void> {
  const before = draft.state;
  const afresh = before && input.replan && !(await git.isAncestor(before.base, approved.base));
  applyOrThrow(draft, { type: "freeze", source: fromUser(), approved, afresh });
  if (!before) return;
  const after = stateOf(draft.record);
  const rewind = await describeRewind(git, before, after);
  if (!rewind || input.replan) {
    for (const loss of [...(rewind ? [rewind] : []), ...describeDroppedTests(before, after)]) warn(loss);
    return;
  }
  const changed = sameDocuments(before, approved) ? "settings have" : "spec or the plan has";
  throw new MustWait(
    `The ${changed} changed. ${rewind}\nTo go on without them, run again with --replan. To keep them, undo the change.`,
  );
}

async function passOn(draft: RecordDraft, { answer, fix, allow, approve }: UserInput): Promise<void> {
  if (answer !== undefined) await giveCommand(draft, "answer", answer);
  if (fix !== undefined) await giveCommand(draft, "fix", fix);
  if (allow?.length) await giveCommand(draft, "allow", allowText(allow));
  if (approve !== undefined) await giveCommand(draft, "approve", "", approve);
}

/** Whether the work waits because of a commit of the target that is no longer its `tip`. */
function waitsOnOlderTip(state: State, tip: string): boolean {
  const rewritten = [...state.lanes.values()].find(({ cause, rewrites }) => cause === "update" && rewrites);
  return (pendingApproval(state)?.commit ?? rewritten?.base ?? tip) !== tip;
}

/** Takes over from a dead run, freezes what is new, and passes on what the user said. */
export async function begin(draft: RecordDraft, approved: Approved, start: Start): Promise<void> {
  const { input, warn } = start;
  for (const [lease, { holder }] of draft.state?.leases ?? []) {
    if (await isAlive(holder))
      throw new MustWait("Another `slicegate run` is building this plan. Let it finish, or stop it and run again.");
    draft.apply({ type: "lapse", lease });
  }
  const fresh = toFreeze(draft.state, approved, input.replan === true, warn);
  // A freeze lifts every stop. Where it keeps the work, the user's words go first, to the stop that they are for.
  const keepsWork = fresh && draft.state && keptBy(draft.state, fresh) === "all";
  if (keepsWork) await passOn(draft, input);
  if (fresh) await freeze(draft, fresh, start);
  if (!keepsWork) await passOn(draft, input);

  // After a fault of the set-up, the provider or the target, to run again is to retry. A refusal stands until the user says otherwise.
  const due = dueIn(draft.record);
  const isFault = due.do === "halt" && due.halt.outcome === "escalate";
  if (input.retry || isFault || waitsOnOlderTip(stateOf(draft.record), approved.base))
    await giveCommand(draft, "retry");
}
