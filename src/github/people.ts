import { statusOf, type Api } from "./api.js";
import type { Actor } from "./snapshot.js";

export type MayWrite = (actor: Actor) => Promise<boolean>;

/** True only for a human account with write access. GitHub reports triage as `read`, and maintain as `write`. */
export function writersOf({ octokit, at }: Api): MayWrite {
  const known = new Map<string, Promise<boolean>>();
  const look = (username: string): Promise<boolean> =>
    octokit.rest.repos.getCollaboratorPermissionLevel({ ...at, username }).then(
      ({ data }) => data.permission === "admin" || data.permission === "write",
      (error: unknown) => {
        if (statusOf(error) !== 404) throw error;
        return false;
      },
    );
  return (actor) => {
    if (actor?.__typename !== "User") return Promise.resolve(false);
    if (!known.has(actor.login)) known.set(actor.login, look(actor.login));
    return known.get(actor.login)!;
  };
}
