import type { Node } from "@babel/types";
import { importsOf } from "../../../runners/sources/javascript-imports.js";
import { chainOf, keyOf, parseScript, sourceOf, walk } from "../../../runners/sources/javascript-syntax.js";
import { folded } from "../../../runners/sources/language.js";
import { TEST_PACKAGE } from "./package-json.js";
import type { Parts } from "./rule.js";

const LOADING =
  /^(setupFiles(AfterEnv)?|global(Setup|Teardown)|reporters?|runner|testRunner|(testE|e)nvironment|resolver|transform|testSequencer|testResultsProcessor|preset|snapshot(Serializers|Resolver)|require|extends)$/;

/** In vite.config: the `test` key with what it refers to, what could bring in another, and aliases of test packages. */
export function viteParts(path: string, text: string): Parts {
  const program = parseScript(path, text);
  if (program instanceof Error) return undefined;
  const locked: Node[] = [];
  walk(program, 0, (node, depth) => {
    const key = node.type === "ObjectProperty" ? keyOf(node.key) : undefined;
    const merges =
      depth === 1
        ? node.type === "SpreadElement"
        : node.type === "CallExpression" && chainOf(node.callee)[0] === "mergeConfig";
    const assigns = node.type === "AssignmentExpression" && chainOf(node.left).includes("test");
    const aliases =
      TEST_PACKAGE.test((key ?? "").replace("node:", "")) ||
      (key === "find" && /vitest|chai|assert/.test(sourceOf(node, text)));
    // Deeper down, `test` is also the name of a bundler rule's pattern.
    const isTest =
      key === "test" && node.type === "ObjectProperty" && (depth === 1 || node.value.type === "ObjectExpression");
    if (isTest || merges || assigns || (aliases && key !== "node")) return void locked.push(node);
    return depth + Number(node.type === "ObjectExpression");
  });
  const used = new Set<string>();
  for (const node of locked)
    walk(node, true, (inner, named) => {
      if (inner.type === "Identifier") used.add(inner.name);
      return named;
    });
  for (const statement of program.body)
    if (statement.type === "VariableDeclaration")
      locked.push(...statement.declarations.filter(({ id }) => used.has(keyOf(id) ?? "")));
  return locked.length > 0 ? { test: locked.map((node) => folded(sourceOf(node, text))) } : {};
}

/** The set-up files, reporters and the like that settings in JavaScript or JSON name. */
export function filesLoaded(path: string, text: string): string[] {
  const program = parseScript(path, path.endsWith(".json") ? `(${text})` : text);
  if (program instanceof Error) return [];
  const imported = /(^|\/)vite\.config/.test(path) ? [] : importsOf(program).map(({ specifier }) => specifier);
  const files = imported.filter((specifier) => specifier.startsWith("."));
  walk(program, false, (node, loading) => {
    if (loading && node.type === "StringLiteral") files.push(node.value.replace("<rootDir>", "."));
    return loading || (node.type === "ObjectProperty" && LOADING.test(keyOf(node.key) ?? ""));
  });
  return files;
}
