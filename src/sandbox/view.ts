import { existsSync, mkdirSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { foldersOnPath } from "../process/path.js";

/** How the machine looks from inside the runner's sandbox. All that is not named here is visible and read-only. */
export interface View {
  /** Folders that appear empty. */
  hidden: string[];
  /** Files and folders beneath those that stay visible. */
  shown: string[];
}

export const SCRATCH = ["/tmp", "/var/tmp", "/dev/shm"];
// Homes, service sockets such as Docker's, and the agents that provision a hosted runner.
const PRIVATE = ["/home", "/root", "/run", "/github", "/opt/hca", "/opt/runner"];
const JOB_FOLDERS = ["RUNNER_TEMP", "RUNNER_WORKSPACE", "GITHUB_WORKSPACE"];
const JOB_FILES = ["OUTPUT", "ENV", "PATH", "STATE", "STEP_SUMMARY", "EVENT_PATH"].map((name) => `GITHUB_${name}`);
const SERVICES = ["/etc/resolv.conf", "/run/postgresql", "/run/mysqld", "/run/redis", "/tmp/.X11-unix"];
const PROGRAM_FOLDER = /^(\.?bin|sbin|shims|condabin)$/;

const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);
const exists = (path: string): boolean => isAbsolute(path) && existsSync(path);
const real = (path: string): string => realpathSync.native(path);
const valuesOf = (names: string[]): string[] => names.flatMap((name) => process.env[name] ?? []);

/** A closed folder would only cover what is shown beneath it, and a socket could be Docker's. */
function isOpenToOthers(path: string): boolean {
  const stats = statSync(path);
  return (stats.isDirectory() || stats.isFile()) && (stats.mode & 0o004) !== 0;
}

function outermost(paths: string[]): string[] {
  const distinct = [...new Set(paths)];
  return distinct.filter((path) => !distinct.some((other) => other !== path && isWithin(path, other)));
}

/** Where programs are installed that commands may run but not change. */
export function toolCache(): string {
  const folder = resolve(process.env.RUNNER_TOOL_CACHE || join(homedir(), ".cache/slicegate"));
  mkdirSync(folder, { recursive: true });
  return folder;
}

function privatePlaces(): string[] {
  const files = valuesOf(JOB_FILES);
  // A self-hosted runner keeps its credentials two folders above its temporary one.
  const runner = valuesOf(["RUNNER_TEMP"])
    .map((temp) => resolve(temp, "../.."))
    .filter((folder) => existsSync(join(folder, ".runner")));
  return [...SCRATCH, ...PRIVATE, homedir(), tmpdir(), ...runner, ...valuesOf(JOB_FOLDERS), ...files]
    .concat(files.map((file) => dirname(file)))
    .filter(exists)
    .map(real)
    .filter((path) => path !== "/");
}

/** The folders on PATH, and those that their links lead to. */
function programFolders(): string[] {
  const folders = foldersOnPath().filter(
    (path) => exists(path) && isOpenToOthers(path) && statSync(path).isDirectory(),
  );
  const linked = [...new Set(folders.map(real))].flatMap((folder) =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isSymbolicLink())
      .map(({ name }) => join(folder, name))
      .filter(exists)
      .map((link) => dirname(real(link))),
  );
  return [...new Set([...folders, ...linked, dirname(process.execPath)])];
}

/** A program needs what lies beside its folder: `lib`, `versions`, or the rest of `node_modules`. */
function toolchainOf(folder: string): string[] {
  const modules = folder.indexOf("/node_modules/");
  if (modules >= 0) return [folder, join(folder.slice(0, modules), "node_modules")];
  return PROGRAM_FOLDER.test(basename(folder)) ? [folder, dirname(folder), join(folder, "../lib")] : [folder];
}

/** Shows the toolchains on PATH, whatever a variable of `environment` names, and `readable`. */
export function viewFor(environment: Readonly<Record<string, string>>, readable: readonly string[]): View {
  const places = privatePlaces();
  const hidden = outermost(places);
  const named = Object.values(environment).flatMap((value) => value.split(delimiter));
  const shown = [...programFolders().flatMap(toolchainOf), ...named, ...readable, toolCache(), ...SERVICES]
    .filter(exists)
    .filter((path) => !places.some((place) => isWithin(place, real(path))) && real(path) !== "/")
    .filter(isOpenToOthers)
    .flatMap((path) => [resolve(path), real(path)])
    .filter((path) => hidden.some((folder) => isWithin(path, folder)));
  return { hidden, shown: outermost(shown) };
}
