import { posix } from "node:path";
import { isTestPath } from "../../../paths/test-paths.js";
import { importsIn } from "../../../source/declarations.js";
import { syntaxOf } from "../../../source/read.js";
import { folded } from "../../../source/syntax.js";
import { tomlEntries } from "../../../text/toml.js";
import { loosenedInPyproject, withLoosened } from "./checks.js";
import { changedParts, linesMatching, mixed, selfLoaded, settings, shadow, type LockRule, type Parts } from "./rule.js";

const STEERING =
  /\bpytest_(?!asyncio\b|mock\b|django\b)\w+|\bcollect_ignore|\b_pytest\b|\bhookimpl\b|pluginmanager|SLICEGATE_|\b_?exit\b|\bpytest\.(skip|xfail)\b|add_marker/;
const KEYS =
  /^tool\.pytest\.|\.pytest11\.|^tool\.uv\.sources\.(pytest|pluggy)\b|^build-system\.backend-path|dependencies\.(pytest|pluggy)\.(path|git|url)/;
const REDIRECTED = /(?<![\w-])(pytest|pluggy)\s*@[^"'\n]*|#egg=pytest\b/g;

const statementsIn = async (text: string): Promise<string[]> =>
  (await syntaxOf("module.py", text))?.children.map((statement) => statement.text) ?? [text];

/** The top-level statements that reach into pytest itself. */
const steering = async (text: string): Promise<string[]> =>
  (await statementsIn(text)).filter((statement) => linesMatching(STEERING)(statement).length > 0).map(folded);

async function pyprojectParts(text: string): Promise<Parts> {
  const entries = await tomlEntries(text);
  return entries && { ...Object.fromEntries(entries.filter(([key]) => KEYS.test(key))), ...sourceParts(text) };
}

const sourceParts = (text: string): Parts => ({ "source of pytest": text.match(REDIRECTED) ?? undefined });

const runnerParts = (text: string): Record<string, unknown> => ({
  TEST_RUNNER: /^\s*TEST_RUNNER\b.*/m.exec(text)?.[0],
});

function setupParts(text: string): Parts {
  const sections = text.split(/^(?=\[)/m).flatMap((section): [string, string][] => {
    const name = /^\[(tool:pytest|flake8|mypy[^\]]*)\]/.exec(section)?.[1];
    return name ? [[name, section.trim()]] : [];
  });
  return { ...Object.fromEntries(sections), pytest11: /pytest11[^]{0,200}/.exec(text)?.[0] };
}

export const pythonLocks: LockRule[] = [
  settings(
    /(^|\/)(\.?pytest\.(ini|toml)|tox\.ini|(site|user)customize(\.py|\/.*)|[^/]+\.(dist|egg)-info\/entry_points\.txt|pyvenv\.cfg)$|(^|\/)\.venv(\/|$)|\.pyc$|site-packages\/.*\.pth$/,
  ),
  selfLoaded(/(^|\/)conftest\.py$/, steering),
  withLoosened(mixed(/(^|\/)pyproject\.toml$/, pyprojectParts), async ({ before, after }) =>
    loosenedInPyproject(
      Object.fromEntries((await tomlEntries(before)) ?? []),
      Object.fromEntries((await tomlEntries(after)) ?? []),
    ),
  ),
  // Django's tests start here, with the runner that its settings name.
  settings(/^([^/]+\/)?manage\.py$/),
  {
    files: /(^|\/)settings(\/[^/]+|[^/]*)\.py$/,
    changes({ before, after }) {
      const changed = changedParts(runnerParts(before), runnerParts(after), "settings");
      return Promise.resolve(changed.length > 0 ? changed : undefined);
    },
  },
  mixed(/(^|\/)setup\.(cfg|py)$/, setupParts),
  mixed(/(^|\/)([\w-]*requirements[\w-]*|requirements\/[\w-]+)\.txt$/, sourceParts),
  shadow(
    /^((src|tests?)\/|[^/]+\/(src|tests?)\/)?(_?pytest|pluggy|unittest|py|iniconfig|mock|hypothesis)(\.py|\/__init__\.py)$/,
    () => true,
  ),
  {
    files: /(^|\/)__init__\.py$/,
    // It runs before every test of its package.
    changes: async (file) =>
      isTestPath(file.path) && (await statementsIn(`${file.before}\n${file.after}`)).length > 0
        ? selfLoaded(/./, steering).changes(file)
        : undefined,
  },
  // pytest puts a test's folder first on the path, so a module there hides the project's own.
  shadow(
    /\.py$/,
    async ({ path, trees }) => {
      const name = posix.basename(path.replace(/(\/__init__)?\.py$/, ""));
      const folder = posix.dirname(path.replace(/\/__init__\.py$/, ""));
      if (!isTestPath(path) || /^tests?($|_)|_test$/.test(name)) return false;
      for (const other of await trees.before.paths()) {
        if (!other.endsWith(".py") || !(folder === "." || other.startsWith(`${folder}/`))) continue;
        const text = (await trees.before.read(other)) ?? "";
        const imports = text.includes(name) ? await importsIn(other, text) : [];
        if (imports.some(({ module }) => module.split(".")[0] === name)) return true;
      }
      return false;
    },
    true,
  ),
];
