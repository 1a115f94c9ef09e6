import { z } from "zod";
import { found, Refusal } from "../http/errors.js";
import { page, paged, Reply, route } from "../http/route.js";
import { hasRole } from "../model/access.js";
import { repoJson, userJson } from "../model/json.js";

const OLD_NAMES = { maintain: "write", triage: "read" };

function abilities(repo, actor) {
  const roles = { admin: "admin", maintain: "maintain", push: "write", triage: "triage", pull: "read" };
  return Object.fromEntries(Object.entries(roles).map(([name, role]) => [name, hasRole(repo, actor, role)]));
}

export default [
  route("GET /user", {}, ({ by }) => {
    if (!by) throw new Refusal(401, "Requires authentication");
    if (by.kind !== "user") throw new Refusal(403, "Resource not accessible by integration");
    return userJson(by.actor);
  }),

  route("GET ~", { needs: "metadata:read" }, ({ repo, by }) => ({
    ...repoJson(repo),
    ...(by?.kind === "user" && { permissions: abilities(repo, by.actor) }),
  })),

  route("GET ~/collaborators/{login}/permission", { needs: "metadata:read", role: "write" }, (request) => {
    const { github, repo, params } = request;
    const actor = found(github.actors.get(params.login));
    const role = repo.roleOf(actor);
    const user = { ...userJson(actor), permissions: abilities(repo, actor) };
    return { permission: OLD_NAMES[role] ?? role, role_name: role === "none" ? "" : role, user };
  }),

  route("GET ~/actions/permissions/workflow", { needs: "administration:read" }, ({ repo }) => ({
    default_workflow_permissions: repo.defaultPermissions,
    can_approve_pull_request_reviews: repo.actionsMayCreatePulls,
  })),

  route(
    "PUT ~/actions/permissions/workflow",
    {
      needs: "administration:write",
      input: {
        default_workflow_permissions: z.enum(["read", "write"]).optional(),
        can_approve_pull_request_reviews: z.boolean().optional(),
      },
    },
    ({ repo, input }) => {
      repo.defaultPermissions = input.default_workflow_permissions ?? repo.defaultPermissions;
      repo.actionsMayCreatePulls = input.can_approve_pull_request_reviews ?? repo.actionsMayCreatePulls;
      return new Reply(204);
    },
  ),

  route("GET ~/actions/secrets", { needs: "secrets:read", input: paged }, (request) => {
    const secrets = Object.keys(request.repo.secrets).map((name) => ({ name }));
    return page(request, secrets, "secrets");
  }),
];
