import { page, paged, route } from "../http/route.js";

// A test may set `repo.actionsDisabled` and `repo.organizationSecrets`. They show here, and do not affect runs.
export default [
  route("GET ~/actions/permissions", { needs: "administration:read" }, ({ repo }) =>
    repo.actionsDisabled ? { enabled: false } : { enabled: true, allowed_actions: "all" },
  ),

  route("GET ~/actions/organization-secrets", { needs: "secrets:read", input: paged }, (request) => {
    const secrets = (request.repo.organizationSecrets ?? []).map((name) => ({ name }));
    return page(request, secrets, "secrets");
  }),
];
