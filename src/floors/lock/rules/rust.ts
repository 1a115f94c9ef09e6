import { isTestPath } from "../../../paths/test-paths.js";
import { folded } from "../../../runners/sources/language.js";
import { wordsOf } from "../../../runners/sources/outline.js";
import { outline, type RustItem } from "../../../runners/sources/rust.js";
import { tomlEntries } from "../../../text/toml.js";
import { changedParts, mixed, settings, type Found, type LockRule, type Versions } from "./rule.js";

const KEYS =
  /^(test$|profile\.test\.|package\.(build|autotests)$|lib\.(test|doctest|harness)$|(patch\.[^.]+|dev-dependencies)\.(pretty_assertions|rstest|test-case|insta)\.(path|git|package)$)/;
// Product code that differs under test, or that replaces the assertions.
const TWO_FACED =
  /\bcfg!?\s*\((?:[^()]|\((?=[^()]*\btest\b))*\btest\b.*\s*.*|\bcfg_attr\s*\(\s*test\s*,\s*path.*|\bmacro_rules!\s*(?:assert(?:_eq|_ne)?|panic)\b/g;

const keyOf = ({ suite, name }: RustItem): string => [...suite, name].join("::");

function partsOf(items: RustItem[]): { tests: Record<string, string>; settings: Record<string, string[]> } {
  const tests: Record<string, string> = {};
  const twoFaced: string[] = [];
  for (const item of items) {
    if (item.role === "product") twoFaced.push(...(item.code.match(TWO_FACED) ?? []).map(folded));
    else tests[keyOf(item)] = (tests[keyOf(item)] ?? "") + folded(item.text);
  }
  return { tests, settings: twoFaced.length > 0 ? { "cfg(test) in product code": twoFaced } : {} };
}

function inlineChanges({ path, before, after, change }: Versions): Found[] | undefined {
  if (isTestPath(path)) return undefined;
  const [older, newer] = [outline(before), outline(after)];
  if (!older || !newer) return /#\[(cfg\()?test\b/.test(before) ? [{ role: "test", change }] : [];
  const [was, is] = [partsOf(older), partsOf(newer)];
  const used = wordsOf(older.flatMap(({ role, body }) => (role === "product" ? [] : (body?.code ?? ""))).join(" "));
  // A new helper or import takes the place of whatever older tests meant by its name.
  const brought = ({ name, code }: RustItem): string[] =>
    /^impl\b/.test(name)
      ? (code.match(/(?<=\bfn )\w+/g) ?? [])
      : /\buse\b/.test(name)
        ? (name.match(/\w+(?=\s*[,;}])/g) ?? [])
        : [name];
  const hiding = new Set(
    newer.filter((item) => item.role === "helper" && brought(item).some((name) => used.has(name))).map(keyOf),
  );
  const tests = changedParts(was.tests, is.tests, "test").map((found): Found =>
    found.change === "added" && hiding.has(found.part ?? "") ? { ...found, role: "settings", fixture: true } : found,
  );
  return [...tests, ...changedParts(was.settings, is.settings, "settings")];
}

export const rustLocks: LockRule[] = [
  settings(
    /(^|\/)(\.cargo\/config(\.toml)?|\.config\/nextest\.toml|rust-toolchain(\.toml)?)$|^(?!(.*\/)?(src|tests)\/)(.*\/)?build\.rs$/,
  ),
  mixed(/(^|\/)Cargo\.toml$/, async (text) => {
    const entries = await tomlEntries(text);
    const locked = ([key, value]: [string, unknown]): boolean =>
      KEYS.test(key) || (key === "bin" && /"(test|harness)":/.test(JSON.stringify(value)));
    return entries && Object.fromEntries(entries.filter(locked));
  }),
  { files: /\.rs$/, kind: "mixed", changes: (file) => Promise.resolve(inlineChanges(file)) },
];
