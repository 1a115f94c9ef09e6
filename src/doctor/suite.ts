import { agentNames } from "../agents/names.js";
import { RecordDraft } from "../driver/record-draft.js";
import { Workshop } from "../executor/workshop.js";
import type { Store } from "../git/store.js";
import type { Approved } from "../pipeline/record/approved.js";
import { emptyRecord, type EntryOf } from "../pipeline/record/record.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { gather } from "../stages/gather.js";
import { loadManifest, loadSettings } from "../stages/ingest/load-settings.js";
import { rulesOf } from "../stages/ingest/rules.js";
import { runJobs } from "../stages/jobs.js";
import { noJournal, Round } from "../stages/round.js";
import { short } from "../text/plain.js";
import { describeBaseline } from "../views/narrate.js";
import { failed, ok, type Diagnosis } from "./check.js";

const NAME = "doctor";

async function approvedAt(store: Store, base: string): Promise<Approved> {
  const tree = store.tree(base);
  const settings = await loadSettings(tree);
  const manifest = await loadManifest(tree, settings, "planned");
  // No agent is called, and the team has a check of its own.
  const agents = { ...settings.value.agents, builder: undefined, junior: undefined, reviewer: undefined };
  const rules = await rulesOf(tree, { ...settings, value: { ...settings.value, agents } }, manifest, agentNames);
  return { title: NAME, target: NAME, branch: NAME, base, rules, manifest, notices: [] };
}

/** The first round of every run, on a record that is never sealed. */
export async function checkSuite(store: Store, sandbox: Sandbox, commit: string): Promise<Diagnosis> {
  const draft = new RecordDraft(emptyRecord(NAME), () => new Date().toISOString());
  draft.apply({ type: "freeze", source: { id: NAME, by: NAME }, approved: await approvedAt(store, commit) });
  draft.apply({ type: "lease", holder: NAME });
  const lease = draft.record.entries.length - 1;
  const round = new Round(draft.record, lease, store);
  const outputs = await runJobs({
    round,
    workshop: new Workshop(store, sandbox),
    journal: noJournal,
    deadline: Infinity,
    say: () => undefined,
    keepTranscript: () => Promise.resolve(),
  });
  draft.apply({ type: "close", lease, holder: NAME, evidence: await gather(round, outputs) });

  const { result } = draft.record.entries.at(-1) as EntryOf<"closed">;
  const where = `On this machine, at ${short(commit)}`;
  if (result.kind === "baseline") return ok(`${where}: ${describeBaseline(result.suite)}.`);
  return failed(`${where}: ${result.kind === "stopped" ? result.stop.reason : result.kind}`);
}
