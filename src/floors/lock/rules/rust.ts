import { isTestPath } from "../../../paths/test-paths.js";
import { nameOf, ownNames } from "../../../source/language.js";
import { isTest, isTestOnly, itemsIn, namesUsedBy } from "../../../source/languages/rust.js";
import { syntaxOf } from "../../../source/read.js";
import { folded, textsOf, type Syntax } from "../../../source/syntax.js";
import { tomlEntries } from "../../../text/toml.js";
import { changedParts, mixed, settings, type Found, type LockRule, type Versions } from "./rule.js";

const KEYS =
  /^(test$|(workspace\.)?lints\.|profile\.test\.|package\.(build|autotests)$|lib\.(test|doctest|harness)$|(patch\.[^.]+|dev-dependencies)\.(pretty_assertions|rstest|test-case|insta)\.(path|git|package)$)/;
const MENTIONS_TESTS = /#\[(cfg\()?test\b/;
const MAX_GOVERNED_TOKENS = 200;

interface Item {
  /** Its name, after those of the inline modules around it. */
  key: string;
  role: "test" | "helper" | "product";
  node: Syntax;
  /** With its attributes. An inline module goes without its body, whose items are listed by themselves. */
  parts: Syntax[];
}

const codeOf = (nodes: readonly Syntax[]): string => folded(textsOf(nodes).join(" "));

function itemsOf(block: Syntax, modules: string[] = [], inTests = false): Item[] {
  const allTests = inTests || block.children.some((one) => one.type === "inner_attribute_item" && isTestOnly(one));
  return [...itemsIn(block)].flatMap(([node, attributes]) => {
    if (node.type === "empty_statement") return [];
    const body = node.child("body");
    const head = node.parts.filter((part) => part !== body);
    const isModule = node.type === "mod_item";
    // Where the grammar lost its way, tests may hide in what looks like one item.
    const hidesTests = node.hasError && !isModule && MENTIONS_TESTS.test(node.text);
    const role = isTest(node) ? "test" : allTests || hidesTests || attributes.some(isTestOnly) ? "helper" : "product";
    const title = node.type === "use_declaration" ? node.text : node.text.replace(/\{.*/s, "");
    const path = [...modules, nameOf(node) ?? folded(title)];
    const item: Item = { key: path.join("::"), role, node, parts: [...attributes, ...(isModule ? head : [node])] };
    return isModule && body ? [item, ...itemsOf(body, path, role === "helper")] : [item];
  });
}

/** Product code that differs under test, or that replaces the assertions. It goes by tokens, to see into macros. */
function differsUnderTest({ parts }: Item): string[] {
  const tokens = parts.flatMap((part) => part.tokens());
  return tokens.flatMap(({ text, parent, to }, at) => {
    if (text === "macro_rules!" || text === "macro_rules")
      return /^macro_rules ?! (assert(_eq|_ne)?|panic)\b/.exec(codeOf(tokens.slice(at, at + 3)))?.[0] ?? [];
    if (text !== "cfg" && text !== "cfg_attr") return [];
    const condition = parent?.children.find(({ from }) => from >= to);
    const words = condition?.type === "token_tree" ? textsOf(condition.find("identifier")) : [];
    if (!condition || !words.includes("test") || (text === "cfg_attr" && !words.includes("path"))) return [];
    // What it governs starts on its own line or the next.
    const rest = tokens.slice(at, at + MAX_GOVERNED_TOKENS);
    const last = rest.find(({ line }) => line > condition.endLine)?.line ?? condition.endLine;
    return codeOf(rest.filter(({ line }) => line <= last));
  });
}

function partsOf(items: Item[]): { tests: Record<string, string>; settings: Record<string, string[]> } {
  const tests = new Map<string, string>();
  for (const { key, role, parts } of items)
    if (role !== "product") tests.set(key, (tests.get(key) ?? "") + codeOf(parts));
  const found = items.filter(({ role }) => role === "product").flatMap(differsUnderTest);
  return { tests: Object.fromEntries(tests), settings: found.length > 0 ? { "cfg(test) in product code": found } : {} };
}

function namesBrought({ node }: Item): string[] {
  if (node.type === "use_declaration") return namesUsedBy(node);
  return (node.type === "impl_item" ? node.find("function_item") : [node]).flatMap(ownNames);
}

async function inlineChanges({ path, before, after, change }: Versions): Promise<Found[] | undefined> {
  if (isTestPath(path)) return undefined;
  const [olderRoot, newerRoot] = [await syntaxOf(path, before), await syntaxOf(path, after)];
  if (!olderRoot || !newerRoot) return MENTIONS_TESTS.test(before) ? [{ role: "test", change }] : [];
  const [older, newer] = [itemsOf(olderRoot), itemsOf(newerRoot)];
  const [was, is] = [partsOf(older), partsOf(newer)];
  const bodies = older.filter(
    ({ role, node }) => role !== "product" && !/^(mod_item|use_declaration)$/.test(node.type),
  );
  const used = new Set(bodies.flatMap(({ node }) => textsOf((node.child("body") ?? node).tokens())));
  // A new helper or import takes the place of whatever older tests meant by its name.
  const hiding = new Set(
    newer
      .filter((item) => item.role === "helper" && namesBrought(item).some((name) => used.has(name)))
      .map(({ key }) => key),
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
  { files: /\.rs$/, kind: "mixed", changes: inlineChanges },
];
