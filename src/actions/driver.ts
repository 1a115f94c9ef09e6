import * as core from "@actions/core";
import type { Woken } from "../driver/wake.js";
import { upload } from "../github/client/artifacts.js";
import { drive, type Driven, type Purpose } from "../github/drive.js";
import { readEvent } from "../github/inbound/event.js";
import { route } from "../github/inbound/route.js";
import { comfort } from "../github/outbound/best-effort.js";
import { declinedLabel } from "../github/outbound/issue.js";
import { parseTicket, type Ticket } from "../github/ticket.js";
import { pass, type Result } from "../outcome.js";
import { hostOf } from "./host.js";
import type { ActionAnswer } from "./report.js";
import { withStore } from "./with-store.js";

async function purposeOf(ticket?: Ticket): Promise<Purpose> {
  if (!ticket) return { job: "open" };
  const { closing } = await import("../github/inbound/job-results.js");
  const reviews = core.getInput("review").split(/\s+/).filter(Boolean);
  const receipts = { build: core.getInput("build"), prove: core.getInput("prove"), reviews };
  return { job: "close", closing: closing(ticket, receipts) };
}

const hasNews = ({ sealed, first }: Woken): boolean => sealed.record.entries.length > first;

/** A wait is no failure of the job, and nor is a stop that an earlier run has reported. */
function resultOf({ site, woken }: Driven): Result {
  const due = woken.due ?? declinedLabel(site.issue, woken.sealed.record);
  if (!hasNews(woken) || woken.leased.length > 0 || due?.do !== "halt" || due.halt.outcome === "wait") return pass;
  return { outcome: due.halt.outcome, reason: due.halt.reason };
}

export function run(): Promise<ActionAnswer> {
  return withStore(async (store) => {
    const event = readEvent();
    const host = hostOf(store, event);
    const ticket = core.getInput("ticket") ? parseTicket(core.getInput("ticket")) : undefined;
    const issue = ticket?.issue ?? (await route(host, event));
    if (issue === undefined) return pass;

    const driven = await drive(host, issue, await purposeOf(ticket));
    const { record } = driven.woken.sealed;
    if (hasNews(driven.woken)) {
      const name = `record-${record.issue}-${record.entries.length}`;
      await comfort(host, "Uploading the record", () => upload(store, name, record));
    }
    return { ...resultOf(driven), outputs: driven.outputs };
  });
}
