import { posix } from "node:path";
import { outline } from "../../../runners/sources/go.js";
import { folded } from "../../../runners/sources/language.js";
import type { Tree } from "../../../tree.js";
import { changedParts, linesMatching, mixed, settings, type Found, type LockRule, type Versions } from "./rule.js";

/** What runs before the package's tests, whichever of them are chosen. */
function startParts(text: string): Record<string, string> {
  const parts: Record<string, string> = {};
  for (const { head, code, text: source } of outline(text) ?? []) {
    const name =
      /^func\s+(TestMain|init)\s*\(/.exec(head)?.[1] ??
      (/^var\b/.test(head) && /\b_\s*=[^\n]*\(|\}\(\)/.test(code) ? "var" : undefined);
    if (name) parts[name] = (parts[name] ?? "") + folded(source);
  }
  return parts;
}

/** Whether the file supplies a name that the product, or an older test, uses. Such code exists only under test. */
async function standsIn({ path, after, trees }: Versions): Promise<boolean> {
  const items = outline(after) ?? [];
  const types = new Set(items.map(({ head }) => /^type\s+(\w+)/.exec(head)?.[1]));
  const own = /^package\s+(\w+)/m.exec(after)?.[1];
  const uses = items.flatMap(({ head, code }) => {
    const [, receiver, method] = /^func\s*\((?:\w+\s+)?\*?(\w+)[^)]*\)\s*(\w+)/.exec(head) ?? [];
    if (method) return types.has(receiver) ? [] : [new RegExp(`\\.${method}\\b`)];
    const names = /^(var|const|type)\s*\(/.test(head)
      ? code.match(/(?<=^\t)\w+/gm)
      : /(?<=^(?:func|var|const|type)\s{1,9})\w+/.exec(head);
    const free = (name: string): RegExp =>
      new RegExp(`^(?![^]*\\b${name}(?:, \\w+)* :=)[^]*?(?:(?<![.\\w])|\\b${own}\\.)${name}(?![\\w:])(?! [\\w*[])`);
    return (names ?? []).filter((name) => !/^(_|init|Test.*|Benchmark.*|Example.*|Fuzz.*)$/.test(name)).map(free);
  });
  const siblings = async (tree: Tree, tests: boolean): Promise<string[]> => {
    const files = (await tree.paths()).filter(
      (other) =>
        other.endsWith(".go") && other.endsWith("_test.go") === tests && posix.dirname(other) === posix.dirname(path),
    );
    return Promise.all(
      files.map(async (file) => (outline((await tree.read(file)) ?? "") ?? []).map(({ code }) => code).join("")),
    );
  };
  if (uses.length === 0) return false;
  return [...(await siblings(trees.before, true)), ...(await siblings(trees.after, false))].some((code) =>
    uses.some((use) => use.test(code)),
  );
}

const replaced = linesMatching(/(testify|go-cmp|gomega|ginkgo|gotest\.tools)\S*( \S+)? =>/);

export const goLocks: LockRule[] = [
  {
    files: /_test\.go$/,
    kind: "test",
    async changes(file) {
      const found: Found[] = [
        { role: "test", change: file.change },
        ...changedParts(startParts(file.before), startParts(file.after), "settings"),
      ];
      if (file.change === "added" && (await standsIn(file)))
        found.push({ part: "a name that other files use", role: "settings", change: "added", fixture: true });
      return found;
    },
  },
  mixed(/(^|\/)go\.(mod|work)$/, (text) => (replaced(text).length > 0 ? { replace: replaced(text) } : {})),
  settings(/(^|\/)vendor\/github\.com\/(stretchr\/testify|google\/go-cmp|onsi)\//),
];
