import { z } from "zod";
import { Refusal } from "../http/errors.js";
import { Reply, route } from "../http/route.js";
import { exceeding } from "../runs/permissions.js";

const HOUR_MS = 3_600_000;
const input = {
  clientId: z.string(),
  privateKey: z.string(),
  repositories: z.array(z.string()),
  permissions: z.record(z.string(), z.enum(["read", "write"])),
};

export default [
  // Not a route of GitHub's: it takes the place of the signed exchange in actions/create-github-app-token.
  route("POST /stand-in/app-token", { input }, ({ github, input }) => {
    const app = github.apps.find((one) => one.clientId === input.clientId && one.privateKey === input.privateKey);
    if (!app) throw new Refusal(401, "No App has this client id and private key");
    const repos = input.repositories.length > 0 ? input.repositories.map((name) => github.findRepo(name)) : app.repos;
    if (!repos.every((repo) => app.repos.includes(repo))) throw new Refusal(422, "The App is not installed there");
    if (exceeding(input.permissions, app.permissions).length > 0) {
      throw new Refusal(422, "The permissions requested are not granted to this installation.");
    }
    const permissions = Object.keys(input.permissions).length > 0 ? input.permissions : app.permissions;
    const now = () => Date.parse(github.clock.now());
    const end = now() + HOUR_MS;
    const token = github.mint("ghs", { kind: "app", actor: app.actor, repos, permissions, expired: () => now() > end });
    return new Reply(201, { token, slug: app.slug });
  }),
];
