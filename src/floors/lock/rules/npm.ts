import { posix } from "node:path";
import { JAVASCRIPT_LOCKFILES } from "../../../paths/lockfiles.js";
import { isTestPath } from "../../../paths/test-paths.js";
import { jsonOf } from "../../../text/json.js";
import { loosenedInTsconfig, withLoosened } from "./checks.js";
import { lockfileParts } from "./lockfiles.js";
import { manifestParts } from "./package-json.js";
import { linesMatching, mixed, selfLoaded, settings, shadow, type LockRule, type Parts } from "./rule.js";

export const scriptLoads = async (text: string, path: string): Promise<string[]> =>
  (await import("./script-config.js")).filesLoaded(path, text);

/** What in a set-up file goes beyond preparing tests. */
export const scriptSteering = linesMatching(
  /process\.(exit|reallyExit|on\b)|SLICEGATE_|\.(only|skip)\b|\b(global|globalThis)\.(test|it|expect|describe)\s*=/,
);

const REDIRECTS_TEST_PACKAGE =
  /(?<![\w@/.-])["']?(node:\w+|vitest|jest|chai|expect|@(jest|vitest)\/[\w*-]+)["']?\s*:\s*(\[|["']?(npm|file|link):|["']?patches\/).*|^(nodeOptions|scriptShell):.*/gm;
const SCRIPT_ENDS = [".js", ".ts", ".jsx", ".tsx", ".mjs", ".cjs", ".json", "/index.js", "/index.ts"];

function aliasParts(text: string): Parts {
  const lines = text.match(REDIRECTS_TEST_PACKAGE);
  return lines ? { "alias of a test package": lines } : {};
}

export const npmLocks: LockRule[] = [
  settings(/(^|\/)node_modules(\/|$)/),
  settings(
    /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.cjs|\.pnp\.(cjs|loader\.mjs)|bunfig\.toml|node\.config\.json|binding\.gyp|\.env\.test(\.local)?)$/,
  ),
  settings(/(^|\/)(\.yarn\/(plugins|releases)\/|patches\/(@?(vitest|jest)|chai|expect)\b)/),
  settings(
    /(^|\/)(\.mocharc\.\w+|mocha\.opts|\.borp\.ya?ml|\.taprc|(ava|playwright|karma)\.conf(ig)?\.[cm]?[jt]s)$/,
    scriptLoads,
  ),
  mixed(
    /(^|\/)package\.json$/,
    (text, { scripts }) => manifestParts(text, scripts),
    (text, path) => scriptLoads(JSON.stringify([jsonOf(text)?.jest, jsonOf(text)?.mocha]), path),
  ),
  mixed(
    { test: (path) => JAVASCRIPT_LOCKFILES.includes(posix.basename(path)) && !path.endsWith(".lockb") },
    (text, { path }) => lockfileParts(text, path),
  ),
  mixed(/(^|\/)pnpm-workspace\.yaml$/, aliasParts),
  withLoosened(mixed(/(^|\/)[jt]sconfig(\.[\w-]+)*\.json$/, aliasParts), loosenedInTsconfig),
  selfLoaded(/(^|\/)(__mocks__\/|(setupTests|(vitest|jest)[.-]setup)\.[cm]?[jt]sx?$)/, scriptSteering),
  settings(/(^|\/)vitest\.([\w-]+\.)*(config|workspace|projects|shared)\.([\w-]+\.)*([cm]?[jt]s|json)$/, scriptLoads),
  mixed(
    /(^|\/)vite\.config\.[cm]?[jt]s$/,
    async (text, { path }) => (await import("./script-config.js")).viteParts(path, text),
    scriptLoads,
  ),
  settings(/(^|\/)jest[.-]([\w-]+\.)*(config|preset)\.([\w-]+\.)*([cm]?[jt]s|json)$/, scriptLoads),
  // Jest passes every test through Babel.
  settings(/(^|\/)(\.babelrc(\.\w+)?|babel\.config\.\w+)$/),
  // A snapshot that is new to an older test decides what that test accepts.
  shadow(
    /__snapshots__\/[^/]+\.snap$|\.snapshot$/,
    ({ path, trees }) => trees.before.has(path.replace(/__snapshots__\/([^/]+)\.snap$|\.snapshot$/, "$1")),
    true,
  ),
  shadow(
    /\.([cm]?[jt]sx?|json)$/,
    async ({ path, trees }) => {
      if (!isTestPath(path) || /\.(test|spec)\.\w+$/.test(path)) return false;
      const stem = path.slice(0, -posix.extname(path).length);
      const rivals = await Promise.all(
        SCRIPT_ENDS.map(async (end) => (await trees.before.has(stem + end)) && trees.after.has(stem + end)),
      );
      return rivals.includes(true);
    },
    true,
  ),
];
