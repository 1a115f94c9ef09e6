import * as core from "@actions/core";
import { programsWithKeys } from "../agents/available.js";
import type { Store } from "../git/store.js";
import { connect } from "../github/client/api.js";
import { writeAccessChecker } from "../github/client/permissions.js";
import type { DriverContext } from "../github/context.js";
import { issueIn, type Event } from "../github/inbound/event.js";
import { log } from "./log.js";

export function driverContextOf(store: Store, event: Event): DriverContext {
  const { GITHUB_REPOSITORY = "", GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT = "1", GITHUB_WORKFLOW_REF = "" } = process.env;
  const tracker = connect(GITHUB_REPOSITORY, core.getInput("token", { required: true }));
  let defaultBranch = event.repository?.default_branch;
  return {
    store,
    tracker,
    appToken: core.getInput("app-token") || undefined,
    appFailed: core.getInput("app-outcome") === "failure",
    mayWrite: writeAccessChecker(tracker),
    available: programsWithKeys(core.getInput("keys").split(/\s+/)),
    run: { id: Number(GITHUB_RUN_ID), attempt: Number(GITHUB_RUN_ATTEMPT) },
    workflow: /\/workflows\/([^@]+)@/.exec(GITHUB_WORKFLOW_REF)?.[1] ?? "slicegate.yml",
    defaultBranch: async () =>
      (defaultBranch ??= (await tracker.octokit.rest.repos.get(tracker.repo)).data.default_branch),
    event: issueIn(event),
    log,
  };
}
