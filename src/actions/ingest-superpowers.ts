import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { readIssue } from "../github/client/queries.js";
import { repositoryOf, tipOf } from "../github/context.js";
import { readEvent } from "../github/inbound/event.js";
import { documentsIn } from "../github/inbound/freeze.js";
import { sourcesAt } from "../github/inbound/issue-text.js";
import { actsOn } from "../github/inbound/requests.js";
import { pass, SetupError } from "../outcome.js";
import { hostOf } from "./host.js";
import type { ActionAnswer } from "./report.js";
import { withStore } from "./with-store.js";

/** Writes out the spec and plan that a maintainer's label approved, as the driver would freeze them. */
export function run(): Promise<ActionAnswer> {
  return withStore(async (store) => {
    const host = hostOf(store, readEvent());
    const number = Number(core.getInput("issue").replace(/^#/, "") || host.event?.number);
    const label = core.getInput("label") || (host.event?.label ?? "ai-planned");
    if (!Number.isInteger(number))
      throw new SetupError("No issue was named. Run this on an `issues` event, or set the input `issue`.");

    const { tracker } = host;
    const repository = repositoryOf(host, tracker, String(number));
    const site = { ...host, ...(await readIssue(tracker, number)), target: tracker, repository };
    const act = actsOn(site.issue, [], [label.toLowerCase()]).find(({ what }) => what === "label");
    if (!act || !(await host.mayWrite(act.actor)))
      throw new SetupError(`No person with write access has added ${label} to this issue. Ask a maintainer to.`);
    const documents = await documentsIn(site, await sourcesAt(site, act), await tipOf(site, tracker));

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
