import { LEVELS } from "../model/access.js";

const SCOPES = `actions artifact-metadata attestations checks contents copilot-requests deployments discussions id-token
  issues models packages pages pull-requests security-events statuses`.split(/\s+/);

/** A run that GitHub refuses before any job starts. */
export class StartupFailure extends Error {}

const everything = (level) => Object.fromEntries(SCOPES.map((scope) => [scope, level]));

export function expand(declared) {
  if (declared === "read-all" || declared === "write-all") return everything(declared.replace("-all", ""));
  const wrong = Object.entries(declared).find(([scope, level]) => !SCOPES.includes(scope) || !LEVELS.includes(level));
  if (wrong) throw new StartupFailure(`'${wrong.join(": ")}' is not a permission that a job can have.`);
  return declared;
}

export const exceeding = (asked, granted) =>
  Object.keys(asked).filter((scope) => LEVELS.indexOf(asked[scope]) > LEVELS.indexOf(granted[scope] ?? "none"));

export const readOnly = (permissions) =>
  Object.fromEntries(Object.entries(permissions).map(([scope, level]) => [scope, level === "write" ? "read" : level]));

export const defaultsOf = (repo) =>
  repo.defaultPermissions === "write" ? everything("write") : { contents: "read", packages: "read" };

/**
 * Every job that has steps, as `{ id, permissions, steps }`, through any called workflows.
 * `load(uses)` gives a called workflow. `inherited` holds where nothing is declared, and caps a called workflow.
 */
export function jobsOf(workflow, inherited, load, called = false) {
  return Object.entries(workflow.jobs).flatMap(([id, job]) => {
    const permissions = expand(job.permissions ?? workflow.permissions ?? inherited);
    const [scope] = called ? exceeding(permissions, inherited) : [];
    if (scope) {
      throw new StartupFailure(
        `The nested job '${id}' is requesting '${scope}: ${permissions[scope]}', ` +
          `but is only allowed '${scope}: ${inherited[scope] ?? "none"}'.`,
      );
    }
    return job.uses ? jobsOf(load(job.uses), permissions, load, true) : [{ id, permissions, steps: job.steps }];
  });
}
