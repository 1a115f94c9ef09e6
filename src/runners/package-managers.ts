import type { Folder } from "./folder.js";

const MANAGERS = [
  ["pnpm", "pnpm-lock.yaml"],
  ["yarn", "yarn.lock"],
  ["bun", "bun.lock", "bun.lockb"],
  ["npm", "package-lock.json", "npm-shrinkwrap.json"],
] as const;
export type Manager = (typeof MANAGERS)[number][0];

/** The program that runs the scripts of a package.json, going by the nearest lockfile. */
export async function managerOf(folder: Folder): Promise<Manager> {
  for (const above of folder.upwards())
    for (const [manager, ...lockfiles] of MANAGERS) if (await above.hasAny(...lockfiles)) return manager;
  return "npm";
}

/** What goes before a gem's program. */
export const bundleExec = async (folder: Folder): Promise<string> =>
  (await folder.has("Gemfile")) ? "bundle exec " : "";

// A wrapper is given to `sh`, since it is often committed without its executable bit.
export const mavenProgram = async (folder: Folder): Promise<string> => ((await folder.has("mvnw")) ? "sh mvnw" : "mvn");
export const gradleProgram = async (folder: Folder): Promise<string> =>
  (await folder.has("gradlew")) ? "sh gradlew" : "gradle";

/** Where pnpm or Yarn is not installed, Corepack has them. A script may call either by name. */
export const WITH_COREPACK = 'PATH="$PATH:$(dirname "$(readlink -f "$(command -v corepack)")")/../shims"';
