import { JAVASCRIPT_LOCKFILES } from "../../paths/lockfiles.js";
import { jsonOf } from "../../text/json.js";
import type { Folder } from "../folder.js";
import { contextOf, type Install } from "./install.js";

export const YARN = "$(command -v yarn || echo corepack yarn)";

const PNPM = "$(command -v pnpm || echo corepack pnpm)";
const NPM_OPTIONS = "--no-audit --no-fund";
const HAS_PACKAGES = /ependencies"|"workspaces"/;

async function workspaceOf(folder: Folder): Promise<Folder> {
  for (const above of folder.upwards()) {
    for (const name of JAVASCRIPT_LOCKFILES) if (await above.has(name)) return above;
    if ((await above.has("pnpm-workspace.yaml")) || jsonOf(await above.read("package.json"))?.workspaces) return above;
  }
  return folder;
}

/** The package manager, and the arguments with which it installs. */
async function managerOf(workspace: Folder): Promise<[program: string, install: string]> {
  // By default pnpm and Bun link to their stores, which an edit in node_modules would then change too.
  if (await workspace.has("pnpm-lock.yaml"))
    return [PNPM, "install --frozen-lockfile --package-import-method=clone-or-copy"];
  if (await workspace.has("yarn.lock")) {
    // Yarn 1 alone refuses to install when any tool, even one for releases, asks for another Node.
    const isClassic = !/^__metadata:/m.test(await workspace.read("yarn.lock"));
    return [YARN, `install --frozen-lockfile${isClassic ? " --ignore-engines" : ""}`];
  }
  if ((await workspace.has("bun.lock")) || (await workspace.has("bun.lockb")))
    return ["bun", "install --frozen-lockfile --backend=copyfile"];
  return ["npm", (await isLocked(workspace)) ? `ci ${NPM_OPTIONS}` : `install ${NPM_OPTIONS} --no-package-lock`];
}

const isLocked = async (workspace: Folder): Promise<boolean> =>
  (await Promise.all(JAVASCRIPT_LOCKFILES.map((name) => workspace.has(name)))).includes(true);

export async function npmInstall(folder: Folder): Promise<Install | undefined> {
  const workspace = await workspaceOf(folder);
  const manifests = await Promise.all([folder, workspace].map((each) => each.read("package.json")));
  const needsInstall =
    manifests.some((text) => HAS_PACKAGES.test(text)) || (await workspace.has("pnpm-workspace.yaml"));
  if (!needsInstall) return undefined;
  const [program, install] = await managerOf(workspace);
  const context = contextOf({
    versions: ["node -p 'process.version + process.arch'", `${program} --version`],
    variables: ["npm_config_", "pnpm_", "yarn_", "bun_", "node_"],
    settings: [".npmrc", ".yarnrc", ".yarnrc.yml", ".config/pnpm/rc", ".bunfig.toml"],
    isLocked: await isLocked(workspace),
  });
  return { dir: workspace.dir, command: `${program} ${install}`, context };
}
