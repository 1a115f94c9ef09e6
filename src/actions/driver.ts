import * as core from "@actions/core";
import { keyNameOf } from "../agents/names.js";
import { packOf } from "../git/bundle.js";
import { upload } from "../github/artifacts.js";
import { closing } from "../github/closing.js";
import { drive, type Driven } from "../github/drive.js";
import { readEvent, route } from "../github/event.js";
import { comfort, standingOf } from "../github/publish.js";
import { holderOf, isElsewhere } from "../github/site.js";
import { parseTicket, type Ticket } from "../github/ticket.js";
import { pass } from "../outcome.js";
import { jobsOf, type Assignment } from "../pipeline/order.js";
import { Round } from "../stages/round.js";
import { hostOf } from "./host.js";
import type { ActionAnswer } from "./report.js";
import { withStore } from "./with-store.js";

/** Tells the workflow which jobs the leased round needs, and which secret each gets. */
async function outputsOf({ site, woken: { sealed, leased } }: Driven): Promise<Record<string, string>> {
  const [{ lease } = { lease: undefined }] = leased;
  if (lease === undefined || !sealed.seal) return {};
  const round = new Round(sealed.record, lease, site.store);
  const { agents, setupAction } = round.state.approved.rules;
  const ticket: Ticket = {
    issue: site.issue.number,
    key: sealed.record.issue,
    seal: sealed.seal,
    lease,
    holder: holderOf(site),
  };
  if (isElsewhere(site)) {
    const commits = [...round.commits, round.state.base];
    await site.repository.refs.fetch(commits);
    const all = [...new Set([sealed.seal, ...commits])];
    ticket.source = await upload(site.store, "source", all, { "commits.pack": await packOf(site.store, all) });
  }
  const { build, prove, reviews } = jobsOf(round.order);
  const keyOf = (job?: Assignment): string =>
    job ? (keyNameOf((agents[job.role] ?? agents.builder).use) ?? "command") : "";
  return {
    ticket: JSON.stringify(ticket),
    build: keyOf(build),
    prove: String(prove),
    review: keyOf(reviews[0]),
    setup: String(setupAction && prove),
  };
}

export function run(): Promise<ActionAnswer> {
  return withStore(async (store) => {
    const event = readEvent();
    const host = hostOf(store, event);
    const ticket = core.getInput("ticket") ? parseTicket(core.getInput("ticket")) : undefined;
    const issue = ticket?.issue ?? (await route(host, event));
    if (issue === undefined) return pass;

    const receipts = {
      build: core.getInput("build"),
      prove: core.getInput("prove"),
      reviews: core.getInput("review").split(/\s+/).filter(Boolean),
    };
    const driven = await drive(
      host,
      issue,
      ticket ? { job: "close", closing: closing(ticket, receipts) } : { job: "open" },
    );
    const { sealed, first, leased } = driven.woken;
    const { record } = sealed;
    if (record.entries.length > first) {
      await comfort(host, "The record's artifact", () =>
        upload(store, `record-${record.issue}-${record.entries.length}`, record),
      );
    }
    // A wait is no failure of the job, and nor is a stop that an earlier run has reported.
    const due = leased.length === 0 && record.entries.length > first ? standingOf(driven.woken) : undefined;
    const stop = due?.do === "halt" && due.halt.outcome !== "wait" ? due.halt : undefined;
    return { ...(stop ? { outcome: stop.outcome, reason: stop.reason } : pass), outputs: await outputsOf(driven) };
  });
}
