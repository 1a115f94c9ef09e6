import { JAVASCRIPT_LOCKFILES } from "../../paths/lockfiles.js";
import { jsonOf, objectOf } from "../../text/json.js";
import type { Folder } from "../folder.js";
import { managerOf, WITH_COREPACK } from "../package-managers.js";
import { asOneWord } from "../shell-words.js";
import { contextOf, type Install } from "./install.js";
import { conflictOptionIn } from "./npm-options.js";

export const YARN = "$(command -v yarn || echo corepack yarn)";

const PNPM = "$(command -v pnpm || echo corepack pnpm)";
// A newer pnpm refuses these formats of lockfile. By the first digit of `lockfileVersion`.
const OLDER_PNPM: Partial<Record<string, string>> = { 5: "npx --yes pnpm@7", 6: "npx --yes pnpm@8" };
// Warnings would come before the cause of a failure, and push it out of a short message.
const NPM_OPTIONS = "--no-audit --no-fund --loglevel=error";
const HAS_PACKAGES = /ependencies"|"workspaces"/;
const ON_INSTALL = ["preinstall", "install", "postinstall", "prepublish", "prepare"];
const ONLY_INSTALLS = /^(npm|pnpm|yarn|bun) (ci|install)( --[\w=-]+)*$/;

const isClassic = (yarnLock: string): boolean => !/^__metadata:/m.test(yarnLock);

const isLocked = (workspace: Folder): Promise<boolean> => workspace.hasAny(...JAVASCRIPT_LOCKFILES);

async function workspaceOf(folder: Folder): Promise<Folder> {
  for (const above of folder.upwards()) {
    if (await isLocked(above)) return above;
    if ((await above.has("pnpm-workspace.yaml")) || jsonOf(await above.read("package.json"))?.workspaces) return above;
  }
  return folder;
}

const npmOptionsFor = async ({ tree }: Folder): Promise<string> =>
  [NPM_OPTIONS, (await conflictOptionIn(tree)) ?? []].flat().join(" ");

/** The package manager, and the arguments with which it installs. */
async function installerOf(workspace: Folder): Promise<[program: string, install: string]> {
  // By default pnpm and Bun link to their stores, which an edit in node_modules would then change too.
  if (await workspace.has("pnpm-lock.yaml")) {
    const format = /^lockfileVersion: *['"]?(\d+)/m.exec(await workspace.read("pnpm-lock.yaml"))?.[1] ?? "";
    return [OLDER_PNPM[format] ?? PNPM, "install --frozen-lockfile --package-import-method=clone-or-copy"];
  }
  if (await workspace.has("yarn.lock")) {
    // Yarn 1 alone refuses to install when any tool, even one for releases, asks for another Node.
    const options = isClassic(await workspace.read("yarn.lock")) ? " --ignore-engines" : "";
    return [YARN, `install --frozen-lockfile${options}`];
  }
  if (await workspace.hasAny("bun.lock", "bun.lockb")) return ["bun", "install --frozen-lockfile --backend=copyfile"];
  const options = await npmOptionsFor(workspace);
  return ["npm", (await isLocked(workspace)) ? `ci ${options}` : `install ${options} --no-package-lock`];
}

const contextFor = (program: string, isLocked: boolean): string =>
  contextOf({
    versions: ["node -p 'process.version + process.arch'", `${program} --version`],
    variables: ["npm_config_", "pnpm_", "yarn_", "bun_", "node_"],
    settings: [".npmrc", ".yarnrc", ".yarnrc.yml", ".config/pnpm/rc", ".bunfig.toml"],
    isLocked,
  });

// npm lists what it installed here, with or without a lockfile.
const INSTALLED = "node_modules/.package-lock.json";
const WITH_SCRIPTS = `Object.entries(require("./${INSTALLED}").packages)
  .filter(([path, { hasInstallScript }]) => path.includes("node_modules/") && hasInstallScript)
  .map(([path]) => path.split("node_modules/").pop()).join(" ")`;

/** A bare `npm rebuild` would run the project's own scripts too, and before those of its dependencies. */
const npmScripts = (command: string, options: string): string =>
  `set -ef
if grep -qs '"resolved": "git+' ${INSTALLED}; then rm -rf node_modules; exec ${command}; fi
if [ -f ${INSTALLED} ]; then names=$(node -p ${asOneWord(WITH_SCRIPTS)}); [ -z "$names" ] || npm rebuild -- $names; fi
npm install --no-save ${options}`;

/**
 * The command that runs the scripts which `--ignore-scripts` left out, where the project has some of its own.
 * The other package managers install quickly from their stores.
 */
async function scriptsAlone(workspace: Folder, program: string, command: string): Promise<string | undefined> {
  const manifests = await Promise.all(
    (await workspace.files(/(^|\/)package\.json$/)).map((path) => workspace.read(path)),
  );
  if (!manifests.some((text) => ON_INSTALL.some((name) => name in objectOf(jsonOf(text)?.scripts)))) return undefined;
  const lock = await workspace.read(program === YARN ? "yarn.lock" : "package-lock.json");
  // A dependency from git is built while it is fetched, or never.
  if (lock.includes("git+") || lock.includes("codeload.")) return undefined;
  if (program === "npm") return npmScripts(command, await npmOptionsFor(workspace));
  return program === YARN && lock && isClassic(lock) ? `rm -f node_modules/.yarn-integrity; ${command}` : undefined;
}

export async function npmInstall(folder: Folder): Promise<Install | undefined> {
  const workspace = await workspaceOf(folder);
  const manifests = await Promise.all([folder, workspace].map((each) => each.read("package.json")));
  const needsInstall =
    manifests.some((text) => HAS_PACKAGES.test(text)) || (await workspace.has("pnpm-workspace.yaml"));
  if (!needsInstall) return undefined;
  const [program, install] = await installerOf(workspace);
  // The project's `prepare` script may call its package manager by name.
  const command = `${program === PNPM || program === YARN ? `${WITH_COREPACK}; ` : ""}${program} ${install}`;
  const scripts = await scriptsAlone(workspace, program, command);
  const parts: Install["parts"] = scripts === undefined ? undefined : [`${command} --ignore-scripts`, scripts];
  const name = `${await managerOf(workspace)} ${install.split(" ")[0]}`;
  return { dir: workspace.dir, command, name, parts, context: contextFor(program, await isLocked(workspace)) };
}

/** A set-up command of the user's own. One that only installs from a lockfile is kept like a detected one. */
export function givenInstall(command: string): Install {
  const program = ONLY_INSTALLS.exec(command.trim())?.[1];
  return {
    dir: ".",
    command,
    context: program && contextFor(program, /\b(ci|frozen-lockfile|immutable)\b/.test(command)),
  };
}
