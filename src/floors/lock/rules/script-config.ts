import { importsOf } from "../../../source/declarations.js";
import { boundBy, chainOf, keyOf, valueOf } from "../../../source/languages/javascript.js";
import { readSource, syntaxOf } from "../../../source/read.js";
import { folded, textsOf, walk, type Syntax } from "../../../source/syntax.js";
import { TEST_PACKAGE } from "./package-json.js";
import type { Parts } from "./rule.js";

const LOADING =
  /^(setupFiles(AfterEnv)?|global(Setup|Teardown)|reporters?|runner|testRunner|(testE|e)nvironment|resolver|transform|testSequencer|testResultsProcessor|preset|snapshot(Serializers|Resolver)|require|extends)$/;

/** In vite.config: the `test` key with what it refers to, what could bring in another, and aliases of test packages. */
export async function viteParts(path: string, text: string): Promise<Parts> {
  const root = await syntaxOf(path, text);
  if (!root) return undefined;
  const locked: Syntax[] = [];
  walk(root, 0, (node, depth) => {
    const key = node.type === "pair" || node.type === "shorthand_property_identifier" ? keyOf(node) : "";
    const merges =
      depth === 1
        ? node.type === "spread_element"
        : node.type === "call_expression" && chainOf(node)[0] === "mergeConfig";
    const assigns = node.type.endsWith("assignment_expression") && chainOf(node.child("left")).includes("test");
    const aliases =
      TEST_PACKAGE.test(key.replace("node:", "")) || (key === "find" && /vitest|chai|assert/.test(node.text));
    // Deeper down, `test` is also the name of a bundler rule's pattern.
    const isTest = key === "test" && (depth === 1 || node.child("value")?.type === "object");
    // What the grammar could not read may hold any of these.
    const isUnread = node.type === "ERROR";
    if (isTest || merges || assigns || isUnread || (aliases && key !== "node")) return void locked.push(node);
    return depth + Number(node.type === "object");
  });
  const used = new Set(textsOf(locked.flatMap((node) => node.find("identifier", "shorthand_property_identifier"))));
  const variables = root.children.flatMap(({ children }) =>
    children.filter(({ type }) => type === "variable_declarator"),
  );
  locked.push(...variables.filter((variable) => boundBy(variable.child("name")).some((name) => used.has(name))));
  return locked.length > 0 ? { test: textsOf(locked).map(folded) } : {};
}

/** The set-up files, reporters and the like that settings in JavaScript or JSON name. */
export async function filesLoaded(path: string, text: string): Promise<string[]> {
  const source = await (/\.jsonc?$/.test(path) ? readSource(`${path}.js`, `(${text}\n)`) : readSource(path, text));
  if (!source) return [];
  const imported = /(^|\/)vite\.config/.test(path) ? [] : importsOf(source).map(({ module }) => module);
  const named = source.root
    .find("pair")
    .filter((pair) => LOADING.test(keyOf(pair)))
    .flatMap((pair) => pair.find("string").map((node) => valueOf(node).replace("<rootDir>", ".")));
  return [...imported.filter((module) => module.startsWith(".")), ...named];
}
