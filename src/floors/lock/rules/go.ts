import { posix } from "node:path";
import { nameOf, ownNames } from "../../../source/language.js";
import { receiverOf } from "../../../source/languages/go.js";
import { syntaxOf } from "../../../source/read.js";
import { folded, type Syntax } from "../../../source/syntax.js";
import { changedParts, linesMatching, mixed, settings, type Found, type LockRule, type Versions } from "./rule.js";

/** `var _ = register()`, or a function that is called where it is written. `var _ I = (*T)(nil)` only checks a type. */
function runsAtStart(variable: Syntax): boolean {
  const isDiscarded = ownNames(variable).includes("_") && !variable.child("type");
  return variable
    .find("call_expression")
    .some((call) => isDiscarded || call.child("function")?.type === "func_literal");
}

/** What runs before the package's tests, whichever of them are chosen. */
async function startParts(path: string, text: string): Promise<Record<string, string>> {
  const root = await syntaxOf(path, text);
  if (!root) return { "unread code": text };
  const parts: Record<string, string> = {};
  for (const item of root.children) {
    const isStart = item.type === "var_declaration" && item.find("var_spec").some(runsAtStart);
    const name = item.type === "function_declaration" ? nameOf(item) : isStart && "var";
    if (name && /^(TestMain|init|var)$/.test(name)) parts[name] = (parts[name] ?? "") + folded(item.text);
  }
  return parts;
}

/** The names that a file declares for its package, and as `.name` its methods on the types of other files. */
function namesSupplied(root: Syntax): string[] {
  const names = root.children
    .filter(({ type }) => /^(function|var|const|type)_declaration$/.test(type))
    .flatMap((item) => [item, ...(item.part("var_spec_list") ?? item).children].flatMap(ownNames));
  const methods = root.children.filter((item) => item.child("receiver") && !names.includes(receiverOf(item) ?? ""));
  return [
    ...names.filter((name) => !/^(_|init|Test.*|Benchmark.*|Example.*|Fuzz.*)$/.test(name)),
    ...methods.map((method) => `.${nameOf(method)}`),
  ];
}

/** The names that a file uses and does not declare, also after `own.`, and as `.name` the members that it selects. */
function namesNeeded(root: Syntax, own: string | undefined): Set<string> {
  const needed = new Set<string>();
  const declared = new Set<string>();
  for (const { type, text, field, parent } of root.find("identifier", "type_identifier", "field_identifier")) {
    if (field === "field" || parent?.type === "qualified_type")
      needed.add(parent?.children[0]?.text === own ? text : `.${text}`);
    else if (type === "field_identifier" || parent?.field === "key") continue;
    else (field === "name" || (parent?.field === "left" && parent.parent?.part(":=")) ? declared : needed).add(text);
  }
  return new Set([...needed].filter((name) => !declared.has(name)));
}

/** Whether the file supplies a name that the product, or an older test, uses. Such code exists only under test. */
async function suppliesUsedName({ path, after, trees }: Versions): Promise<boolean> {
  const root = await syntaxOf(path, after);
  const supplied = root ? namesSupplied(root) : [];
  if (supplied.length === 0) return false;
  const own = root?.part("package_clause")?.children[0]?.text;
  for (const tree of [trees.before, trees.after])
    for (const file of await tree.paths()) {
      const counts = file.endsWith(".go") && file.endsWith("_test.go") === (tree === trees.before);
      if (!counts || posix.dirname(file) !== posix.dirname(path)) continue;
      const text = (await tree.read(file)) ?? "";
      if (!supplied.some((name) => text.includes(name.replace(".", "")))) continue;
      const sibling = await syntaxOf(file, text);
      const needed = sibling && namesNeeded(sibling, own);
      if (supplied.some((name) => needed?.has(name) ?? true)) return true;
    }
  return false;
}

const replaced = linesMatching(/(testify|go-cmp|gomega|ginkgo|gotest\.tools)\S*( \S+)? =>/);

export const goLocks: LockRule[] = [
  {
    files: /_test\.go$/,
    kind: "test",
    async changes(file) {
      const found: Found[] = [
        { role: "test", change: file.change },
        ...changedParts(await startParts(file.path, file.before), await startParts(file.path, file.after), "settings"),
      ];
      if (file.change === "added" && (await suppliesUsedName(file)))
        found.push({ part: "a name that other files use", role: "settings", change: "added", fixture: true });
      return found;
    },
  },
  mixed(/(^|\/)go\.(mod|work)$/, (text) => (replaced(text).length > 0 ? { replace: replaced(text) } : {})),
  settings(/(^|\/)vendor\/github\.com\/(stretchr\/testify|google\/go-cmp|onsi)\//),
];
