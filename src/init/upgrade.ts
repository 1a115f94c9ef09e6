import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isMap, parseDocument } from "yaml";
import { z } from "zod";
import { template, type Caller } from "./workflows.js";

const TICKET = ["on", "workflow_dispatch", "inputs", "ticket"];
const withoutTicket = z.object({
  workflow_dispatch: z.object({ inputs: z.object({ ticket: z.undefined().optional() }) }),
});

/** The edits that a calling workflow of an earlier release needs, as a person would make them. */
export function upgradesFor({ workflow, job }: Caller): { schedule?: string; ticket?: string } {
  // A workflow that lays out the jobs itself would not know what to do with a ticket.
  const lacksTicket = job.uses !== undefined && withoutTicket.safeParse(workflow.on).success;
  return {
    ...(workflow.events.includes("schedule") && { schedule: "move its `schedule` to a workflow of its own" }),
    ...(lacksTicket && { ticket: "add the `workflow_dispatch` input `ticket`, which saves a job in each round" }),
  };
}

/** Keeps the file's comments, and its line endings. */
export async function upgradeCaller(root: string, caller: Caller): Promise<void> {
  const path = join(root, caller.workflow.path);
  const text = await readFile(path, "utf8");
  const document = parseDocument(text.replaceAll("\r\n", "\n"));
  const { schedule, ticket } = upgradesFor(caller);
  if (schedule && isMap(document.get("on"))) document.deleteIn(["on", "schedule"]);
  if (ticket) document.setIn(TICKET, parseDocument(template("slicegate.yml")).getIn(TICKET));
  const upgraded = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  await writeFile(path, text.includes("\r\n") ? upgraded.replaceAll("\n", "\r\n") : upgraded);
}
