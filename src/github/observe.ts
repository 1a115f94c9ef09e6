import type { Draft } from "../driver/draft.js";
import { branchRef } from "../git/refs.js";
import { isProved } from "../pipeline/assembled.js";
import type { State } from "../pipeline/state.js";
import { deliveryFacts } from "../stages/delivery.js";
import { statusOf } from "./api.js";
import { holderOf, type Host, type Site } from "./site.js";
import type { Pull } from "./snapshot.js";

/** How the run that holds a lease ended; undefined while it goes on. */
export async function endOf(host: Host, holder: string): Promise<"cancelled" | "ended" | undefined> {
  if (holder === holderOf(host)) return undefined;
  const [, id = 0, attempt = 1] = holder.split(":").map(Number);
  // Whoever runs a run again wants it to go on, even one that they cancelled.
  if (id === host.run.id) return "ended";
  const { octokit, at } = host.tracker;
  const run = await octokit.rest.actions
    .getWorkflowRunAttempt({ ...at, run_id: id, attempt_number: attempt })
    .catch((error: unknown) => {
      if (statusOf(error) !== 404) throw error;
    });
  if (run && run.data.status !== "completed") return undefined;
  return run?.data.conclusion === "cancelled" ? "cancelled" : "ended";
}

function pause(draft: Draft, id: string, text: string): void {
  draft.attempt({ type: "command", source: { id, by: "GitHub" }, command: "pause", text });
}

export async function endDeadLeases(site: Site, draft: Draft, closing?: number): Promise<void> {
  for (const [lease, { holder }] of draft.state?.leases ?? []) {
    const end = lease === closing ? undefined : await endOf(site, holder);
    if (end) draft.apply({ type: "lapse", lease });
    if (end === "cancelled") pause(draft, `cancel:${holder}`, "A run was cancelled. What was accepted is kept.");
  }
}

/** Why the issue itself says to wait, if it does. */
export function issueSaysWait({ issue }: Pick<Site, "issue">, { approved: { label } }: State): string | undefined {
  if (issue.state === "CLOSED") return "The issue is closed. Reopen it first.";
  const isLabelled = !label || issue.labels.some((name) => name.toLowerCase() === label.toLowerCase());
  return isLabelled ? undefined : `The label ${label} was taken off. Add it again.`;
}

export function pauseIfTold(site: Site, draft: Draft): void {
  const { state } = draft;
  const why = state && !state.paused && !state.delivered && issueSaysWait(site, state);
  if (why) pause(draft, `issue:${draft.record.entries.length}`, why);
}

/** Returns why this is no delivery, if it is not. */
async function attemptDelivery(
  { repository, store }: Site,
  draft: Draft,
  state: State,
  pull: Pull,
): Promise<string | undefined> {
  const { target: targetName } = state.approved;
  const target = await repository.tipOf(targetName);
  if (!target) return `The target branch ${targetName} is gone.`;
  const mergeCommit = pull.mergeCommit?.oid;
  const isMerged = pull.state === "MERGED";
  const commit = isMerged ? pull.headRefOid : state.head;
  await repository.refs.fetch([target, commit, ...(isMerged && mergeCommit ? [mergeCommit] : [])], "shared");
  const pullRequest = isMerged ? { head: pull.headRefOid, mergeCommit } : undefined;
  return draft.attempt({
    type: "deliver",
    facts: await deliveryFacts(store.git, { commit, target, targetName, pullRequest }),
  });
}

/** A pull request that is no longer open is either delivery, or a person's wish to stop. */
export async function watchPulls(site: Site, draft: Draft): Promise<void> {
  const hasOpen = site.pulls.some(({ state }) => state === "OPEN");
  for (const pull of site.pulls.filter(({ state }) => state === "MERGED" || !hasOpen)) {
    const { state } = draft;
    if (!state || state.delivered) return;
    const refusal = await attemptDelivery(site, draft, state, pull);
    const what = pull.state === "MERGED" ? `was merged, and that is not delivery: ${refusal}` : "was closed.";
    if (refusal) pause(draft, `pull:${pull.number}:${pull.state}`, `Pull request ${pull.number} ${what}`);
  }
}

/** GitHub names a merge queue's branch after the pull request, and after the commit that it goes on. */
export async function watchQueue({ repository, pulls }: Site, draft: Draft): Promise<void> {
  const { state } = draft;
  const pull = pulls.find((each) => each.state === "OPEN");
  if (!state || !pull || !isProved(state)) return;
  const folder = branchRef(`gh-readonly-queue/${state.approved.target}/`);
  for (const [ref, commit] of await repository.refs.list([folder])) {
    const [, number, base] = /^pr-(\d+)-([0-9a-f]{40,64})$/.exec(ref.slice(folder.length)) ?? [];
    if (!base || Number(number) !== pull.number || state.queued.has(commit)) continue;
    await repository.refs.fetch([commit, base]);
    draft.attempt({ type: "notice", outside: { what: "queue", commit, base } });
  }
}
