import { posix } from "node:path";

export const JAVASCRIPT_LOCKFILES = [
  "pnpm-lock.yaml",
  "yarn.lock",
  "bun.lock",
  "bun.lockb",
  "package-lock.json",
  "npm-shrinkwrap.json",
];

/** A file in which a package manager writes down the exact versions that it chose. */
export function isLockfile(path: string): boolean {
  const name = posix.basename(path);
  return JAVASCRIPT_LOCKFILES.includes(name) || name === "go.sum" || /\.lock(file)?$/.test(name);
}

/** A lockfile, or a file that lists what to install. */
export const listsDependencies = (path: string): boolean =>
  isLockfile(path) ||
  /(^|\/)(package\.json|pnpm-workspace\.yaml|pyproject\.toml|setup\.(py|cfg)|[\w-]*requirements[\w/-]*\.txt|Gemfile|[\w-]+\.gemspec|go\.(mod|work)|Cargo\.toml|pom\.xml)$/.test(
    path,
  );
