// What configures the project's linters, formatters and type checks.
import { keyOf, valueOf } from "../../../source/languages/javascript.js";
import { syntaxOf } from "../../../source/read.js";
import { same, settings, type Found, type LockRule, type Versions } from "./rule.js";

export const checkLocks: LockRule[] = [
  settings(
    /(^|\/)((eslint|prettier|stylelint|xo|oxlint)\.config\.[cm]?[jt]s|\.(eslint|prettier|stylelint|oxlint|jshint|c8|nyc)rc(\.\w+)?|\.(eslint|prettier|stylelint|jshint)ignore|\.xo-config(\.\w+)?|(biome|tslint|knip|eslint-suppressions)\.jsonc?)$/,
  ),
  settings(/(^|\/)(\.?ruff\.toml|\.?mypy\.ini|\.flake8|pyrightconfig\.json)$/),
  settings(/(^|\/)(\.golangci\.\w+|\.?(clippy|rustfmt)\.toml|\.(rubocop|standard)(_todo)?\.yml)$/),
];

type Values = Record<string, unknown>;

const LINTER_KEY = /^tool\.(ruff|mypy|pyright|black|flake8)\./;
// More entries in these lists mean more to check.
const WIDENS = /\.(files|packages|modules|include|select|extend-(select|include))$/;
// These say where code lies, and for which Python it is.
const NEUTRAL = /\.(src|mypy_path|extraPaths|plugins|known-[\w-]+|target-version|python_?[vV]ersion)$/;
const STRICTNESS =
  /^(strict\w*|alwaysStrict|checkJs|no(Implicit|Unused|Unchecked|Fallthrough|Property)\w+|exactOptionalPropertyTypes|useUnknownInCatchVariables)$/;
const LENIENCE = /^(noCheck|allowUnreachableCode|allowUnusedLabels|suppress\w+|noStrictGenericChecks)$/;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value === undefined ? [] : [value]);
const holdsAll = (list: unknown, of: unknown): boolean => listOf(of).every((entry) => listOf(list).includes(entry));
/** A list of what to check that is new takes the place of a default, which may have been wider. */
const isNarrowed = (before: unknown, after: unknown): boolean => before === undefined || !holdsAll(after, before);

/** The keys whose value changed, in a way that `loosens`. */
function loosened(
  before: Values,
  after: Values,
  loosens: (key: string, was: unknown, is: unknown) => boolean,
): Found[] {
  return Object.keys({ ...before, ...after })
    .filter((key) => !same(before[key], after[key]) && loosens(key, before[key], after[key]))
    .map((part) => ({
      part,
      role: "settings",
      change: part in after ? (part in before ? "changed" : "added") : "removed",
    }));
}

export const loosenedInPyproject = (before: Values, after: Values): Found[] =>
  loosened(before, after, (key, was, is) => {
    if (!LINTER_KEY.test(key) || NEUTRAL.test(key)) return false;
    return !WIDENS.test(key) || isNarrowed(key.includes(".extend-") ? (was ?? []) : was, is);
  });

/** The options of a tsconfig.json. It may hold comments, so it is read as JavaScript. */
async function optionsIn(text: string): Promise<Values> {
  const pairs = (await syntaxOf("tsconfig.js", `(${text}\n)`))?.find("pair") ?? [];
  const options: Values = {};
  for (const pair of pairs) {
    const value = pair.child("value");
    const strings = value?.type === "string" ? [value] : (value?.find("string") ?? []);
    options[keyOf(pair)] = /^(true|false)$/.test(value?.type ?? "")
      ? value?.type === "true"
      : strings.map((one) => valueOf(one));
  }
  return options;
}

export async function loosenedInTsconfig({ change, before, after }: Versions): Promise<Found[]> {
  if (change === "added") return [];
  return loosened(await optionsIn(before), await optionsIn(after), (key, was, is) => {
    if (STRICTNESS.test(key)) return is === false || was === true;
    if (LENIENCE.test(key)) return is === true;
    if (key === "exclude") return !holdsAll(was, is);
    if (key === "extends" || key === "references") return !holdsAll(is, was);
    return (key === "include" || key === "files") && isNarrowed(was, is);
  });
}

/** A rule for a mixed file, which also finds what `more` does. */
export const withLoosened = (rule: LockRule, more: (file: Versions) => Promise<Found[]>): LockRule => ({
  ...rule,
  changes: async (file) => [...((await rule.changes(file)) ?? []), ...(await more(file))],
});
