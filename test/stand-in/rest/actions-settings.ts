import { page, paged, route } from "../http/route.js";

// A test may set `repo.actionsDisabled`, `repo.actionsAccess` and `repo.organizationSecrets`. They show here, and do not affect runs.
export default [
  route("GET ~/actions/permissions", { needs: "administration:read" }, ({ repo }) =>
    repo.actionsDisabled ? { enabled: false } : { enabled: true, allowed_actions: "all" },
  ),

  route("GET ~/actions/permissions/access", { needs: "administration:read" }, ({ repo }) => ({
    access_level: repo.actionsAccess ?? "none",
  })),

  route("GET ~/actions/organization-secrets", { needs: "secrets:read", input: paged }, (request) => {
    const secrets = (request.repo.organizationSecrets ?? []).map((name) => ({ name }));
    return page(request, secrets, "secrets");
  }),
];
