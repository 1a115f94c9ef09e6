import { ifFound, type Api } from "./api.js";
import type { Actor } from "./queries.js";

export type MayWrite = (actor: Actor) => Promise<boolean>;

/** True only for a human account with write access. GitHub reports triage as `read`, and maintain as `write`. */
export function writeAccessChecker({ octokit, repo }: Api): MayWrite {
  const known = new Map<string, string | undefined>();
  return async (actor) => {
    if (actor?.__typename !== "User") return false;
    const { login: username } = actor;
    if (!known.has(username)) {
      const found = await ifFound(octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
      known.set(username, found?.data.permission);
    }
    return known.get(username) === "admin" || known.get(username) === "write";
  };
}
