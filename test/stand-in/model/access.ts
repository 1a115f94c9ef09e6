import { Refusal } from "../http/errors.js";

export const LEVELS = ["none", "read", "write"];
const ROLES = ["none", "read", "triage", "write", "maintain", "admin"];
const ADMIN_SCOPES = ["administration", "secrets"];

export const hasRole = (repo, actor, role) => ROLES.indexOf(repo.roleOf(actor)) >= ROLES.indexOf(role);

/**
 * Whether a caller may do what needs `scope:level`. A person needs `role`, which follows from the level by default.
 * A caller is `{ kind: "user" | "job" | "app", actor, repos, permissions }`, or undefined if it sent no token.
 */
export function allows(by, repo, need, role = undefined) {
  const [scope, level] = need.split(":");
  const restricted = ADMIN_SCOPES.includes(scope);
  if (by?.kind === "user") return hasRole(repo, by.actor, role ?? (restricted ? "admin" : level));
  if (!repo.private && level === "read" && !restricted) return true;
  if (!by?.repos.includes(repo)) return false;
  return scope === "metadata" || LEVELS.indexOf(by.permissions[scope] ?? "none") >= LEVELS.indexOf(level);
}

export function demand(by, repo, need, role = undefined) {
  if (allows(by, repo, need, role)) return;
  if (!allows(by, repo, "metadata:read")) throw new Refusal(404, "Not Found");
  if (!by) throw new Refusal(401, "Requires authentication");
  const holder = by.kind === "user" ? "personal access token" : "integration";
  throw new Refusal(403, `Resource not accessible by ${holder}`);
}

/** The issue routes serve pull requests too, under the other permission. */
export const scopeOf = (issue) => (issue.pull ? "pull-requests" : "issues");
