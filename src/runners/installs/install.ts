import { listsDependencies } from "../../paths/lockfiles.js";

/** A command that installs dependencies, and the folder to run it in. */
export interface Install {
  dir: string;
  command: string;
  /** What messages call a command that is a script of Slicegate's own. */
  name?: string;
  /** A script that prints what decides the install outside the tree. Without one, its result is never kept. */
  context?: string;
  /**
   * The same in two parts, where it runs the project's own scripts. The first only fetches the dependencies, and so
   * is kept when a change of source makes the second run again.
   */
  parts?: [fetch: string, build: string];
}

export const partsOf = ({ parts, ...install }: Install): Install[] =>
  parts?.map((command) => ({ ...install, command })) ?? [install];

// Tools look for these without listing any folder, so even a new one must count.
const SETTINGS =
  /(^|\/)(\.(gitattributes|npmrc|yarnrc(\.yml)?|pnpmfile\.[cm]js|nvmrc|(node|python|ruby)-version|tool-versions|bundle\/config)|(bunfig|uv|poetry|\.?mise)\.toml|binding\.gyp|[^/]+\.prisma)$/;

export const decidesInstall = (path: string): boolean => listsDependencies(path) || SETTINGS.test(path);

interface Context {
  /** Commands that print the tools' versions. */
  versions: string[];
  /** How the names of the tools' variables begin. */
  variables: string[];
  /** The user's own settings, from the home folder. */
  settings: string[];
  /** Without a lockfile the newest versions are installed, so the result is good for a day. */
  isLocked: boolean;
}

export const contextOf = ({ versions, variables, settings, isLocked }: Context): string =>
  [
    ...versions,
    `env | grep -iE '^(${variables.join("|")})' | sort`,
    `(cd && cat ${settings.join(" ")})`,
    isLocked ? "true" : "date +%F",
  ].join("\n");
