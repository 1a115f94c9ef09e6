import { posix } from "node:path";
import type { Node, Program } from "@babel/types";
import { isTestPath } from "../../paths/test-paths.js";
import type { Tree } from "../../tree.js";
import type { LoadCause, LoadFailure } from "../types.js";
import { resolveModule } from "./javascript-modules.js";
import { chainOf, keyOf, parseScript, walk } from "./javascript-syntax.js";
import { STUB_ADVICE } from "./language.js";
import { whyUntyped } from "./typescript-errors.js";

const SCRIPT = /\.[cm]?[jt]sx?$/;

interface Import {
  specifier: string;
  names: string[];
}

/** Judged from the source, since some reports say only that the file failed. */
export async function whyUnloaded(
  { path, message }: LoadFailure,
  tree: Tree,
  planned: readonly string[],
): Promise<LoadCause> {
  const missing: string[] = [];
  const modules = new Set<string>();
  const files = new Set([path]);
  for (const file of files) {
    const program = parseScript(file, (await tree.read(file)) ?? "");
    if (program instanceof Error) return { other: `${file} has a syntax error: ${program.message}` };
    if (program.body.some(({ type }) => type === "ThrowStatement")) return { other: `${file} throws as it loads` };
    for (const { specifier, names } of importsOf(program)) {
      const found = await resolveModule(specifier, file, tree);
      if (
        found === "package" &&
        ["package", "module"].some((kind) => message.includes(`Cannot find ${kind} '${specifier}'`))
      )
        return { other: `the package ${specifier} is not installed` };
      if (found === "package") continue;
      if (found === "unknown")
        return { other: `${file} imports the package ${specifier}, which package.json does not list. ${STUB_ADVICE}` };
      const target = "file" in found ? found.file : found.absent;
      const helper = isTestPath(target) || isTestPath(`${target}.js`);
      if ("absent" in found) {
        if (helper || target.startsWith(".."))
          return { other: `${file} imports ${specifier}, which does not exist and is not project code` };
        missing.push(target);
      } else if (SCRIPT.test(target)) {
        const exported = await exportsOf(target, tree, new Set());
        if (exported instanceof Error) return { other: `${target} has a syntax error: ${exported.message}` };
        const absent = names.filter((name) => exported && !exported.has(name));
        if (helper && absent.length > 0)
          return { other: `the test helper ${target} does not export ${absent.join(", ")}` };
        (helper ? files : modules).add(target);
        missing.push(...absent.map((name) => `${name} in ${target}`));
      }
    }
  }
  if (missing.length > 0) return { missing };
  const code = await Promise.all([...modules].map((file) => tree.read(file)));
  return (
    whyUntyped(message, code.join("\n")) ?? { missing: await plannedButAbsent([...files, ...modules], tree, planned) }
  );
}

/** The plan's files that do not exist yet and that a string in `files` names, to read, run or re-export them. */
async function plannedButAbsent(files: readonly string[], tree: Tree, planned: readonly string[]): Promise<string[]> {
  const named = new Set<string>();
  for (const file of files) {
    const program = parseScript(file, (await tree.read(file)) ?? "");
    if (program instanceof Error) continue;
    walk(program, true, (node) => {
      if (node.type === "StringLiteral" && /[./]/.test(node.value)) named.add(posix.parse(node.value).name);
      return true;
    });
  }
  const wanted = planned.filter(
    (path) => /\.\w+$/.test(path) && !isTestPath(path) && named.has(posix.parse(path).name),
  );
  const found = await Promise.all(wanted.map((path) => tree.has(path)));
  return wanted.filter((_, at) => !found[at]);
}

export function importsOf(program: Program): Import[] {
  const imports: Import[] = [];
  walk<string[]>(program, [], (node, names) => {
    if (node.type === "ImportDeclaration") {
      const imported = node.specifiers.flatMap((one) =>
        one.type === "ImportSpecifier"
          ? (keyOf(one.imported) ?? [])
          : one.type === "ImportDefaultSpecifier"
            ? "default"
            : [],
      );
      imports.push({ specifier: node.source.value, names: imported });
    } else if ((node.type === "ExportAllDeclaration" || node.type === "ExportNamedDeclaration") && node.source) {
      imports.push({ specifier: node.source.value, names: [] });
    } else if (node.type === "CallExpression" && node.arguments[0]?.type === "StringLiteral") {
      const loads = node.callee.type === "Import" || keyOf(node.callee) === "require";
      if (loads || /^(jest|vi)\.mock$/.test(chainOf(node.callee).join(".")))
        imports.push({ specifier: node.arguments[0].value, names: loads ? names : [] });
    }
    if (node.type === "VariableDeclarator") return node.id.type === "ObjectPattern" ? keysOf(node.id) : [];
    return node.type === "AwaitExpression" ? names : [];
  });
  return imports;
}

const keysOf = (node: Node): string[] =>
  "properties" in node ? node.properties.flatMap((one) => ("key" in one ? (keyOf(one.key) ?? []) : [])) : [];

/** Undefined where the names cannot be told without running the module. */
async function exportsOf(file: string, tree: Tree, seen: Set<string>): Promise<Set<string> | Error | undefined> {
  const names = new Set<string>();
  if (seen.has(file)) return names;
  seen.add(file);
  const text = (await tree.read(file)) ?? "";
  const program = parseScript(file, text);
  if (program instanceof Error) return program;
  // In CommonJS a name may be exported in many ways, but hardly without being written.
  if (program.sourceType === "script" && /\bexports\b/.test(text))
    return /\.\.\.|Object\.assign|exports\s*=\s*require/.test(text)
      ? undefined
      : new Set(["default", ...text.split(/[^\w$]+/)]);
  for (const statement of program.body) {
    if (statement.type === "ExportDefaultDeclaration") names.add("default");
    if (statement.type === "ExportNamedDeclaration") {
      for (const one of statement.specifiers) names.add(keyOf(one.exported) ?? "");
      const { declaration } = statement;
      const ids =
        declaration?.type === "VariableDeclaration"
          ? declaration.declarations.map(({ id }) => id)
          : declaration && "id" in declaration
            ? [declaration.id]
            : [];
      for (const id of ids)
        if (id) walk(id, true, (node) => (node.type === "Identifier" ? void names.add(node.name) : true));
    }
    if (statement.type === "ExportAllDeclaration") {
      const found = await resolveModule(statement.source.value, file, tree);
      const inner = typeof found === "object" && "file" in found ? await exportsOf(found.file, tree, seen) : undefined;
      if (!(inner instanceof Set)) return inner;
      for (const name of inner) names.add(name);
    }
  }
  return names;
}
