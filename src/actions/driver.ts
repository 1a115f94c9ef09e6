import * as core from "@actions/core";
import type { WakeResult } from "../driver/wake.js";
import { upload } from "../github/client/artifacts.js";
import { remoteOf, type DriverContext } from "../github/context.js";
import type { DriverJob } from "../github/drive.js";
import { isBooked, readEvent, type Event } from "../github/inbound/event.js";
import { route } from "../github/inbound/route.js";
import { bestEffort } from "../github/outbound/best-effort.js";
import { parseBooking, parseTicket, ticketFor, type Ticket } from "../github/ticket.js";
import { pass, type Result } from "../outcome.js";
import { driverContextOf } from "./driver-context.js";
import type { ActionAnswer } from "./report.js";
import { withStore } from "./with-store.js";

// The record stays for as long as the repository keeps artifacts.
const REPOSITORY_RETENTION = {};

async function closeJobOf(ticket?: Ticket): Promise<DriverJob> {
  if (!ticket) return { name: "close" };
  const { collectResults } = await import("../github/inbound/job-results.js");
  const reviews = core.getInput("review").split(/\s+/).filter(Boolean);
  const receipts = { build: core.getInput("build"), prove: core.getInput("prove"), reviews };
  return { name: "close", collectResults: collectResults(ticket, receipts) };
}

/** Undefined if the event leaves this run no issue to drive. */
async function taskOf(driver: DriverContext, event: Event): Promise<{ issue: number; job: DriverJob } | undefined> {
  const text = core.getInput("ticket");
  if (!text) {
    const issue = await route(driver, event);
    return issue === undefined ? undefined : { issue, job: { name: "open" } };
  }
  const booking = parseBooking(text);
  const refs = remoteOf(driver, driver.tracker);
  // The driver that booked this run has ended, since both are in one concurrency group. So there is no need to wait.
  const ticket = isBooked(event) ? await ticketFor(driver.store, refs, booking, driver.run.id, [0]) : parseTicket(text);
  return { issue: booking.issue, job: await closeJobOf(ticket) };
}

const hasNewEntries = ({ sealed, entriesBefore }: WakeResult): boolean => sealed.record.entries.length > entriesBefore;

/** The job fails only for a new refusal or escalation: not for a wait, nor for a stop that an earlier run reported. */
function resultOf(woken: WakeResult): Result {
  const { due } = woken;
  if (!hasNewEntries(woken) || woken.leased.length > 0 || due?.do !== "halt" || due.halt.outcome === "wait")
    return pass;
  return { outcome: due.halt.outcome, reason: due.halt.reason };
}

export function run(): Promise<ActionAnswer> {
  return withStore(async (store) => {
    const event = readEvent();
    const driver = driverContextOf(store, event);
    const task = await taskOf(driver, event);
    if (!task) return pass;

    // Most events are about other people's pull requests, and need none of this.
    const { drive } = await import("../github/drive.js");
    const { woken, outputs } = await drive(driver, task.issue, task.job);
    const { record } = woken.sealed;
    if (hasNewEntries(woken)) {
      const name = `record-${record.issue}-${record.entries.length}`;
      await bestEffort(driver, "Uploading the record", () => upload(store, name, record, {}, REPOSITORY_RETENTION));
    }
    return { ...resultOf(woken), outputs };
  });
}
