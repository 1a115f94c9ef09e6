import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { foldersOnPath } from "../process/path.js";
import { inheritedEnvironment } from "./environment.js";

export interface User {
  name: string;
  id: number;
  /** As commands see it. */
  home: string;
}

const OF_THE_JOB = /^(RUNNER_|STATE_|SUDO_|XDG_|DBUS_|DOCKER_|npm_(?!config_))|^(PWD|OLDPWD|_|TMPDIR|TMP|TEMP|MAIL)$/;
// Tools write where these point. Without them they use the user's own home.
const WRITTEN_TO = /^(CARGO_HOME|GOPATH|GOBIN|GRADLE_USER_HOME|PNPM_HOME|COMPOSER_HOME)$/;
const CACHE = /CACHE(_DIR|_FOLDER)?$/i;
// Tools look for these under HOME, which changes.
const FOUND_BY_HOME = { RUSTUP_HOME: ".rustup", PLAYWRIGHT_BROWSERS_PATH: ".cache/ms-playwright" };

/** What the job's set-up exported, for another user. */
export function environmentOf({ name, home }: User): Record<string, string> {
  const found = Object.entries(FOUND_BY_HOME)
    .map(([variable, folder]) => [variable, join(homedir(), folder)] as const)
    .filter(([, path]) => existsSync(path));
  const exported = Object.entries(inheritedEnvironment({ modelKeys: false })).filter(
    ([variable, value]) =>
      !OF_THE_JOB.test(variable) && !WRITTEN_TO.test(variable) && !(CACHE.test(variable) && value.startsWith("/")),
  );
  const { GEM_HOME, GEM_PATH } = process.env;
  return {
    ...Object.fromEntries([...found, ...exported]),
    HOME: home,
    USER: name,
    LOGNAME: name,
    PATH: [join(home, ".local/bin"), ...foldersOnPath(), join(home, ".gem/bin")].join(delimiter),
    GEM_HOME: join(home, ".gem"),
    // The closing delimiter keeps Ruby's own folders on the path.
    GEM_PATH: [GEM_HOME, GEM_PATH].filter(Boolean).join(delimiter) + delimiter,
  };
}

/** Lets Python find, from `home`, what the set-up installed with `pip install --user`. */
export function lendPythonPackages(home: string): void {
  const lib = join(homedir(), ".local/lib");
  for (const python of existsSync(lib) ? readdirSync(lib).filter((name) => name.startsWith("python")) : []) {
    const site = join(home, ".local/lib", python, "site-packages");
    mkdirSync(site, { recursive: true });
    writeFileSync(join(site, "runner.pth"), `${join(lib, python, "site-packages")}\n`);
  }
}
