import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { readIssue } from "../github/client/queries.js";
import { defaultBranchTip, repositoryOf } from "../github/context.js";
import { readEvent } from "../github/inbound/event.js";
import { documentsIn } from "../github/inbound/freeze.js";
import { sourcesAt } from "../github/inbound/issue-text.js";
import { userActionsOn } from "../github/inbound/user-actions.js";
import { pass, SetupError } from "../outcome.js";
import { driverContextOf } from "./driver-context.js";
import type { ActionAnswer } from "./report.js";
import { withStore } from "./with-store.js";

/** Writes out the spec and plan that a maintainer's label approved, as the driver would freeze them. */
export function run(): Promise<ActionAnswer> {
  return withStore(async (store) => {
    const driver = driverContextOf(store, readEvent());
    const number = Number(core.getInput("issue").replace(/^#/, "") || driver.event?.number);
    const label = core.getInput("label") || (driver.event?.label ?? "ai-planned");
    if (!Number.isInteger(number))
      throw new SetupError("No issue was named. Run this on an `issues` event, or set the input `issue`.");

    const { tracker } = driver;
    const repository = repositoryOf(driver, tracker, String(number));
    const context = { ...driver, ...(await readIssue(tracker, number)), target: tracker, repository };
    const action = userActionsOn(context.issue, [], [label.toLowerCase()]).find(({ what }) => what === "label");
    if (!action || !(await driver.mayWrite(action.actor)))
      throw new SetupError(`No person with write access has added ${label} to this issue. Ask a maintainer to.`);
    const documents = await documentsIn(
      context,
      await sourcesAt(context, action),
      await defaultBranchTip(context, tracker),
    );

    const folder = await mkdtemp(join(process.env.RUNNER_TEMP ?? tmpdir(), "slicegate-"));
    const outputs: Record<string, string> = {};
    for (const name of ["spec", "plan"] as const) {
      if (!documents[name])
        throw new SetupError(`No ${name} was found. ${documents.howToSupply} Then add the label again.`);
      outputs[name] = join(folder, `${name}.md`);
      await writeFile(outputs[name], documents[name].text);
    }
    return { ...pass, outputs };
  });
}
