import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { Store } from "../git/store.js";
import type { Sandbox } from "../sandbox/sandbox.js";

// A relative XDG_CACHE_HOME is invalid, and would put the cache in the project.
function userCache(): string {
  const given = process.env.XDG_CACHE_HOME;
  return given && isAbsolute(given) ? given : join(homedir(), ".cache");
}

/** On a runner the cache lies in the job's store, which commands cannot reach. */
export const cacheFolder = (store: Store, sandbox: Sandbox, name: string): string =>
  sandbox.isolated ? join(store.dir, name) : join(userCache(), "slicegate", name);

/** Tells one repository's entries from another's. `check` and each job have a new object folder. */
export const repositoryOf = ({ origin, objects }: Store): string => origin.user?.commonDir ?? origin.url ?? objects;
