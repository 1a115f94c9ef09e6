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
    for (const [manager, ...lockfiles] of MANAGERS)
      for (const name of lockfiles) if (await above.has(name)) return manager;
  return "npm";
}

/** What goes before a gem's program. */
export const bundleExec = async (folder: Folder): Promise<string> =>
  (await folder.has("Gemfile")) ? "bundle exec " : "";

/** Where pnpm or Yarn is not installed, Corepack has them. A script may call either by name. */
export const WITH_COREPACK = 'PATH="$PATH:$(dirname "$(readlink -f "$(command -v corepack)")")/../shims"';
