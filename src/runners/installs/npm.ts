import { JAVASCRIPT_LOCKFILES } from "../../paths/lockfiles.js";
import { jsonOf } from "../../text/json.js";
import type { Folder } from "../folder.js";
import type { Install } from "./install.js";

export const YARN = "$(command -v yarn || echo corepack yarn)";

const NPM_OPTIONS = "--no-audit --no-fund";
const HAS_PACKAGES = /ependencies"|"workspaces"/;

async function workspaceOf(folder: Folder): Promise<Folder> {
  for (const above of folder.upwards()) {
    for (const name of JAVASCRIPT_LOCKFILES) if (await above.has(name)) return above;
    if ((await above.has("pnpm-workspace.yaml")) || jsonOf(await above.read("package.json"))?.workspaces) return above;
  }
  return folder;
}

async function installCommand(workspace: Folder): Promise<string> {
  if (await workspace.has("pnpm-lock.yaml"))
    return "$(command -v pnpm || echo corepack pnpm) install --frozen-lockfile";
  if (await workspace.has("yarn.lock")) {
    // Yarn 1 alone refuses to install when any tool, even one for releases, asks for another Node.
    const isClassic = !/^__metadata:/m.test(await workspace.read("yarn.lock"));
    return `${YARN} install --frozen-lockfile${isClassic ? " --ignore-engines" : ""}`;
  }
  if ((await workspace.has("bun.lock")) || (await workspace.has("bun.lockb"))) return "bun install --frozen-lockfile";
  const isLocked = (await workspace.has("package-lock.json")) || (await workspace.has("npm-shrinkwrap.json"));
  return isLocked ? `npm ci ${NPM_OPTIONS}` : `npm install ${NPM_OPTIONS} --no-package-lock`;
}

export async function npmInstall(folder: Folder): Promise<Install | undefined> {
  const workspace = await workspaceOf(folder);
  const manifests = await Promise.all([folder, workspace].map((each) => each.read("package.json")));
  const needsInstall =
    manifests.some((text) => HAS_PACKAGES.test(text)) || (await workspace.has("pnpm-workspace.yaml"));
  return needsInstall ? { dir: workspace.dir, command: await installCommand(workspace) } : undefined;
}
