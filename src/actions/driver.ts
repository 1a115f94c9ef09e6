import * as core from "@actions/core";
import type { WakeResult } from "../driver/wake.js";
import { upload } from "../github/client/artifacts.js";
import { drive, type DriveResult, type DriverJob } from "../github/drive.js";
import { readEvent } from "../github/inbound/event.js";
import { route } from "../github/inbound/route.js";
import { bestEffort } from "../github/outbound/best-effort.js";
import { declinedLabel } from "../github/outbound/issue.js";
import { parseTicket, type Ticket } from "../github/ticket.js";
import { pass, type Result } from "../outcome.js";
import { driverContextOf } from "./driver-context.js";
import type { ActionAnswer } from "./report.js";
import { withStore } from "./with-store.js";

async function driverJobOf(ticket?: Ticket): Promise<DriverJob> {
  if (!ticket) return { name: "open" };
  const { collectResults } = await import("../github/inbound/job-results.js");
  const reviews = core.getInput("review").split(/\s+/).filter(Boolean);
  const receipts = { build: core.getInput("build"), prove: core.getInput("prove"), reviews };
  return { name: "close", collectResults: collectResults(ticket, receipts) };
}

const hasNewEntries = ({ sealed, entriesBefore }: WakeResult): boolean => sealed.record.entries.length > entriesBefore;

/** The job fails only for a new refusal or escalation: not for a wait, nor for a stop that an earlier run reported. */
function resultOf({ context, woken }: DriveResult): Result {
  const due = woken.due ?? declinedLabel(context.issue, woken.sealed.record);
  if (!hasNewEntries(woken) || woken.leased.length > 0 || due?.do !== "halt" || due.halt.outcome === "wait")
    return pass;
  return { outcome: due.halt.outcome, reason: due.halt.reason };
}

export function run(): Promise<ActionAnswer> {
  return withStore(async (store) => {
    const event = readEvent();
    const driver = driverContextOf(store, event);
    const ticket = core.getInput("ticket") ? parseTicket(core.getInput("ticket")) : undefined;
    const issue = ticket?.issue ?? (await route(driver, event));
    if (issue === undefined) return pass;

    const driven = await drive(driver, issue, await driverJobOf(ticket));
    const { record } = driven.woken.sealed;
    if (hasNewEntries(driven.woken)) {
      const name = `record-${record.issue}-${record.entries.length}`;
      await bestEffort(driver, "Uploading the record", () => upload(store, name, record));
    }
    return { ...resultOf(driven), outputs: driven.outputs };
  });
}
